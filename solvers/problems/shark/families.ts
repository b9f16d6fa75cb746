import { type Family, type Plan, remade, toSquarePlan } from "../../generate/family.ts";
import { serpentine } from "../../generate/patterns.ts";
import { fillGrid, type Grid } from "../../grid/grid.ts";
import { type Puzzle, puzzleOn } from "../../text/format.ts";
import { LARGEST_FISH, SHARK, type Shark, type SharkPuzzle } from "./puzzle.ts";

const WALL = LARGEST_FISH;
const MIXED = [1, 1, 1, 2, 2, 3, 4, 5, 6];

function family(stresses: string, leastSide: number, design: (plan: Plan) => Grid): Family<Shark> {
  return {
    stresses,
    make(options = {}) {
      return { grid: design(toSquarePlan(options, 20, leastSide)) };
    },
  };
}

/** The names of the shark's families. */
export type SharkFamilyName =
  | "full"
  | "growth"
  | "ties"
  | "half"
  | "sparse"
  | "long-swims"
  | "walled"
  | "adversary"
  | "random";

/**
 * Hard seas for the shark, by name.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { solveShark } from "./solver.ts";
 *
 * assertEquals(solveShark(sharkFamilies.full.make({ width: 20 })), 399);
 * ```
 */
export const sharkFamilies: Readonly<Record<SharkFamilyName, Family<SharkPuzzle<Grid>>>> = {
  full: family("The most meals: prey in every cell", 1, (plan) => centred(plan, [], () => 1)),

  growth: family(
    "Fish of every size in every cell, so the shark grows far past size 9",
    4,
    (plan) => scattered(plan, 1),
  ),

  ties: family(
    "A chessboard of prey, where the tie rule decides nearly every meal",
    2,
    (plan) => centred(plan, [], (row, col) => (row + col) % 2),
  ),

  half: family("Half water: the hunt strands fish and must go back for them", 4, (plan) => scattered(plan, 0.5)),

  sparse: family("One fish in fifty cells, so each search spreads wide", 4, (plan) => scattered(plan, 0.02)),

  "long-swims": family("The longest swims: each size of prey lies at the far end of a snake", 10, (plan) => {
    const isWall = serpentine(plan, 1, 1);
    const side = plan.width;
    const lanes = (side + 1) >> 1;
    const grid = fillGrid(side, side, (row, col) => isWall(row, col) || row >= 2 * lanes - 1 ? WALL : 0);
    // From each end inwards. No fish stands between the shark and a smaller one.
    const near = [4, 4, 4, 4, 4, 2, 2, 2, SHARK];
    const far = [3, 3, 3, 3, 1, 1];
    const lastLane = 2 * (lanes - 1) * side;
    grid.cells.set(near);
    if (lanes % 2 === 0) grid.cells.set(far, lastLane);
    else grid.cells.set(far.reverse(), lastLane + side - far.length);
    return grid;
  }),

  walled: family("Most of the prey is walled off, and must not be waited for", 6, ({ width: side, random }) => {
    const grid = fillGrid(side, side, (row) => row === side >> 1 ? WALL : Number(row > side >> 1));
    // Thirteen meals are one too few to reach size 6 and pass the wall.
    const sizes = [SHARK, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2];
    const share = Math.floor(side * (side >> 1) / sizes.length);
    for (const [index, size] of sizes.entries()) grid.cells[index * share + random.below(share)] = size;
    return grid;
  }),

  adversary: family("The worst known case for solveShark: no early meal can be swum to directly", 14, (plan) => {
    // Each fish lies in a cup that opens upwards, far from the others of its size.
    const side = plan.width;
    const grid = fillGrid(side, side, () => 0);
    for (const [index, value] of [1, 4, 3, 2, 3, 0, SHARK, 4, 4, 2, 4, 3, 2, 3, 4, 1].entries()) {
      const row = 1 + Math.floor((index >> 2) * (side - 3) / 3);
      const col = 1 + Math.floor((index & 3) * (side - 3) / 3);
      grid.cells.set([WALL, value, WALL], row * side + col - 1);
      grid.cells[(row + 1) * side + col] = WALL;
    }
    return grid;
  }),

  random: family("Nothing in particular: small members have varied answers, for teaching", 1, ({ width, random }) => {
    const density = random.pick([0.3, 0.5, 0.7]);
    const grid = fillGrid(width, width, () => random.chance(density) && random.pick([1, ...MIXED]));
    grid.cells[random.below(width * width)] = SHARK;
    return grid;
  }),
};

/** The same, for the commands. */
export const seas: Readonly<Record<string, Family<Puzzle>>> = remade(sharkFamilies, ({ grid }) => puzzleOn(grid));

/** A sea with the shark in the middle, and then `provisions` in reading order. */
function centred({ width }: Plan, provisions: number[], valueAt: (row: number, col: number) => number): Grid {
  const grid = fillGrid(width, width, valueAt);
  const middle = (width >> 1) * (width + 1);
  grid.cells.set([SHARK, ...provisions].slice(0, grid.cells.length - middle), middle);
  return grid;
}

/** Random fish, and enough food beside the shark that it is not stuck at the start. */
function scattered(plan: Plan, density: number): Grid {
  const { random } = plan;
  return centred(plan, [1, 1, 2, 2, 2, 3, 3, 3, 3], () => random.chance(density) ? random.pick(MIXED) : 0);
}
