/**
 * The cheapest routes from the start when the budget is unlimited, but a move that spends costs more than a free one.
 * It needs nothing of the moves. O(cells).
 *
 * With only two costs, Dijkstra's heap is not needed. Cells join one list in order of cost, and two cursors follow
 * it, one making free moves and one spending. Whichever offers the lower cost goes next, so the first offer that a
 * cell gets is its best.
 */
import { type Board, passes } from "./board.ts";
import { type Hand, toHand } from "./hand.ts";
import { scratch } from "./scratch.ts";
import type { Trip } from "./trip.ts";

/** What one move costs. Whole numbers, with 0 < free ≤ spending, so that sums stay exact. */
export interface Tariff {
  readonly free: number;
  readonly spending: number;
}

/** A tariff under which spending 1 less outweighs any number of free moves. */
export function prohibitive({ area }: Board): Tariff {
  return { free: 1, spending: area };
}

/** Returning this often lets V8 compile the hot loop sooner and better than it does a running one. */
const COSTS_A_CALL = 32;
const costBuffer = scratch();
const orderBuffer = scratch();

export class PricedPass {
  /** The least cost of each cell, or Infinity where the pass did not come. */
  readonly cost: Float64Array;
  /** The first `count` entries are the cells reached, cheapest first. */
  readonly order: Int32Array;
  count = 0;
  tariff: Tariff = { free: 1, spending: 1 };
  readonly hand: Hand;
  /** 0 for a cell that is still to be reached. */
  readonly #marks: Uint8Array;
  readonly #freshMarks: Uint8Array;
  /** The two cursors. */
  #freeAt = 0;
  #spendingAt = 0;

  constructor(readonly trip: Trip) {
    const { board } = trip;
    this.cost = new Float64Array(costBuffer(8 * board.terrain.length), 0, board.terrain.length);
    this.order = new Int32Array(orderBuffer(4 * board.area), 0, board.area);
    this.hand = toHand(board.rules);
    this.#freshMarks = board.landings();
    this.#marks = new Uint8Array(this.#freshMarks.length);
  }

  /** Spreads until the goal is reached, and returns its cost: Infinity if it never is. */
  run(tariff: Tariff): number {
    const { cost, trip: { start, goal, meter } } = this;
    this.#marks.set(this.#freshMarks);
    this.#marks[start] = 1;
    cost.fill(Infinity);
    cost[start] = 0;
    this.order[0] = start;
    this.tariff = tariff;
    this.count = 1;
    this.#freeAt = 0;
    this.#spendingAt = 0;
    while (this.#spendingAt < this.count && cost[goal] === Infinity) this.#advance();
    meter(this.count);
    return cost[goal];
  }

  /** Adds every cell at each of the next few costs. */
  #advance(): void {
    const { cost, order, hand, tariff: { free, spending }, trip: { board: { terrain }, goal } } = this;
    const { free: { 0: f0, 1: f1, 2: f2, 3: f3 }, hasEight, others } = hand;
    const { 0: s0, 1: s1, 2: s2, 3: s3, 4: s4, 5: s5, 6: s6, 7: s7 } = hand.spending;
    const plane = Math.imul(hand.onto, terrain.length);
    const hasOthers = others.length > 0;
    const marks = this.#marks;
    let { count } = this;
    let freeAt = this.#freeAt;
    let spendingAt = this.#spendingAt;
    for (let round = 0; round < COSTS_A_CALL && spendingAt < count && marks[goal] === 0; round++) {
      const known = count;
      const bySpending = cost[order[spendingAt]] + spending;
      const byFree = freeAt < known ? cost[order[freeAt]] + free : bySpending;
      const now = byFree < bySpending ? byFree : bySpending;
      const freeFrom = freeAt;
      const spendingFrom = spendingAt;
      for (const paid = now - free; freeAt < known; freeAt++) {
        const cell = order[freeAt];
        if (cost[cell] !== paid) break;
        count = add(marks, order, count, (cell + f0) | 0, 0);
        count = add(marks, order, count, (cell + f1) | 0, 0);
        count = add(marks, order, count, (cell + f2) | 0, 0);
        count = add(marks, order, count, (cell + f3) | 0, 0);
      }
      for (const paid = now - spending; spendingAt < known; spendingAt++) {
        const cell = order[spendingAt];
        if (cost[cell] !== paid) break;
        const mark = (cell + plane) | 0;
        count = add(marks, order, count, (mark + s0) | 0, plane);
        count = add(marks, order, count, (mark + s1) | 0, plane);
        count = add(marks, order, count, (mark + s2) | 0, plane);
        count = add(marks, order, count, (mark + s3) | 0, plane);

        if (!hasEight) continue;
        count = add(marks, order, count, (mark + s4) | 0, plane);
        count = add(marks, order, count, (mark + s5) | 0, plane);
        count = add(marks, order, count, (mark + s6) | 0, plane);
        count = add(marks, order, count, (mark + s7) | 0, plane);
      }
      if (hasOthers) {
        count = this.#addOthers(count, freeFrom, freeAt, 0);
        count = this.#addOthers(count, spendingFrom, spendingAt, 1);
      }
      for (let at = known; at < count; at++) cost[order[at]] = now;
    }
    this.count = count;
    this.#freeAt = freeAt;
    this.#spendingAt = spendingAt;
  }

  #addOthers(count: number, first: number, end: number, spent: number): number {
    const { order, hand: { others }, trip: { board: { terrain } } } = this;
    const marks = this.#marks;
    for (let index = 0; index < others.length; index++) {
      const { offset, spend, onto, guards } = others[index];
      if (spend !== spent) continue;
      const plane = Math.imul(onto, terrain.length);
      for (let at = first; at < end; at++) {
        const mark = order[at] + offset + plane;
        if (marks[mark] === 0 && passes(terrain, guards, order[at])) count = add(marks, order, count, mark, plane);
      }
    }
    return count;
  }
}

/** `| 0` spares V8 an overflow check, in all the hot loops. */
function add(marks: Uint8Array, order: Int32Array, count: number, mark: number, plane: number): number {
  if (marks[mark] !== 0) return count;
  marks[mark] = 1;
  order[count] = mark - plane;
  return (count + 1) | 0;
}
