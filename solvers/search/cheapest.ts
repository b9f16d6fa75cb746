/**
 * The routes that tie for the least cost in a spread. They differ in how many jumps they make, and
 * the more jumps, the fewer moves. O(cells on those routes), after one scan of the spread's order.
 */
import { FIRST_JUMP } from "./board.ts";
import type { Spread } from "./priced_pass.ts";

export class CheapestRoutes {
  /** For a cell on a cheapest route, the fewest and the most jumps from there to the goal. */
  readonly #fewest: Int32Array;
  /** -1 for every other cell. */
  readonly #most: Int32Array;

  constructor(readonly spread: Spread) {
    this.#fewest = new Int32Array(spread.cost.length);
    this.#most = new Int32Array(spread.cost.length);
  }

  /** Follows the latest spread back from the goal, and returns the range of jumps on the way. */
  survey(): { fewest: number; most: number } {
    const { order, count, board: { start, goal, meter } } = this.spread;
    const fewest = this.#fewest;
    const most = this.#most.fill(-1);
    fewest[goal] = most[goal] = 0;
    let surveyed = 0;
    for (let at = count - 1; at > 0; at--) {
      if (most[order[at]] >= 0) {
        this.#passBack(order[at]);
        surveyed++;
      }
    }
    meter(surveyed);
    return { fewest: fewest[start], most: most[start] };
  }

  /** Hands a cell's range to each cell from which a cheapest route enters it. */
  #passBack(cell: number): void {
    const { cost, tariff: { step, jump }, board: { stride } } = this.spread;
    const fewest = this.#fewest;
    const most = this.#most;
    const low = fewest[cell];
    const high = most[cell];
    const beforeStep = cost[cell] - step;
    const beforeJump = cost[cell] - jump;
    const jumpLow = low + 1;
    const jumpHigh = high + 1;
    const above = (cell - stride) | 0;
    const below = (cell + stride) | 0;
    if (cost[above] === beforeStep) widen(fewest, most, above, low, high);
    if (cost[cell - 1] === beforeStep) widen(fewest, most, cell - 1, low, high);
    if (cost[cell + 1] === beforeStep) widen(fewest, most, cell + 1, low, high);
    if (cost[below] === beforeStep) widen(fewest, most, below, low, high);
    if (cost[above - stride - 1] === beforeJump) widen(fewest, most, above - stride - 1, jumpLow, jumpHigh);
    if (cost[above - stride + 1] === beforeJump) widen(fewest, most, above - stride + 1, jumpLow, jumpHigh);
    if (cost[above - 2] === beforeJump) widen(fewest, most, above - 2, jumpLow, jumpHigh);
    if (cost[above + 2] === beforeJump) widen(fewest, most, above + 2, jumpLow, jumpHigh);
    if (cost[below - 2] === beforeJump) widen(fewest, most, below - 2, jumpLow, jumpHigh);
    if (cost[below + 2] === beforeJump) widen(fewest, most, below + 2, jumpLow, jumpHigh);
    if (cost[below + stride - 1] === beforeJump) widen(fewest, most, below + stride - 1, jumpLow, jumpHigh);
    if (cost[below + stride + 1] === beforeJump) widen(fewest, most, below + stride + 1, jumpLow, jumpHigh);
  }

  /**
   * A cheapest route within the board's jumps, which the survey's `fewest` must allow. Each move
   * keeps the goal affordable and aims for the middle of its range, where gaps are rarest.
   */
  pick(): Int32Array {
    const { cost, tariff: { step, jump }, board: { offsets, start, goal, jumps } } = this.spread;
    const fewest = this.#fewest;
    const most = this.#most;
    // The route with the fewest jumps is the longest.
    const route = new Int32Array((cost[goal] - (jump - step) * fewest[start]) / step + 1).fill(start, 0, 1);
    let length = 1;
    for (let cell = start, left = jumps; cell !== goal; route[length++] = cell) {
      let best = 0;
      let bestMargin = -Infinity;
      for (let move = 0; move < offsets.length; move++) {
        const next = cell + offsets[move];
        const kept = move < FIRST_JUMP ? left : left - 1;
        if (most[next] < 0 || fewest[next] > kept) continue;
        if (cost[next] !== cost[cell] + (move < FIRST_JUMP ? step : jump)) continue;
        const margin = Math.min(kept - fewest[next], most[next] - kept);
        if (margin > bestMargin) {
          best = move;
          bestMargin = margin;
        }
      }
      cell += offsets[best];
      if (best >= FIRST_JUMP) left--;
    }
    return route.subarray(0, length);
  }
}

function widen(fewest: Int32Array, most: Int32Array, cell: number, low: number, high: number): void {
  if (most[cell] < 0 || low < fewest[cell]) fewest[cell] = low;
  if (high > most[cell]) most[cell] = high;
}
