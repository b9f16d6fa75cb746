import type { Problem } from "../problem.ts";
import { format } from "./format.ts";
import type { Shark } from "./puzzle.ts";
import { solveMetered } from "./solver.ts";

export const problem: Problem<Shark> = {
  name: "shark",
  format,
  solve: solveMetered,
};
