import { joinAnswers } from "../../text/answer.ts";
import { casesOf } from "../../text/format.ts";
import type { Problem } from "../problem.ts";
import type { Case, Description } from "./description.ts";
import { formatOf } from "./format.ts";
import { solveCase } from "./solve.ts";

/** Everything that the commands need, from a description. */
export function describe<Rules extends object>(typed: Description<Rules>): Problem<Case> {
  const description = typed as Description;
  const format = formatOf(description);
  return {
    name: description.name,
    format,
    solve: (puzzle, meter) => joinAnswers(casesOf(puzzle).map((each) => solveCase(description, each, meter))),
    explain: async (puzzle, meter) => (await import("./story.ts")).explain(description, puzzle, meter),
    families: async () => (await import("./families.ts")).familiesOf(description, format),
    testPlan: async () => (await import("./test_plan.ts")).testPlanOf(description, format),
    statement: async () => (await import("./story.ts")).statementOf(description),
  };
}
