import type { Problem } from "../solvers/problems/problem.ts";
import type { Story } from "../solvers/story/story.ts";
import { type Command, UsageError } from "./command.ts";
import { type InputCase, readCases, titleOf } from "./input.ts";
import { escapeControls, print, progressMeter } from "./output.ts";
import { loadProblem } from "./problem.ts";
import { printJsonLine } from "./view/json.ts";
import { fitsPage, MAX_PAGE_SIDE, Page } from "./view/page.ts";
import { currentScreen, drawStory, summarise } from "./view/terminal.ts";
import { wrap } from "./view/width.ts";

/** Enough for every budget that the judge allows. */
const SUMMARY_ROWS = 31;

export const command: Command = {
  help: `Draw the route of each case, and say why it is the right one.

Usage: gridbfs explain <problem> [FILE…] [options]

With no FILE, or with -, it reads stdin. Rows and columns count from 0.

Options:
  --html   Write a page that replays the search, for sides of up to ${MAX_PAGE_SIDE}
  --json   Print one line a case, with the answer and every cell of the route

Examples:
  deno run cli.ts explain shark < samples/shark-4.in
  deno run cli.ts explain monkey --html < samples/monkey-1.in > replay.html

Permissions: none for stdin, --allow-read for files.
`,
  switches: ["html", "json"],

  async run({ words: [name, ...files], afterDashes, switches }) {
    if (switches.size > 1) throw new UsageError("--html and --json both write to stdout: give one of them");
    const problem = await loadProblem(name);
    const cases = readCases(problem.format, [...files, ...afterDashes]);
    await (switches.has("html") ? printPage : switches.has("json") ? printJson : printText)(problem, cases);
    return 0;
  },
};

function explain(problem: Problem, { puzzle, number }: InputCase): Promise<Story> {
  return problem.explain(puzzle, progressMeter(`Explaining case ${number}`));
}

async function printPage(problem: Problem, cases: Iterable<InputCase>): Promise<void> {
  const page = new Page();
  for (const input of cases) await page.add(titleOf(input), input.puzzle.grid, () => explain(problem, input));
  print(page.toString());
}

async function printJson(problem: Problem, cases: Iterable<InputCase>): Promise<void> {
  for (const input of cases) {
    const story = await explain(problem, input);
    const { file, number } = input;
    printJsonLine({
      problem: problem.name,
      file,
      case: number,
      answer: story.answer,
      route: story.route(),
      ...story.details(),
    });
  }
}

async function printText(problem: Problem, cases: Iterable<InputCase>): Promise<void> {
  const screen = currentScreen();
  let gap = "";
  for (const input of cases) {
    const { grid } = input.puzzle;
    const story = await explain(problem, input);
    const hasPage = fitsPage(grid);
    const advice = hasPage
      ? "Add --html > replay.html for a page that shows it"
      : `--html takes sides up to ${MAX_PAGE_SIDE}; --json gives the route`;
    const lines = drawStory(story, grid, screen) ?? [
      ...summarise(story, hasPage ? SUMMARY_ROWS : 0, screen),
      ...wrap(`A ${grid.width}×${grid.height} board is too large to draw here. ${advice}.`, screen.columns),
    ];
    print(`${gap}${escapeControls(titleOf(input))}\n${lines.join("\n")}\n`);
    gap = "\n";
  }
}
