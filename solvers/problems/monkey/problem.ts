import type { Problem } from "../problem.ts";
import { format } from "./format.ts";
import type { Monkey } from "./puzzle.ts";
import { solveMetered } from "./solver.ts";

export const problem: Problem<Monkey> = {
  name: "monkey",
  format,
  solve: solveMetered,
  explain: async (puzzle, meter) => (await import("./story.ts")).explain(puzzle, meter),
  families: async () => (await import("./families.ts")).monkeyFamilies,
  testPlan: async () => (await import("./judging/test_plan.ts")).testPlan,
};
