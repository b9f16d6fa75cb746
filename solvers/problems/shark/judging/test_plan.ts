import { staircase } from "../../../generate/patterns.ts";
import { fillGrid } from "../../../grid/grid.ts";
import { planOf } from "../../../judging/planning.ts";
import type { TestPlan } from "../../../judging/test_plan.ts";
import { STEP_OFFSETS } from "../../../search/bfs.ts";
import { puzzleOn } from "../../../text/format.ts";
import { phrase } from "../../../text/phrase.ts";
import { readExample } from "../../../text/read.ts";
import { SAMPLES } from "../../samples.ts";
import { seas } from "../families.ts";
import { format } from "../format.ts";
import { SHARK } from "../puzzle.ts";
import { learner } from "./learner.ts";
import { cornerToCorner, traps } from "./traps.ts";

/** Mostly prey; every size; and prey among walls. */
const MENUS = [[1, 1, 1, 2], [1, 1, 1, 2, 2, 3, 4, 5, 6], [1, 1, 2, 3, 6, 6], [1, 1, 6]];

export const testPlan: TestPlan = planOf(format, {
  seconds: 2,
  megabytes: 512,
  samples: SAMPLES.shark.map((text) => readExample(format, text)),
  traps: () => traps,
  learner,
  moves: STEP_OFFSETS,
  usualGrowth: 16,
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
    ...Object.fromEntries(Object.entries(seas).map(([name, family]) => [name, family.make()])),
  }),

  random(random) {
    const side = random.pick([3, 3, 4, 4, 4, 5, 5, 6, 7, 8, 10, 12]);
    const density = random.pick([0.2, 0.4, 0.6, 0.9]);
    const menu = random.pick(MENUS);
    const grid = fillGrid(side, side, () => random.chance(density) && random.pick(menu));
    grid.cells[random.below(side * side)] = SHARK;
    return puzzleOn(grid);
  },
});
