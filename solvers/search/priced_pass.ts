/**
 * The cheapest routes from one cell when the budget is unlimited, but a move that spends costs more than a free one.
 * Among routes of one cost, those that spend least win. It needs nothing of the moves. O(cells).
 *
 * With only two costs, Dijkstra's heap is not needed. Cells join one list in bands of equal cost and spending, and two
 * cursors follow it, one making free moves and one spending. Whichever makes the better offer goes next, so the first
 * offer that a cell gets is its best.
 */
import { type Board, type Link, passes } from "./board.ts";
import type { Meter } from "./meter.ts";
import { scratch } from "./scratch.ts";
import { unroll, type UnrolledLinks } from "./unrolled.ts";

/** What one move costs. Whole numbers, with 0 < free ≤ spending, so that sums stay exact. */
export interface Weights {
  readonly free: number;
  readonly spending: number;
}

/** Weights under which spending 1 less outweighs any number of free moves. */
export function prohibitive({ area }: Board): Weights {
  return { free: 1, spending: area };
}

/** Returning this often lets V8 compile the hot loop sooner and better than it does a running one. */
const CELLS_A_CALL = 1024;
const costBuffer = scratch();
const listBuffer = scratch();

/** It is good until the next is made. */
export class PricedPass {
  /** Each cell's band, or 0 where the pass did not come. */
  readonly bandOf: Int32Array;
  /** By band: the cost, and the least spending at that cost. Band 0 costs Infinity. */
  readonly costs: Float64Array;
  readonly spent: Int32Array;
  /** The cells reached, best first. Band n is order[ends[n - 1]..ends[n]). */
  readonly #order: Int32Array;
  readonly #ends: Int32Array;
  /** 0 for a cell that is still to be reached. */
  readonly #marks: Uint8Array;
  readonly #unrolled: UnrolledLinks;
  weights: Weights = { free: 1, spending: 1 };
  /** The newest band, and the next for each cursor. */
  #newest = 0;
  #freeAt = 0;
  #spendingAt = 0;

  constructor(readonly board: Board, links: readonly Link[], readonly from: number, readonly meter: Meter) {
    const { length } = board.terrain;
    const bands = board.area + 2;
    const lists = listBuffer(4 * (length + 3 * bands));
    this.bandOf = new Int32Array(lists, 0, length);
    this.spent = new Int32Array(lists, 4 * length, bands);
    this.#order = new Int32Array(lists, 4 * (length + bands), bands);
    this.#ends = new Int32Array(lists, 4 * (length + 2 * bands), bands);
    this.costs = new Float64Array(costBuffer(8 * bands), 0, bands);
    this.#marks = new Uint8Array((1 + board.mostTerrain) * length);
    this.#unrolled = unroll(links);
  }

  /** Spreads until it reaches `to`, or `isEnough`. Returns the cost of `to`: Infinity if it was not reached. */
  run(weights: Weights, to: number, isEnough = (): boolean => false): number {
    const { bandOf, costs, spent, from } = this;
    this.board.markLandings(this.#marks);
    this.#marks[from] = 1;
    this.#order[0] = from;
    bandOf.fill(0);
    bandOf[from] = 1;
    costs.set([Infinity, 0]);
    spent.set([0, 0]);
    this.#ends.set([0, 1]);
    this.weights = weights;
    this.#newest = 1;
    this.#freeAt = 1;
    this.#spendingAt = 1;
    while (bandOf[to] === 0 && !this.isOver && !isEnough()) this.#advance();
    this.meter(this.count);
    return costs[bandOf[to]];
  }

  /** Whether all that can be reached has been. */
  get isOver(): boolean {
    return this.#spendingAt > this.#newest;
  }

  /** The number of cells reached. */
  get count(): number {
    return this.#ends[this.#newest];
  }

  /** No cell still to be reached costs less. */
  get horizon(): number {
    return this.costs[this.#newest];
  }

  /** Whether the cheapest route to every cell still to be reached spends more than a budget. */
  isPast(budget: number): boolean {
    for (let band = this.#spendingAt; band <= this.#newest; band++) if (this.spent[band] <= budget) return false;
    return true;
  }

  /** Adds the next few bands. */
  #advance(): void {
    const { bandOf, costs, spent, weights: { free, spending }, board: { terrain } } = this;
    const { free: { 0: f0, 1: f1, 2: f2, 3: f3 }, onto, hasEight, others } = this.#unrolled;
    const { 0: s0, 1: s1, 2: s2, 3: s3, 4: s4, 5: s5, 6: s6, 7: s7 } = this.#unrolled.spending;
    const plane = Math.imul(onto, terrain.length);
    const hasOthers = others.length > 0;
    const marks = this.#marks;
    const order = this.#order;
    const ends = this.#ends;
    let newest = this.#newest;
    let freeAt = this.#freeAt;
    let spendingAt = this.#spendingAt;
    let count = ends[newest];
    for (const enough = count + CELLS_A_CALL; count < enough && spendingAt <= newest;) {
      const known = count;
      // Below 0 if the free cursor's offer is better, and 0 if the two offers belong to one band.
      const lead = freeAt > newest
        ? 1
        : costs[freeAt] + free - costs[spendingAt] - spending || spent[freeAt] - spent[spendingAt] - 1;
      const cost = lead <= 0 ? costs[freeAt] + free : costs[spendingAt] + spending;
      const least = lead <= 0 ? spent[freeAt] : spent[spendingAt] + 1;
      if (lead <= 0) {
        for (let at = ends[freeAt - 1], end = ends[freeAt]; at < end; at++) {
          const cell = order[at];
          count = add(marks, order, count, (cell + f0) | 0, 0);
          count = add(marks, order, count, (cell + f1) | 0, 0);
          count = add(marks, order, count, (cell + f2) | 0, 0);
          count = add(marks, order, count, (cell + f3) | 0, 0);
        }
        if (hasOthers) count = this.#addOthers(count, freeAt, 0);
        freeAt++;
      }
      if (lead >= 0) {
        for (let at = ends[spendingAt - 1], end = ends[spendingAt]; at < end; at++) {
          const mark = (order[at] + plane) | 0;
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
        if (hasOthers) count = this.#addOthers(count, spendingAt, 1);
        spendingAt++;
      }
      if (count === known) continue;
      newest++;
      costs[newest] = cost;
      spent[newest] = least;
      ends[newest] = count;
      for (let at = known; at < count; at++) bandOf[order[at]] = newest;
    }
    this.#newest = newest;
    this.#freeAt = freeAt;
    this.#spendingAt = spendingAt;
  }

  #addOthers(count: number, band: number, spending: number): number {
    const { terrain } = this.board;
    const { others } = this.#unrolled;
    const marks = this.#marks;
    const order = this.#order;
    for (let index = 0; index < others.length; index++) {
      const { offset, spend, onto, guards } = others[index];
      if (spend !== spending) continue;
      const plane = Math.imul(onto, terrain.length);
      for (let at = this.#ends[band - 1], end = this.#ends[band]; at < end; at++) {
        const mark = order[at] + offset + plane;
        if (marks[mark] === 0 && passes(terrain, guards, order[at])) count = add(marks, order, count, mark, plane);
      }
    }
    return count;
  }
}

/** `| 0` spares V8 an overflow check. */
function add(marks: Uint8Array, order: Int32Array, count: number, mark: number, plane: number): number {
  if (marks[mark] !== 0) return count;
  marks[mark] = 1;
  order[count] = mark - plane;
  return (count + 1) | 0;
}
