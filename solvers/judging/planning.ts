/** The parts of a test plan that follow from a problem's format. */
import { seeded } from "../generate/random.ts";
import { type Format, joinCases, type Puzzle } from "../text/format.ts";
import { writeInput } from "../text/write.ts";
import { reductionsOf, type Repair } from "./reductions.ts";
import { drawnUpTo } from "./suite.ts";
import type { TestPlan, Traps } from "./test_plan.ts";

const MANY_CALLS = 60;
const CALLS_SEED = 23;

/** What a problem must say for itself. */
export interface Tests extends Omit<TestPlan, "reductions" | "write"> {
  readonly repair?: Repair;
}

export function planOf(format: Format, { traps, repair, ...tests }: Tests): TestPlan {
  let made: readonly Traps[] | undefined;
  // LeetCode makes many calls in one process, and what one leaves behind may show only after a larger one, or many.
  function withCalls(single: Record<string, Puzzle>): Record<string, Puzzle> {
    const { samples, random } = tests;
    return {
      "few-calls": joinCases([...samples, ...samples]),
      "many-calls": joinCases(drawnUpTo(MANY_CALLS, random, seeded(CALLS_SEED))),
      ...single,
      "large-and-small": joinCases([Object.values(single).at(-1)!, ...samples]),
    };
  }
  return {
    ...tests,
    ...format.repeats === "listed" && { extremes: () => withCalls(tests.extremes()) },
    traps: () => made ??= traps(),
    reductions: (puzzle) => reductionsOf(format, puzzle, repair),
    write: (puzzle) => writeInput(format, puzzle),
  };
}
