import { problemOf } from "../problem.ts";
import { format } from "./format.ts";
import { solveMetered } from "./solver.ts";

export const problem = problemOf("shark", format, {
  solveCase: solveMetered,
  presentation: async () => (await import("./presentation.ts")).presentation,
  families: async () => (await import("./families.ts")).seas,
  testPlan: async () => (await import("./judging/test_plan.ts")).testPlan,
});
