import type { Family } from "../generate/family.ts";
import type { TestPlan } from "../judging/test_plan.ts";
import type { Meter } from "../search/meter.ts";
import type { Statement } from "../story/statement.ts";
import type { Story } from "../story/story.ts";
import type { Answer } from "../text/answer.ts";
import type { Format, Puzzle } from "../text/format.ts";

/** All that a command may know of a problem. Parts that `solve` does not need load on demand. */
export interface Problem<P extends Puzzle = Puzzle> {
  readonly name: string;
  readonly format: Format<P>;
  solve(puzzle: P, meter: Meter): Answer;
  /** It takes one case of an input. */
  explain(puzzle: P, meter: Meter): Promise<Story>;
  families(): Promise<Readonly<Record<string, Family<P>>>>;
  testPlan(): Promise<TestPlan<P>>;
  statement(): Promise<Statement>;
}
