import { STEPS, WALL_BREAKS } from "../grid/moves.ts";
import { routeProblem } from "./route/problem.ts";

export const problem = routeProblem({
  name: "walls",
  seconds: 2,
  megabytes: 512,
  header: [[
    { name: "N", means: "height", least: 1, most: 1000 },
    { name: "M", means: "width", least: 1, most: 1000 },
    { name: "K", means: "budget", least: 1, most: 10 },
  ]],
  rows: "unspaced",
  ground: 0,
  moves: [...STEPS, ...WALL_BREAKS],
  countsStart: true,
  korean: "벽 부수기",
  examples: ["3 6 2/011010/010010/000110", "1 5 2/01110"],
});
