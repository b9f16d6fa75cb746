import type { Family } from "../generate/family.ts";
import type { TestPlan } from "../judging/test_plan.ts";
import type { Meter } from "../search/meter.ts";
import type { Story } from "../story/story.ts";
import type { Format, Puzzle } from "../text/format.ts";

/** All that a command may know of a problem. Parts that `solve` does not need load on demand. */
export interface Problem<P extends Puzzle = Puzzle> {
  readonly name: string;
  readonly format: Format<P>;
  solve(puzzle: P, meter: Meter): number;
  explain(puzzle: P, meter: Meter): Promise<Story>;
  families(): Promise<Readonly<Record<string, Family<P>>>>;
  testPlan(): Promise<TestPlan<P>>;
}
