import type { Problem } from "../problem.ts";
import { format, type Taxi } from "./format.ts";
import { solveTaxi } from "./solver.ts";

export const problem: Problem<Taxi> = {
  name: "taxi",
  format,
  solve: solveTaxi,
  explain: async (puzzle, meter) => (await import("./story.ts")).explain(puzzle, meter),
  families: async () => (await import("./families.ts")).taxiFamilies,
  testPlan: async () => (await import("./judging/test_plan.ts")).testPlan,
};
