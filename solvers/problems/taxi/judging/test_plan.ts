import sample1 from "../../../../samples/taxi-1.in" with { type: "text" };
import sample2 from "../../../../samples/taxi-2.in" with { type: "text" };
import sample3 from "../../../../samples/taxi-3.in" with { type: "text" };
import { MAX_SEED } from "../../../generate/random.ts";
import { cellAt, indexOf } from "../../../grid/grid.ts";
import { changed, type Span, spansWithin, squareCutsOf, without } from "../../../judging/reduce.ts";
import type { TestPlan } from "../../../judging/test_plan.ts";
import { phrase } from "../../../story/phrase.ts";
import { breach, writeCase } from "../../../text/format.ts";
import { readOnlyCase } from "../../../text/sheet.ts";
import { taxiFamilies } from "../families.ts";
import { format, type Taxi } from "../format.ts";
import { bareStreets } from "../story.ts";
import { learner } from "./learner.ts";
import { traps } from "./traps.ts";

export const testPlan: TestPlan<Taxi> = {
  seconds: 1,
  hasNoExtraTime: true,
  megabytes: 512,
  samples: [sample1, sample2, sample3].map((text) => readOnlyCase(format, text)),
  traps,
  extremes: () => Object.fromEntries(Object.entries(taxiFamilies).map(([name, family]) => [name, family.make()])),
  random: (random) =>
    taxiFamilies.random.make({ width: random.pick([2, 3, 3, 4, 4, 5, 6, 8, 10]), seed: random.below(MAX_SEED) }),

  reductions(puzzle) {
    const { grid, rides, fuel } = puzzle;
    return [
      ...spansWithin(rides.length).map(({ start, length }) => () => ({
        ...puzzle,
        rides: rides.toSpliced(start, length),
      })),
      ...squareCutsOf(grid).map(([rows, cols]) => () => cutDown(puzzle, rows, cols)),
      ...spansWithin(grid.cells.length).map((cells) => () => ({ ...puzzle, grid: changed(grid, cells, () => 0) })),
      ...[fuel >> 4, fuel >> 1, fuel - 1].filter((less) => less > 0).map((less) => () => ({ ...puzzle, fuel: less })),
    ];
  },

  write: (puzzle) => writeCase(format, puzzle),
  board: bareStreets,
  legend: phrase(
    "T taxi, n pickup n, P never fetched, D destination, # wall",
    "T 택시, n: n번째 승객, P 태우지 못함, D 목적지, # 벽",
  ),
  learner,
  whenEndless: phrase(
    "Stop when no passenger can be reached, and remove each one that is fetched.",
    "갈 수 있는 승객이 없으면 멈추고, 태운 승객은 목록에서 지우세요.",
  ),
  whenExploding: phrase(
    "Find the nearest passenger with one BFS from the taxi, not one for each passenger, and mark a cell when you queue it.",
    "승객마다 BFS를 하지 말고 택시에서 한 번만 하세요. 방문 표시는 큐에 넣을 때 하세요.",
  ),
};

/** The puzzle without some rows and columns, unless the taxi or a ride needs them. */
function cutDown({ grid, fuel, start, rides }: Taxi, rows: Span, cols: Span): Taxi | undefined {
  const smaller = without(grid, rows, cols);
  const shifted = (at: number, span: Span): number =>
    at < span.start ? at : at < span.start + span.length ? NaN : at - span.length;
  const moved = (cell: number): number => {
    const { row, col } = cellAt(grid, cell);
    return indexOf(smaller, { row: shifted(row, rows), col: shifted(col, cols) });
  };
  const cut = {
    grid: smaller,
    fuel,
    start: moved(start),
    rides: rides.map(({ from, to }) => ({ from: moved(from), to: moved(to) })),
  };
  const isWhole = !Number.isNaN(cut.rides.reduce((sum, { from, to }) => sum + from + to, cut.start));
  return isWhole && !breach(format, cut) ? cut : undefined;
}
