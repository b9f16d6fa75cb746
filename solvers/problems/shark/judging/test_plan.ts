import sample1 from "../../../../samples/shark-1.in" with { type: "text" };
import sample2 from "../../../../samples/shark-2.in" with { type: "text" };
import sample3 from "../../../../samples/shark-3.in" with { type: "text" };
import sample4 from "../../../../samples/shark-4.in" with { type: "text" };
import sample5 from "../../../../samples/shark-5.in" with { type: "text" };
import sample6 from "../../../../samples/shark-6.in" with { type: "text" };
import { staircase } from "../../../generate/patterns.ts";
import { fillGrid, type Grid } from "../../../grid/grid.ts";
import { changed, spansWithin, squareCutsOf, without } from "../../../judging/reduce.ts";
import type { TestPlan } from "../../../judging/test_plan.ts";
import { STEP_OFFSETS } from "../../../search/bfs.ts";
import { phrase } from "../../../text/phrase.ts";
import { breach } from "../../../text/strict.ts";
import { writeInput } from "../../../text/write.ts";
import { sharkFamilies } from "../families.ts";
import { format, parseShark } from "../format.ts";
import { SHARK, type Shark, sharkFault } from "../puzzle.ts";
import { learner } from "./learner.ts";
import { cornerToCorner, traps } from "./traps.ts";

/** Mostly prey; every size; and prey among walls. */
const MENUS = [[1, 1, 1, 2], [1, 1, 1, 2, 2, 3, 4, 5, 6], [1, 1, 2, 3, 6, 6], [1, 1, 6]];

export const testPlan: TestPlan<Shark> = {
  seconds: 2,
  megabytes: 512,
  samples: [sample1, sample2, sample3, sample4, sample5, sample6].map(parseShark),
  traps,
  learner,
  moves: STEP_OFFSETS,
  usualGrowth: 16,
  write: (puzzle) => writeInput(format, puzzle),
  whenEndless: phrase(
    "Stop when the BFS reaches no prey, mark each cell as visited, and set each eaten cell to 0.",
    "BFS로 닿는 먹이가 없으면 멈추고, 칸마다 방문 표시를 하고, 먹은 칸은 0으로 바꾸세요.",
  ),
  whenExploding: phrase(
    "Run one BFS for each meal, and mark a cell as visited when you queue it, not when it leaves the queue.",
    "먹이마다 BFS를 한 번만 하고, 방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 하세요.",
  ),

  extremes: () => ({
    "far-corners": cornerToCorner(20, () => false),
    "longest-swim": cornerToCorner(20, staircase({ width: 20, height: 20 })),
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
    const cells = spansWithin(grid.cells.length);
    const fish = (change: (size: number) => number) => (value: number): number =>
      value === 0 || value === SHARK ? value : change(value);
    return [
      ...squareCutsOf(grid).map(([rows, cols]) => () => ifLegal(without(grid, rows, cols))),
      ...[fish(() => 0), fish(() => 1), fish((size) => size - 1)]
        .flatMap((change) => cells.map((span) => () => ({ grid: changed(grid, span, change) }))),
    ];
  },
};

function ifLegal(grid: Grid): Shark | undefined {
  return sharkFault(grid) || breach(format, { grid }) ? undefined : { grid };
}
