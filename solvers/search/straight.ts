/**
 * Where every move is one step, a route that never heads away from the goal is a shortest one. One pass over the
 * rectangle between the two ends finds the one that spends least. O(cells), at a tenth of the cost of a search.
 */
import { offsetBetween } from "../grid/grid.ts";
import { GROUND, type Rule, WALL } from "./rules.ts";
import type { Found, Trip } from "./trip.ts";

/** More than any budget, and small enough that two of them add up without overflow. */
const BARRED = 2 ** 29;

/** Undefined if other moves are allowed, or no such route is within the budget. */
export function goStraight({ grid, rules, start, goal, budget, isTraced, meter }: Trip): Found | undefined {
  if (rules.some(({ move, down, right }) => move.via?.length || Math.abs(down) + Math.abs(right) !== 1)) return;
  const [down, right] = offsetBetween(start, goal);
  const [rows, cols] = [Math.abs(down) + 1, Math.abs(right) + 1];
  const [rowStep, colStep] = [down < 0 ? -1 : 1, right < 0 ? -1 : 1];
  /** The cheapest rule for a step, by the terrain that it lands on. */
  const stepping = (down: number, right: number): (Rule | undefined)[] =>
    [GROUND, WALL].map((onto) =>
      rules.find((rule) => rule.onto === onto && rule.down === down && rule.right === right)
    );
  const steps = [...stepping(rowStep, 0), ...stepping(0, colStep)];
  const spends = Int32Array.from(steps, (rule) => rule?.spend ?? BARRED);
  const indexAt = (row: number, col: number): number =>
    (start.row + row * rowStep) * grid.width + start.col + col * colStep;

  // The least spending in each column of the latest row, and for each cell which of the four steps gave it.
  const least = new Int32Array(cols).fill(BARRED);
  const taken = new Uint8Array(isTraced ? rows * cols : cols);
  for (let row = 0; row < rows; row++) {
    const line = isTraced ? taken.subarray(row * cols) : taken;
    meter(cols);
    if (crossRow(grid.cells, indexAt(row, 0), colStep, spends, least, line, row === 0) > budget) return;
  }
  if (least[cols - 1] > budget) return;

  const moves = rows + cols - 2;
  function trace(): Int32Array {
    const route = new Int32Array(moves);
    for (let row = rows - 1, col = cols - 1; row + col > 0;) {
      const step = taken[row * cols + col];
      route[row + col - 1] = steps[step]!.id;
      if (step < 2) row--;
      else col--;
    }
    return route;
  }
  return { moves, spent: least[cols - 1], trace, spendsLeast: true };
}

/** Moves `least` on to the row that begins at `first`, and returns the least of it. */
function crossRow(
  cells: Uint8Array,
  first: number,
  step: number,
  spends: Int32Array,
  least: Int32Array,
  taken: Uint8Array,
  isTop: boolean,
): number {
  let before = isTop ? 0 : Math.min(least[0] + spends[cells[first]], BARRED);
  let best = before;
  least[0] = before;
  taken[0] = cells[first];
  for (let col = 1, cell = first + step; col < least.length; col++, cell += step) {
    const terrain = cells[cell];
    const byRow = (least[col] + spends[terrain]) | 0;
    const byCol = (before + spends[2 + terrain]) | 0;
    // All ones if the step along the row is cheaper. On random walls a branch would be mispredicted half the time.
    const isAlong = (byCol - byRow) >> 31;
    before = Math.min(byRow ^ ((byRow ^ byCol) & isAlong), BARRED);
    least[col] = before;
    taken[col] = terrain | (isAlong & 2);
    best = Math.min(best, before);
  }
  return best;
}
