import sample1 from "../../samples/maze-1.in" with { type: "text" };
import sample2 from "../../samples/maze-2.in" with { type: "text" };
import sample3 from "../../samples/maze-3.in" with { type: "text" };
import sample4 from "../../samples/maze-4.in" with { type: "text" };
import { STEPS } from "../grid/moves.ts";
import type { Problem } from "./problem.ts";
import type { RoutePuzzle } from "./route/description.ts";
import { routeProblem } from "./route/problem.ts";

export const problem: Problem<RoutePuzzle> = routeProblem({
  name: "maze",
  seconds: 1,
  megabytes: 192,
  header: [[{ name: "N", means: "height", least: 2, most: 100 }, { name: "M", means: "width", least: 2, most: 100 }]],
  rows: "unspaced",
  ground: 1,
  moves: STEPS,
  countsStart: true,
  alwaysHasRoute: true,
  examples: ["3 5/10111/10101/11101"],
}, [sample1, sample2, sample3, sample4]);
