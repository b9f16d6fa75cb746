import type { Problem } from "../problem.ts";
import { answerOf, type RoutePuzzle, type RouteRules } from "./description.ts";
import { routeFormat } from "./format.ts";

/** Everything that the commands need, from a description and its samples. */
export function routeProblem(rules: RouteRules, samples: readonly string[]): Problem<RoutePuzzle> {
  return {
    name: rules.name,
    format: routeFormat(rules),
    solve: (puzzle, meter) => answerOf(rules, puzzle, meter),
    explain: async (puzzle, meter) => (await import("./story.ts")).explain(rules, puzzle, meter),
    families: async () => (await import("./families.ts")).routeFamilies(rules),
    testPlan: async () => (await import("./judging/test_plan.ts")).routePlan(rules, samples),
    statement: async () => (await import("./statement.ts")).routeStatement(rules),
  };
}
