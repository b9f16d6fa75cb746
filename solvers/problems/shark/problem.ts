import type { Problem } from "../problem.ts";
import { format } from "./format.ts";
import type { Shark } from "./puzzle.ts";
import { solveMetered } from "./solver.ts";

export const problem: Problem<Shark> = {
  name: "shark",
  format,
  solve: solveMetered,
  explain: async (puzzle, meter) => (await import("./story.ts")).explain(puzzle, meter),
  families: async () => (await import("./families.ts")).sharkFamilies,
  testPlan: async () => (await import("./judging/test_plan.ts")).testPlan,
  statement: async () => (await import("./story.ts")).statement,
};
