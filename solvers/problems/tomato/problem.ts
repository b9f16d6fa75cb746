import type { Puzzle } from "../../text/format.ts";
import type { Problem } from "../problem.ts";
import { format } from "./format.ts";
import { ripen } from "./solver.ts";

export const problem: Problem<Puzzle> = {
  name: "tomato",
  format,
  solve: (puzzle, meter) => ripen(puzzle, meter).answer,
  explain: async (puzzle, meter) => (await import("./story.ts")).explain(puzzle, meter),
  families: async () => (await import("./families.ts")).tomatoFamilies,
  testPlan: async () => (await import("./judging/test_plan.ts")).testPlan,
};
