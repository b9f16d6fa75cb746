import type { Problem } from "../solvers/problems/problem.ts";
import { type Illustration, MAX_REPLAY_STATES, statesIn } from "../solvers/story/illustration.ts";
import type { Story } from "../solvers/story/story.ts";
import { type Answer, toAnswer } from "../solvers/text/answer.ts";
import { casesOf, sidesOf } from "../solvers/text/format.ts";
import { type Locale, phrase } from "../solvers/text/phrase.ts";
import { type Command, UsageError } from "./command.ts";
import { type InputCase, nameOf, readCases, titleOf } from "./input.ts";
import { chooseLocale } from "./locale.ts";
import { escapeControls, print, progressMeter } from "./output.ts";
import { printing } from "./printing.ts";
import { loadProblem } from "./problem.ts";
import type { Kind } from "./save.ts";
import { printJsonLine } from "./view/json.ts";
import { fileNameOf, fitsPicture, isPageBy, MAX_PICTURE_SIDE, writePage } from "./view/page.ts";
import type { Replay } from "./view/replay.ts";
import { isOurSvg, writeSvg } from "./view/svg.ts";
import { currentScreen, drawStory, summarise } from "./view/terminal.ts";
import { wrap } from "./view/width.ts";

/** Enough for every budget that the judge allows. */
const SUMMARY_ROWS = 31;
/** One picture stacks so many cases of an input. */
const MAX_STACKED = 20;

