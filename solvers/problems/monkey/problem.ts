import { routeProblem } from "../route/problem.ts";
import { MONKEY_RULES } from "./rules.ts";

/** A route problem with its own families and traps. */
export const problem = routeProblem(MONKEY_RULES, {
  families: async () => (await import("./families.ts")).fields,
  testPlan: async () => (await import("./test_plan.ts")).testPlan,
});
