import type { Problem } from "../problem.ts";
import type { RoutePuzzle } from "../route/description.ts";
import { routeProblem } from "../route/problem.ts";
import { MONKEY_RULES } from "./rules.ts";

/** A route problem with its own families and traps, and its own names in JSON. */
export const problem: Problem<RoutePuzzle> = {
  ...routeProblem(MONKEY_RULES, []),
  async explain(puzzle, meter) {
    const story = (await import("../route/story.ts")).explain(MONKEY_RULES, puzzle, meter);
    return {
      ...story,
      details() {
        const { budgetUsed, leastBudget, moves } = story.details();
        return { jumpsUsed: budgetUsed, fewestJumps: leastBudget, moves };
      },
    };
  },
  families: async () => (await import("./families.ts")).fields,
  testPlan: async () => (await import("./judging/test_plan.ts")).testPlan,
};
