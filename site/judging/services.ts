/** All that the page asks of its worker. What each gives is plain data, in the reader's language. */
import { MEND_SECONDS } from "../../judge/limits.ts";
import { type Result, tryProgram } from "../../judge/trial.ts";
import { buildSuite, type NamedCase } from "../../solvers/judging/suite.ts";
import { writeSpec } from "../../solvers/problems/inferred/file.ts";
import { listingOf } from "../../solvers/problems/lookup.ts";
import { admitted, type Problem } from "../../solvers/problems/problem.ts";
import { MAX_REPLAY_STATES, statesIn } from "../../solvers/story/illustration.ts";
import { casesOf, type Format, type Puzzle } from "../../solvers/text/format.ts";
import { errorSaying, type Locale, type Phrase, phrase, toJsonIn } from "../../solvers/text/phrase.ts";
import { readExample, readInputs } from "../../solvers/text/read.ts";
import { readStrictly } from "../../solvers/text/strict.ts";
import { writeInput } from "../../solvers/text/write.ts";
import { fitsPicture, withReplays } from "../../view/page.ts";
import { type Listing, type Note, type Replay, replayOf } from "../../view/replay.ts";
import { replayOfFailure } from "../../view/report/page.ts";
import { writeQuestion } from "../../view/report/question.ts";
import { replayOfVerdict } from "../../view/report/verdict_page.ts";
import { writeSections } from "../../view/sections.ts";
import { statementOf } from "../../view/statement.ts";
import { type Edit, edited, type Sketch, sketchOf } from "./sketch.ts";
import { enter, type Language } from "./host.ts";
import { type Choice, makeProblem, problemFor, type Recipe } from "./problems.ts";

export interface Context {
  readonly choice: Choice;
  readonly locale: Locale;
  progress(step: Phrase): void;
}

export interface Submission {
  readonly language: Language;
  readonly text: string;
  /** In place of the suite. */
  readonly input?: string;
  readonly wantsMend?: boolean;
}

export interface Report {
  readonly verdict: Result["verdict"];
  readonly headline: string;
  readonly notes: readonly Note<string>[];
  readonly marks: Listing["marks"];
  /** For a failure: its input, the page that replays it if any can, and all of it as Markdown. */
  readonly failure?: { readonly input: string; readonly page?: string; readonly question: string };
  readonly mended?: string;
}

/** Edits get less time than on the command line, since a run costs no process here. */
const LINE_SECONDS = 3;
const MOST_REPLAYED_CASES = 20;

export const services = {
  /** The statement as HTML, and an input to begin drawing on. */
  async state({ choice, locale, progress }: Context): Promise<{ html: string; example: string }> {
    const problem = await problemFor(choice, progress);
    const sections = await statementOf(problem, choice.file ? undefined : listingOf(choice.name), locale);
    const [{ examples: [own] }, { samples: [sample], write }] = [
      await problem.presentation(),
      await problem.testPlan(),
    ];
    const example = own ? readExample(problem.format, own) : sample;
    return { html: writeSections(sections, locale), example: example ? write(example) : "" };
  },

  /** An input as a board to draw on, after an edit of it. */
  async sketch({ choice, locale, progress }: Context, text: string, edit?: Edit): Promise<Sketch> {
    const problem = await problemFor(choice, progress);
    return sketchOf(problem, await edited(problem, text, () => readOne(problem.format, text), edit), locale);
  },

  async explain({ choice, locale, progress }: Context, text: string): Promise<{ answer: string; page?: string }> {
    const problem = await problemFor(choice, progress);
    const puzzle = readOne(problem.format, text);
    const answer = `${await problem.answerTo(puzzle)}`;
    const cases = casesOf(puzzle).slice(0, MOST_REPLAYED_CASES);
    if (cases.length === 0 || !cases.every(({ grid }) => fitsPicture(grid))) return { answer };
    const replays = await Promise.all(
      cases.map(async (each, at) =>
        replayOf(phrase(`Case ${at + 1}`, `케이스 ${at + 1}`), each.grid, (await problem.explain(each)).illustrate())
      ),
    );
    // It opens on the solution, which then changes with each stroke.
    const solved = replays.map((each) => ({
      ...each,
      slides: each.slides.map((slide) => ({ ...slide, isStop: true })),
    }));
    const states = replays.flatMap(({ search }) => search!.scenes).reduce((sum, scene) => sum + statesIn(scene), 0);
    return { answer, page: states > MAX_REPLAY_STATES ? undefined : await pageOf(solved, locale) };
  },

  async judge(
    { choice, locale, progress }: Context,
    { language, text, input, wantsMend }: Submission,
  ): Promise<Report> {
    const problem = await problemFor(choice, progress);
    const plan = await problem.testPlan();
    const own = input === undefined ? undefined : await ownCase(problem, input);
    const entrant = await enter({ ...plan, format: problem.format, progress }, language, text);
    const cases = own ? Promise.resolve([own]) : admitted(problem, buildSuite(plan));
    const options = wantsMend ? { mendSeconds: MEND_SECONDS } : { lineSeconds: LINE_SECONDS };
    return await reportOf(problem, await tryProgram({ problem, plan, cases: () => cases }, entrant, options), locale);
  },

  async make({ locale, progress }: Context, recipe: Recipe): Promise<{ choice: Choice; html: string }> {
    const { spec, sections } = await makeProblem(recipe, progress);
    return { choice: { name: spec.name, file: writeSpec(spec) }, html: writeSections(sections, locale) };
  },
};

function readOne(format: Format, text: string): Puzzle {
  const [puzzle, second] = readInputs(format, text);
  if (second) throw errorSaying(RangeError, phrase("Give one input at a time", "입력은 한 번에 하나만 주세요"));
  return puzzle;
}

/** A right program may fail an input that is outside the judge's limits, so that is refused. */
async function ownCase(problem: Problem, text: string): Promise<NamedCase> {
  const { format } = problem;
  const puzzle = readStrictly(format, writeInput(format, readOne(format, text)));
  await problem.answerTo(puzzle);
  return { name: "own", title: phrase("your input", "내 입력"), puzzle };
}

async function pageOf(replays: readonly Replay[], locale: Locale): Promise<string> {
  const empty = await fetch(new URL(`../replay-${locale}.html`, import.meta.url));
  return withReplays(await empty.text(), replays, locale);
}

async function reportOf(problem: Problem, result: Result, locale: Locale): Promise<Report> {
  const { verdict, failure, mending } = result;
  const replay = (failure ? replayOfFailure : replayOfVerdict)(problem, result, locale);
  const hasBoards = replay.slides.length > 0;
  return {
    verdict,
    headline: replay.headline[locale],
    notes: JSON.parse(toJsonIn(locale, replay.notes)),
    marks: replay.listing!.marks,
    failure: failure && {
      input: failure.counterexample.input,
      page: hasBoards ? await pageOf([{ ...replay, notes: [], listing: undefined }], locale) : undefined,
      question: writeQuestion(problem, result, locale),
    },
    mended: mending?.mend?.source,
  };
}
