import sample1 from "../../../../samples/shark-1.in" with { type: "text" };
import sample2 from "../../../../samples/shark-2.in" with { type: "text" };
import sample3 from "../../../../samples/shark-3.in" with { type: "text" };
import sample4 from "../../../../samples/shark-4.in" with { type: "text" };
import sample5 from "../../../../samples/shark-5.in" with { type: "text" };
import sample6 from "../../../../samples/shark-6.in" with { type: "text" };
import { type Pattern, staircase } from "../../../generate/patterns.ts";
import { fillGrid, type Grid } from "../../../grid/grid.ts";
import { changed, spansWithin, without } from "../../../judging/reduce.ts";
import type { TestPlan } from "../../../judging/suite.ts";
import { sharkFamilies } from "../families.ts";
import { parseShark } from "../format.ts";
import { LARGEST_FISH, SHARK, type Shark, sharkFault } from "../puzzle.ts";
import { mistakes } from "./mistakes.ts";
import { traps } from "./traps.ts";

/** Mostly prey; every size; and prey among walls. */
const MENUS = [[1, 1, 1, 2], [1, 1, 1, 2, 2, 3, 4, 5, 6], [1, 1, 2, 3, 6, 6], [1, 1, 6]];

export const testPlan: TestPlan<Shark> = {
  seconds: 2,
  megabytes: 512,
  samples: [sample1, sample2, sample3, sample4, sample5, sample6].map(parseShark),
  traps,
  mistakes,
  whenSlow: "Stop when the BFS reaches no prey, even if some is left, and mark a cell as visited when you queue it.",

  extremes: () => ({
    "far-corners": cornerToCorner(() => false),
    "longest-swim": cornerToCorner(staircase({ width: 20, height: 20 })),
    ...Object.fromEntries(Object.entries(sharkFamilies).map(([name, family]) => [name, family.make()])),
  }),

  random(random) {
    const side = random.pick([3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 10, 12]);
    const density = random.pick([0.2, 0.4, 0.6, 0.9]);
    const menu = random.pick(MENUS);
    const grid = fillGrid(side, side, () => random.chance(density) && random.pick(menu));
    grid.cells[random.below(side * side)] = SHARK;
    return { grid };
  },

  reductions({ grid }) {
    const spans = spansWithin(grid.width);
    const cells = spansWithin(grid.cells.length);
    const cuts = spans.flatMap((rows) =>
      spans.filter(({ length }) => length === rows.length).map((cols) => [rows, cols])
    );
    const fish = (change: (size: number) => number) => (value: number): number =>
      value === 0 || value === SHARK ? value : change(value);
    return [
      ...cuts.map(([rows, cols]) => () => ifInhabited(without(grid, rows, cols))),
      ...[fish(() => 0), fish(() => 1), fish((size) => size - 1)]
        .flatMap((change) => cells.map((span) => () => ({ grid: changed(grid, span, change) }))),
    ];
  },
};

function ifInhabited(grid: Grid): Shark | undefined {
  return sharkFault(grid) ? undefined : { grid };
}

/** The shark at the bottom right of the largest sea, and one fish at the top left. */
function cornerToCorner(isWall: Pattern): Shark {
  const grid = fillGrid(20, 20, (row, col) => isWall(row, col) && LARGEST_FISH);
  grid.cells[0] = 1;
  grid.cells[399] = SHARK;
  return { grid };
}
