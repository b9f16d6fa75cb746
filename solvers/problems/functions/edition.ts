/** A problem as a site has it that calls a function, in place of giving stdin and reading stdout. */
import { joinAnswers } from "../../text/answer.ts";
import { type Call, casesOf, type Format, type Puzzle } from "../../text/format.ts";
import type { Phrase } from "../../text/phrase.ts";
import type { Problem } from "../problem.ts";

const MOST_CELLS = 4_000_000;

/** Neither site states any, so these are ours. */
export const LIMITS = { seconds: 1, megabytes: 256 };

/** The first line of the base's header has the sides, and any other the arguments after the grid. */
export function asFunction<P extends Puzzle>(base: Problem<P>, call: Call, question?: Phrase): Problem<P> {
  const repeats = call.site === "LeetCode" ? "listed" : undefined;
  const format: Format<P> = { ...base.format, call, repeats, isSheet: false, mostCells: MOST_CELLS };
  return {
    ...base,
    format,
    solve: (puzzle, meter) => joinAnswers(casesOf(puzzle).map((each) => base.solve(each, meter))),
    testPlan: async () => (await import("./test_plan.ts")).callingPlan(await base.testPlan(), format),
    async statement() {
      const [statement, plan] = await Promise.all([base.statement(), this.testPlan()]);
      return { ...statement, output: question ?? statement.output, examples: plan.samples.map(plan.write) };
    },
  };
}