const KINDS: Record<string, Kind> = {
  html: { kind: "a page that explain wrote", isOwn: (text) => isPageBy("explain", text) },
  svg: { kind: "a picture that explain wrote", isOwn: isOurSvg },
  json: { kind: "JSON that explain wrote", isOwn: (text) => /^\{"problem":.*"route":/.test(text) },
  text: { kind: "text that explain wrote", isOwn: (text) => /^.*, (case \d+\nAnswer|케이스 \d+\n정답)/.test(text) },
};

export const command: Command = {
  help: `Draw the search of each case, and say why its answer is right.

Usage: gridbfs explain <problem> [FILE…] [options]

With no FILE, or with -, it reads stdin. Rows and columns count from 0.

Options:
  --html           Print a page that replays the search
  --svg            Print one picture of one input, with its answer
  --blank          With --svg, the puzzle alone
  --locale en|ko   The language (default: the system's)
  --json           Print a line an input, with the answer and the route's cells
  --output FILE    Write to FILE, which must be new, empty, or of the same kind

--html and --svg take sides of up to ${MAX_PICTURE_SIDE}.

Examples:
  deno run cli.ts explain shark < samples/shark-4.in
  gridbfs explain monkey samples/monkey-1.in --html --output replay.html
  gridbfs explain taxi samples/taxi-1.in --svg --blank --output handout.svg

Permissions: none for stdin, --allow-read for files, --allow-write for --output.
`,
  switches: ["html", "svg", "blank", "json"],
  options: ["locale", "output"],

  async run(given) {
    const { words: [name, ...files], afterDashes, switches, options } = given;
    const [form, other] = ["html", "svg", "json"].filter((each) => switches.has(each));
    if (other) throw new UsageError(`--${form} and --${other} both write to stdout: give one of them`);
    if (switches.has("blank") && form !== "svg") throw new UsageError("--blank is for a picture: add --svg");
    if (options.has("locale") && form === "json") throw new UsageError("--json has no words: leave out --locale");
    const problem = await loadProblem(name);
    const cases = readCases(problem.format, [...files, ...afterDashes]);
    await printing(given, KINDS[form ?? "text"], () => {
      if (form === "html") return printPage(problem, eachCase(cases), chooseLocale(given));
      if (form === "svg") return printSvg(problem, cases, chooseLocale(given), switches.has("blank"));
      return form === "json" ? printJson(problem, cases) : printText(problem, eachCase(cases), chooseLocale(given));
    });
    return 0;
  },
};

/** The cases of each input, where the judge puts many in one. */
function* eachCase(inputs: Iterable<InputCase>): Generator<InputCase> {
  for (const input of inputs) {
    if (input.puzzle.cases?.length === 0) throw new UsageError(`${nameOf(input.file)} has no case to explain: add one`);
    yield* casesOf(input.puzzle).map((puzzle, at) => ({ ...input, puzzle, number: input.number + at }));
  }
}

function explain(problem: Problem, { puzzle, number }: InputCase): Promise<Story> {
  return problem.explain(puzzle, progressMeter(`Explaining case ${number}`));
}

function cannotDraw(input: InputCase, what: string, found: string): UsageError {
  return new UsageError(`${titleOf(input)}: Cannot make a ${what}: ${found}; use --json`);
}

async function illustrate(problem: Problem, input: InputCase, what: string): Promise<Illustration> {
  const { grid } = input.puzzle;
  if (fitsPicture(grid)) return (await explain(problem, input)).illustrate();
  throw cannotDraw(
    input,
    what,
    `the grid is ${grid.width}×${grid.height}${
      grid.layerWidth ? " with its layers side by side" : ""
    }, expected sides of at most ${MAX_PICTURE_SIDE}`,
  );
}

async function printPage(problem: Problem, cases: Iterable<InputCase>, locale: Locale): Promise<void> {
  const replays: Replay[] = [];
  let states = 0;
  for (const input of cases) {
    const illustration = await illustrate(problem, input, "page");
    const scenes = [];
    for (const scene of illustration.scenes()) {
      states += statesIn(scene);
      if (states > MAX_REPLAY_STATES) {
        throw cannotDraw(input, "page", "the searches enter more than 2,000,000 states in all");
      }
      scenes.push(scene);
    }
    const { number, file, puzzle: { grid } } = input;
    const { puzzle, key, conclusion } = illustration;
    const solution = illustration.solution();
    const place = fileNameOf(nameOf(file));
    replays.push({
      title: phrase(`Case ${number} · ${place}`, `케이스 ${number} · ${place}`),
      headline: solution.title,
      notes: [],
      grid: { ...grid, cells: [...grid.cells] },
      search: { puzzle, scenes, key },
      pictures: [solution],
      slides: [{ title: phrase("End", "끝"), after: conclusion }],
    });
  }
  print(writePage("explain", replays, locale));
}

async function printSvg(
  problem: Problem,
  [input, second]: Iterable<InputCase>,
  locale: Locale,
  isBlank: boolean,
): Promise<void> {
  if (second) throw new UsageError(`${titleOf(second)}: --svg draws one case: give it alone, or use --html`);
  const cases = [...eachCase([input])];
  if (cases.length > MAX_STACKED) {
    throw cannotDraw(cases[MAX_STACKED], "picture", `it holds at most ${MAX_STACKED} cases`);
  }
  const boards = [];
  for (const each of cases) {
    const illustration = await illustrate(problem, each, "picture");
    boards.push({ grid: each.puzzle.grid, picture: isBlank ? illustration.puzzle : illustration.solution() });
  }
  print(writeSvg(boards, locale));
}

async function printJson(problem: Problem, cases: Iterable<InputCase>): Promise<void> {
  for (const input of cases) {
    const stories: { answer: Answer }[] = [];
    for (const puzzle of casesOf(input.puzzle)) {
      const story = await explain(problem, { ...input, puzzle });
      const fields = { answer: story.answer, route: story.route(), ...story.details() };
      // A story keeps its whole search, so of many cases only the results are held.
      stories.push(problem.format.repeats ? { ...fields, route: fields.route && [...fields.route] } : fields);
    }
    const whole = (): Answer => toAnswer(stories.map(({ answer }) => answer).join("\n"));
    const fields = problem.format.repeats ? { answer: whole(), route: null, cases: stories } : stories[0];
    printJsonLine({ problem: problem.name, file: input.file, case: input.number, ...fields });
  }
}

async function printText(problem: Problem, cases: Iterable<InputCase>, locale: Locale): Promise<void> {
  const screen = currentScreen();
  let gap = "";
  for (const input of cases) {
    const { grid } = input.puzzle;
    const story = await explain(problem, input);
    const hasPage = fitsPicture(grid);
    const advice = hasPage
      ? phrase(
        "Add --html --output replay.html for a page that shows it",
        "--html --output replay.html을 붙이면 페이지로 볼 수 있습니다",
      )
      : phrase(
        `--html takes sides up to ${MAX_PICTURE_SIDE}; --json takes any size`,
        `--html은 한 변이 ${MAX_PICTURE_SIDE}칸까지이고, --json은 크기 제한이 없습니다`,
      );
    const size = sidesOf(problem.format, input.puzzle);
    const tooLarge = phrase(
      `A ${size} board is too large to draw here. ${advice.en}.`,
      `${size} 격자는 너무 커서 여기에 그리지 않습니다. ${advice.ko}.`,
    );
    const lines = drawStory(story, grid, screen, locale) ?? [
      ...summarise(story, hasPage ? SUMMARY_ROWS : 0, screen, locale),
      ...wrap(tooLarge[locale], screen.columns),
    ];
    const title = phrase(titleOf(input), `${nameOf(input.file)}, 케이스 ${input.number}`);
    print(`${gap}${escapeControls(title[locale])}\n${lines.join("\n")}\n`);
    gap = "\n";
  }
}
