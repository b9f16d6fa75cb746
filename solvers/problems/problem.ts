import type { Family } from "../generate/family.ts";
import type { TestPlan } from "../judging/test_plan.ts";
import { type Meter, UNMETERED } from "../search/meter.ts";
import type { Presentation } from "../story/presentation.ts";
import type { Story } from "../story/story.ts";
import { type Answer, joinAnswers } from "../text/answer.ts";
import { casesOf, type Format, type Puzzle } from "../text/format.ts";

/** The parts of a problem. Those that `solve` does not need load on demand. */
export interface Parts {
  solveCase(puzzle: Puzzle, meter: Meter): Answer;
  presentation(): Promise<Presentation>;
  families(): Promise<Readonly<Record<string, Family<Puzzle>>>>;
  testPlan(): Promise<TestPlan>;
}

/** All that a command may know of a problem. */
export interface Problem extends Parts {
  readonly name: string;
  readonly format: Format;
  solve(puzzle: Puzzle, meter?: Meter): Answer;
  /** It takes one case of an input. */
  explain(puzzle: Puzzle, meter?: Meter): Promise<Story>;
}

export function problemOf(name: string, format: Format, parts: Parts): Problem {
  return {
    ...parts,
    name,
    format,
    solve: (puzzle, meter = UNMETERED) => joinAnswers(casesOf(puzzle).map((each) => parts.solveCase(each, meter))),
    explain: async (puzzle, meter = UNMETERED) =>
      (await import("../story/explain.ts")).explain(await parts.presentation(), puzzle, meter),
  };
}
