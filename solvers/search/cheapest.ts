/**
 * The routes that tie for the least cost in a priced pass. They differ in how much they spend, and the more they
 * spend, the fewer their moves. O(cells on those routes), after one scan of the pass's order.
 */
import { GROUND } from "./board.ts";
import type { PricedPass } from "./priced_pass.ts";
import { scratch } from "./scratch.ts";

const CELLS_A_CALL = 256;
const rangeBuffer = scratch();

export class CheapestRoutes {
  /** For a cell on a cheapest route, the least and the most spending from there to the goal. */
  readonly #least: Int32Array;
  /** -1 for every other cell. */
  readonly #most: Int32Array;

  constructor(readonly pass: PricedPass) {
    const { length } = pass.cost;
    const buffer = rangeBuffer(8 * length);
    this.#least = new Int32Array(buffer, 0, length);
    this.#most = new Int32Array(buffer, 4 * length, length);
  }

  /** Follows the latest pass back from the goal, and returns the range of spending on the way. */
  survey(): { least: number; most: number } {
    const { count, trip: { start, goal, meter } } = this.pass;
    this.#most.fill(-1);
    this.#most[goal] = 0;
    this.#least[goal] = 0;
    let surveyed = 0;
    for (let end = count; end > 1; end -= CELLS_A_CALL) {
      surveyed += this.#passBack(Math.max(1, end - CELLS_A_CALL), end);
    }
    meter(surveyed);
    return { least: this.#least[start], most: this.#most[start] };
  }

  /** Hands each range in a stretch of the order to the cells from which a cheapest route comes. Returns how many. */
  #passBack(first: number, end: number): number {
    const { cost, order, hand, tariff: { free, spending }, trip: { board } } = this.pass;
    const { free: { 0: f0, 1: f1, 2: f2, 3: f3 }, onto, others } = hand;
    const { 0: s0, 1: s1, 2: s2, 3: s3, 4: s4, 5: s5, 6: s6, 7: s7 } = hand.spending;
    const { terrain } = board;
    const least = this.#least;
    const most = this.#most;
    let surveyed = 0;
    for (let at = end - 1; at >= first; at--) {
      const cell = order[at];
      const high = most[cell];
      if (high < 0) continue;
      const low = least[cell];
      const beforeFree = cost[cell] - free;
      const beforeSpending = cost[cell] - spending;
      if (terrain[cell] === GROUND) {
        if (cost[(cell - f0) | 0] === beforeFree) widen(least, most, cell - f0, low, high);
        if (cost[(cell - f1) | 0] === beforeFree) widen(least, most, cell - f1, low, high);
        if (cost[(cell - f2) | 0] === beforeFree) widen(least, most, cell - f2, low, high);
        if (cost[(cell - f3) | 0] === beforeFree) widen(least, most, cell - f3, low, high);
      }
      if (terrain[cell] === onto) {
        if (cost[(cell - s0) | 0] === beforeSpending) widen(least, most, cell - s0, low + 1, high + 1);
        if (cost[(cell - s1) | 0] === beforeSpending) widen(least, most, cell - s1, low + 1, high + 1);
        if (cost[(cell - s2) | 0] === beforeSpending) widen(least, most, cell - s2, low + 1, high + 1);
        if (cost[(cell - s3) | 0] === beforeSpending) widen(least, most, cell - s3, low + 1, high + 1);
        if (cost[(cell - s4) | 0] === beforeSpending) widen(least, most, cell - s4, low + 1, high + 1);
        if (cost[(cell - s5) | 0] === beforeSpending) widen(least, most, cell - s5, low + 1, high + 1);
        if (cost[(cell - s6) | 0] === beforeSpending) widen(least, most, cell - s6, low + 1, high + 1);
        if (cost[(cell - s7) | 0] === beforeSpending) widen(least, most, cell - s7, low + 1, high + 1);
      }
      for (let index = 0; index < others.length; index++) {
        const { offset, spend } = others[index];
        if (cost[cell - offset] !== (spend === 0 ? beforeFree : beforeSpending)) continue;
        if (board.admits(others[index], cell)) widen(least, most, cell - offset, low + spend, high + spend);
      }
      surveyed++;
    }
    return surveyed;
  }

  /**
   * A cheapest route within a budget, which the survey's `least` must allow. Each move keeps the goal affordable
   * and aims for the middle of its range, where gaps are rarest.
   */
  pick(budget: number): Int32Array {
    const { cost, tariff: { free, spending }, trip: { board, start, goal } } = this.pass;
    const { rules } = board;
    const least = this.#least;
    const most = this.#most;
    // The route that spends least is the longest.
    const route = new Int32Array((cost[goal] - (spending - free) * least[start]) / free + 1).fill(start, 0, 1);
    let length = 1;
    for (let cell = start, left = budget; cell !== goal; length++) {
      let best = rules[0];
      let bestMargin = -Infinity;
      for (let index = 0; index < rules.length; index++) {
        const rule = rules[index];
        const next = cell + rule.offset;
        const kept = left - rule.spend;
        if (most[next] < 0 || least[next] > kept) continue;
        if (cost[next] !== cost[cell] + (rule.spend === 0 ? free : spending)) continue;
        const margin = Math.min(kept - least[next], most[next] - kept);
        if (margin <= bestMargin || !board.admits(rule, next)) continue;
        best = rule;
        bestMargin = margin;
      }
      cell += best.offset;
      left -= best.spend;
      route[length] = cell;
    }
    return route.subarray(0, length);
  }
}

function widen(least: Int32Array, most: Int32Array, cell: number, low: number, high: number): void {
  if (most[cell] < 0 || low < least[cell]) least[cell] = low;
  if (high > most[cell]) most[cell] = high;
}
