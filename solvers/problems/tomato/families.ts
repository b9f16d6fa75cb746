import { type Family, type Plan, toPlan } from "../../generate/family.ts";
import { type Pattern, staircase } from "../../generate/patterns.ts";
import { fillGrid } from "../../grid/grid.ts";
import type { Puzzle } from "../../text/format.ts";
import { EMPTY, RIPE, UNRIPE } from "./format.ts";

function family(stresses: string, design: (plan: Plan) => (row: number, col: number) => number): Family<Puzzle> {
  return {
    stresses,
    make(options = {}) {
      const plan = toPlan(options, { width: 1000, height: 1000 }, 1);
      const grid = fillGrid(plan.width, plan.height, design(plan));
      if (!grid.cells.includes(UNRIPE) && !grid.cells.includes(RIPE)) grid.cells[0] = UNRIPE;
      return { grid };
    },
  };
}

function fromCorner(isEmpty: Pattern): (row: number, col: number) => number {
  return (row, col) => row + col === 0 ? RIPE : isEmpty(row, col) ? EMPTY : UNRIPE;
}

export const tomatoFamilies = {
  corner: family("One ripe tomato in a corner of a full box: the largest search", () => fromCorner(() => false)),
  staircase: family(
    "The most days: one winding way through two cells in every three",
    (plan) => fromCorner(staircase(plan)),
  ),
  sources: family(
    "Many ripe tomatoes, so one search for each is far too slow",
    ({ random }) => () => random.chance(0.05) ? RIPE : UNRIPE,
  ),
  ripe: family(
    "All but one are ripe, so the queue is at its longest",
    () => (row, col) => row + col === 0 ? UNRIPE : RIPE,
  ),
  sealed: family(
    "Everything ripens but the last tomato",
    ({ width, height }) => fromCorner((row, col) => row + col === width + height - 3),
  ),
  random: family(
    "Nothing in particular: small members have varied answers, for teaching",
    ({ width, height, random }) => {
      const density = random.pick([0, 0.1, 0.15, 0.25]);
      const ripe = Array.from({ length: random.pick([1, 1, 2, 3]) }, () => random.below(width * height));
      return (row, col) => ripe.includes(row * width + col) ? RIPE : random.chance(density) ? EMPTY : UNRIPE;
    },
  ),
};
