import { type Family, type Plan, remade } from "../../generate/family.ts";
import { maze, type Pattern, scatter, serpentine, staircase, toll } from "../../generate/patterns.ts";
import type { Grid } from "../../grid/grid.ts";
import type { Puzzle } from "../../text/format.ts";
import { type Design, routeFamily, variedFamily } from "../route/families.ts";
import { type MonkeyPuzzle, toMonkey } from "./puzzle.ts";
import { MONKEY_RULES } from "./rules.ts";

function family(stresses: string, leastSide: number, design: Design): Family<Puzzle> {
  return routeFamily(MONKEY_RULES, stresses, leastSide, design);
}

/** The names of the monkey's families. */
export type MonkeyFamilyName =
  | "open"
  | "most-states"
  | "sealed"
  | "staircase"
  | "snake"
  | "shortcuts"
  | "toll"
  | "maze"
  | "scatter"
  | "thin"
  | "wide"
  | "adversary"
  | "decoy"
  | "random";

export const fields: Readonly<Record<MonkeyFamilyName, Family<Puzzle>>> = {
  open: family("No obstacles: countless routes tie", 1, () => () => false),

  "most-states": family(
    "Four obstacles cut off the goal, so a layered BFS enters every state it can",
    4,
    ({ width, height }) => (row, col) => {
      const up = height - 1 - row;
      const left = width - 1 - col;
      return up + left === 1 || up * left === 2;
    },
  ),

  sealed: family(
    "A wall too thick to jump seals off the goal's whole corner",
    4,
    ({ width, height }) => (row, col) => {
      const outside = Math.max(((height * 3) >> 2) - row, ((width * 3) >> 2) - col);
      return outside === 1 || outside === 2;
    },
  ),

  staircase: family("The longest route without jumps: two cells in every three", 2, staircase),

  snake: family("The longest route with jumps: its walls are too thick to cross", 2, (plan) => serpentine(plan, 1, 2)),

  shortcuts: family(
    "Every jump skips a long detour, so the answer changes between K − 1 and K",
    2,
    (plan) => serpentine(plan, 1, 1),
  ),

  toll: family("Jumps must be saved for the K walls before the goal", 3, toll),

  maze: family("One way through on foot, and shortcuts of every worth", 1, maze),

  scatter: family("Random obstacles, about as dense as K jumps can cross", 1, (plan, jumps) => {
    // Fitted to trials, just under the density at which half of the grids can be crossed.
    return scatter(plan, Math.min(0.36 + 0.5 * Math.sqrt(jumps / (plan.width + plan.height)), 0.7));
  }),

  thin: family("Lanes two cells wide and the grid's whole height", 2, (plan) => {
    const isWall = serpentine({ width: plan.height, height: plan.width }, 2, 2);
    return (row, col) => isWall(col, row);
  }),

  wide: family("Lanes three cells high and the grid's whole width, a jump apart", 2, (plan) => serpentine(plan, 3, 1)),

  adversary: family("The most work for solveMonkey: a shortcut just past K misleads its bound", 12, adversary),

  decoy: family("The worst known beside a plain BFS: K looks ample, but tolls take nearly all of it", 12, decoy),

  random: variedFamily(MONKEY_RULES),
};

/**
 * Hard fields for the monkey, by name.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { solveMonkey } from "./solver.ts";
 *
 * assertEquals(solveMonkey(monkeyFamilies.sealed.make({ width: 50, jumps: 10 })), -1);
 * ```
 */
export const monkeyFamilies: Readonly<Record<MonkeyFamilyName, Family<MonkeyPuzzle<Grid>>>> = remade(fields, toMonkey);

/** A long snake beside a ladder. */
function adversary({ width, height }: Plan, jumps: number): Pattern {
  return besideLadder(height, jumps, serpentine({ width: width - 4, height }, 6, 2));
}

/** An open hall, in which a BFS looks dear, and then walls that leave it only two jumps for a snake. */
function decoy({ width, height }: Plan, jumps: number): Pattern {
  const hall = 2 * (height >> 5);
  const snakeRow = Math.min(hall + 2 * Math.max(jumps - 2, 0), height - 2);
  const isWall = serpentine({ width: width - 4, height: height - snakeRow }, 1, 1);
  return besideLadder(
    height,
    jumps,
    (row, col) => row < snakeRow ? row > hall && row % 2 === 1 : isWall(row - snakeRow, col),
  );
}

/**
 * Down the left edge, a ladder that skips the pattern for K + 1 jumps. The best price on jumps then buys most of a
 * ladder, which no route can, and the bound falls far short.
 */
function besideLadder(height: number, jumps: number, isWall: Pattern): Pattern {
  return (row, col) => {
    if (row === 0 || row === height - 1) return false;
    if (col < 2) return row % 2 === 1 && row <= 2 * jumps + 1;
    return col < 4 || isWall(row, col - 4);
  };
}
