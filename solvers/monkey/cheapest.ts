/**
 * The routes that tie for the least cost in a spread. They differ in how many jumps they make, and
 * the more jumps, the fewer moves. O(cells on those routes), after one scan of the spread's order.
 */
import { FIRST_JUMP } from "./board.ts";
import type { Spread } from "./spread.ts";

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
    const { cost, order, count, tariff: { step, jump }, board: { stride, start, goal, meter } } = this.spread;
    const fewest = this.#fewest, most = this.#most.fill(-1);
    fewest[goal] = most[goal] = 0;
    let surveyed = 0;
    for (let at = count - 1; at > 0; at--) {
      const cell = order[at], high = most[cell];
      if (high < 0) continue;
      surveyed++;
      const low = fewest[cell], beforeStep = cost[cell] - step, beforeJump = cost[cell] - jump;
      const above = cell - stride | 0, below = cell + stride | 0;
      if (cost[above] === beforeStep) widen(fewest, most, above, low, high);
      if (cost[cell - 1] === beforeStep) widen(fewest, most, cell - 1, low, high);
      if (cost[cell + 1] === beforeStep) widen(fewest, most, cell + 1, low, high);
      if (cost[below] === beforeStep) widen(fewest, most, below, low, high);
      if (cost[above - stride - 1] === beforeJump) widen(fewest, most, above - stride - 1, low + 1, high + 1);
      if (cost[above - stride + 1] === beforeJump) widen(fewest, most, above - stride + 1, low + 1, high + 1);
      if (cost[above - 2] === beforeJump) widen(fewest, most, above - 2, low + 1, high + 1);
      if (cost[above + 2] === beforeJump) widen(fewest, most, above + 2, low + 1, high + 1);
      if (cost[below - 2] === beforeJump) widen(fewest, most, below - 2, low + 1, high + 1);
      if (cost[below + 2] === beforeJump) widen(fewest, most, below + 2, low + 1, high + 1);
      if (cost[below + stride - 1] === beforeJump) widen(fewest, most, below + stride - 1, low + 1, high + 1);
      if (cost[below + stride + 1] === beforeJump) widen(fewest, most, below + stride + 1, low + 1, high + 1);
    }
    meter(surveyed);
    return { fewest: fewest[start], most: most[start] };
  }

  /**
   * A cheapest route within the board's jumps, which the survey's `fewest` must allow. Each move
   * keeps the goal affordable and aims for the middle of its range, where gaps are rarest.
   */
  pick(): number[] {
    const { cost, tariff: { step, jump }, board: { offsets, start, goal, jumps } } = this.spread;
    const fewest = this.#fewest, most = this.#most, route = [start];
    for (let cell = start, left = jumps; cell !== goal; route.push(cell)) {
      let best = 0, bestMargin = -Infinity;
      for (let move = 0; move < offsets.length; move++) {
        const next = cell + offsets[move], kept = move < FIRST_JUMP ? left : left - 1;
        if (most[next] < 0 || fewest[next] > kept) continue;
        if (cost[next] !== cost[cell] + (move < FIRST_JUMP ? step : jump)) continue;
        const margin = Math.min(kept - fewest[next], most[next] - kept);
        if (margin > bestMargin) best = move, bestMargin = margin;
      }
      cell += offsets[best];
      if (best >= FIRST_JUMP) left--;
    }
    return route;
  }
}

function widen(fewest: Int32Array, most: Int32Array, cell: number, low: number, high: number): void {
  if (most[cell] < 0 || low < fewest[cell]) fewest[cell] = low;
  if (high > most[cell]) most[cell] = high;
}
