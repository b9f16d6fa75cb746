import sample1 from "../../../../samples/monkey-1.in" with { type: "text" };
import sample2 from "../../../../samples/monkey-2.in" with { type: "text" };
import { fillGrid, type Grid } from "../../../grid/grid.ts";
import { phrase } from "../../../judging/phrase.ts";
import { changed, NO_SPAN, spansWithin, without } from "../../../judging/reduce.ts";
import { routeLearner } from "../../../judging/route/learner.ts";
import type { Reduction, TestPlan } from "../../../judging/test_plan.ts";
import { writeCase } from "../../../text/format.ts";
import { monkeyFamilies } from "../families.ts";
import { format, parseMonkey } from "../format.ts";
import { checkMonkey, type Monkey, MONKEY_MOVES } from "../puzzle.ts";
import { bareField } from "../story.ts";
import { traps } from "./traps.ts";

export const testPlan: TestPlan<Monkey> = {
  seconds: 2,
  megabytes: 256,
  samples: [sample1, sample2].map(parseMonkey),
  traps,
  learner: routeLearner<Monkey>({
    moves: MONKEY_MOVES,
    mostBudget: 30,
    budgetOf: ({ jumps }) => jumps,
    spending: phrase("jump", "점프"),
    sidesAdvice: phrase(
      "The second line gives the width first: there are H rows of W values, in the reading, the bounds and the goal test.",
      "둘째 줄은 가로 W가 먼저입니다. 입력, 범위 검사, 도착 검사 모두 H행 W열로 맞추세요.",
    ),
  }),
  write: (puzzle) => writeCase(format, puzzle),
  board: (puzzle) => bareField(checkMonkey(puzzle)),
  legend: phrase("S start, n move n, # obstacle", "S 시작, n n번째 이동, # 장애물"),
  whenEndless: phrase(
    "Mark each (row, col, jumps used) as visited when you queue it, and stop when the queue is empty.",
    "(행, 열, 점프 횟수)를 큐에 넣을 때 방문 표시를 하고, 큐가 비면 멈추세요.",
  ),
  whenExploding: phrase(
    "Use BFS, not DFS. Mark each (row, col, jumps used) as visited when you queue it, in the same layer that you test.",
    "DFS 대신 BFS를 쓰세요. (행, 열, 점프 횟수)는 큐에 넣을 때, 검사한 것과 같은 층에 방문 표시를 하세요.",
  ),

  extremes: () => ({
    "one-row": monkeyFamilies.open.make({ width: 200, height: 1 }),
    "one-column": monkeyFamilies.open.make({ width: 1, height: 200 }),
    "two-rows": monkeyFamilies.open.make({ width: 200, height: 2 }),
    "three-columns": monkeyFamilies.toll.make({ width: 3, height: 200 }),
    "longest-route": monkeyFamilies.staircase.make({ jumps: 0 }),
    ...Object.fromEntries(Object.entries(monkeyFamilies).map(([name, family]) => [name, family.make()])),
  }),

  random(random) {
    const side = random.pick([4, 6, 8, 10, 16]);
    const density = random.pick([0.1, 0.25, 0.35, 0.45, 0.55]);
    const width = 2 + random.below(side - 1);
    const height = 2 + random.below(side - 1);
    // Scatter thickens towards the goal in half of the cases, so that jumps are worth saving.
    const tilt = random.below(2);
    const grid = fillGrid(width, height, (row, col) => {
      return random.chance(density * (1 + tilt * (2 * (row + col) / (width + height) - 0.7)));
    });
    return withFreeCorners(grid, random.chance(0.85) ? random.below(5) : random.below(31));
  },

  quarter({ grid, jumps }) {
    const [rows, cols] = [grid.height, grid.width].map((side) => ({ start: side >> 2, length: side >> 1 }));
    return withFreeCorners(without(grid, rows, cols), jumps);
  },

  reductions({ grid, jumps }) {
    const fewer = [...new Set([0, jumps >> 1, jumps - 1])].filter((lower) => lower >= 0 && lower < jumps);
    const cuts = [
      ...spansWithin(grid.height).map((rows) => [rows, NO_SPAN]),
      ...spansWithin(grid.width).map((cols) => [NO_SPAN, cols]),
    ].sort((a, b) => b[0].length + b[1].length - a[0].length - a[1].length);
    return [
      ...fewer.map((lower): Reduction<Monkey> => () => ({ grid, jumps: lower })),
      ...cuts.map(([rows, cols]) => () => withFreeCorners(without(grid, rows, cols), jumps)),
      // A wall and the jump that clears it must go together.
      ...cuts.filter(([rows, cols]) => jumps > 0 && rows.length + cols.length <= 2)
        .map(([rows, cols]) => () => withFreeCorners(without(grid, rows, cols), jumps - 1)),
      ...spansWithin(grid.cells.length).map((cells) => () => ({ grid: changed(grid, cells, () => 0), jumps })),
    ];
  },
};

function withFreeCorners(grid: Grid, jumps: number): Monkey {
  grid.cells[0] = grid.cells[grid.cells.length - 1] = 0;
  return { grid, jumps };
}
