import { STEPS } from "../grid/moves.ts";
import { routeProblem } from "./route/problem.ts";

export const problem = routeProblem({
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
});
