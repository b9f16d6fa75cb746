import { KNIGHT_JUMPS, STEPS } from "../../grid/moves.ts";
import type { RouteRules } from "../route/rules.ts";

export const MONKEY_RULES: RouteRules = {
  name: "monkey",
  seconds: 2,
  megabytes: 256,
  header: [
    [{ name: "K", means: "budget", least: 0, most: 30 }],
    [{ name: "W", means: "width", least: 1, most: 200 }, { name: "H", means: "height", least: 1, most: 200 }],
  ],
  rows: "spaced",
  ground: 0,
  moves: [...STEPS, ...KNIGHT_JUMPS],
  countsStart: false,
  wall: "obstacle",
  korean: "점프",
  jsonKeys: ["jumpsUsed", "fewestJumps"],
  examples: ["1/5 3/00010/01010/00010", "1/5 2/01010/01010"],
};
