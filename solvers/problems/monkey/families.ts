import { cannotMake, type Family, type Plan, toPlan } from "../../generate/family.ts";
import { type Pattern, serpentine, staircase } from "../../generate/patterns.ts";
import { fillGrid, type Grid } from "../../grid/grid.ts";
import type { Monkey, MonkeyPuzzle } from "./puzzle.ts";

/** The two corners are ground, whatever the design says. */
function family(stresses: string, leastSide: number, design: (plan: Plan, jumps: number) => Pattern): Family<Monkey> {
  return {
    stresses,
    make(options = {}) {
      const plan = toPlan(options, 200, leastSide);
      const { jumps = 30 } = options;
      if (!Number.isInteger(jumps) || jumps < 0) throw cannotMake(`K = ${jumps}, expected a whole number from 0 up`);
      const grid = fillGrid(plan.width, plan.height, design(plan, jumps));
      grid.cells[0] = grid.cells[grid.cells.length - 1] = 0;
      return { grid, jumps };
    },
  };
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
  | "adversary";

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
export const monkeyFamilies: Readonly<Record<MonkeyFamilyName, Family<MonkeyPuzzle<Grid>>>> = {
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

  toll: family("Jumps must be saved for the K walls before the goal", 3, ({ height }, jumps) => {
    return (row) => row > 0 && (height - row) % 2 === 0 && height - row <= 2 * jumps;
  }),

  maze: family("One way through on foot, and shortcuts of every worth", 1, maze),

  scatter: family("Random obstacles, about as dense as K jumps can cross", 1, ({ width, height, random }, jumps) => {
    // Fitted to trials, just under the density at which half of the grids can be crossed.
    const density = Math.min(0.36 + 0.5 * Math.sqrt(jumps / (width + height)), 0.7);
    return (row, col) => random.chance(density) && row + col > 3 && row + col < width + height - 5;
  }),

  thin: family("Lanes two cells wide and the grid's whole height", 2, (plan) => {
    const isWall = serpentine({ width: plan.height, height: plan.width }, 2, 2);
    return (row, col) => isWall(col, row);
  }),

  wide: family("Lanes three cells high and the grid's whole width, a jump apart", 2, (plan) => serpentine(plan, 3, 1)),

  adversary: family("The worst known case for solveMonkey: a shortcut just past K misleads its bound", 12, adversary),
};

/** A depth-first maze on the even rows and columns. */
function maze({ width, height, random }: Plan): Pattern {
  const isOpen = new Uint8Array(width * height);
  isOpen[0] = 1;
  for (const trail = [0]; trail.length > 0;) {
    const cell = trail[trail.length - 1];
    const col = cell % width;
    const exits = [];
    if (cell >= 2 * width && !isOpen[cell - 2 * width]) exits.push(-width);
    if (cell + 2 * width < isOpen.length && !isOpen[cell + 2 * width]) exits.push(width);
    if (col >= 2 && !isOpen[cell - 2]) exits.push(-1);
    if (col + 2 < width && !isOpen[cell + 2]) exits.push(1);
    if (exits.length === 0) trail.pop();
    else {
      const exit = random.pick(exits);
      isOpen[cell + exit] = isOpen[cell + 2 * exit] = 1;
      trail.push(cell + 2 * exit);
    }
  }
  // With even sides, the goal lies diagonally beyond the maze's corner.
  return (row, col) => !isOpen[row * width + col] && !(row >= height - 2 && col === width - 1);
}

/**
 * A long snake, and down the left edge a ladder that skips it for K + 1 jumps. The best price on
 * jumps then buys most of a ladder, which no route can, and the bound falls far short.
 */
function adversary({ width, height }: Plan, jumps: number): Pattern {
  const isWall = serpentine({ width: width - 4, height }, 6, 2);
  return (row, col) => {
    if (row === 0 || row === height - 1) return false;
    if (col < 2) return row % 2 === 1 && row <= 2 * jumps + 1;
    return col < 4 || isWall(row, col - 4);
  };
}
