/**
 * Cheapest routes from the start when jumps are unlimited but cost more than steps. O(cells).
 *
 * With only two costs, Dijkstra's heap is not needed. Cells join one list in order of cost, and two
 * cursors follow it, one making steps and one making jumps. Whichever offers the lower cost goes
 * next, so the first offer that a cell gets is its best.
 */
import type { Board } from "./board.ts";

/** What one move costs. Whole numbers, with 0 < step ≤ jump, so that sums stay exact. */
export interface Tariff {
  readonly step: number;
  readonly jump: number;
}

/** A tariff under which one jump fewer outweighs any number of steps. */
export function prohibitive({ area }: Board): Tariff {
  return { step: 1, jump: area };
}

export class Spread {
  /** The least cost of each cell, or Infinity where the spread did not come. */
  readonly cost: Float64Array;
  /** The first `count` entries are the cells reached, cheapest first. */
  readonly order: Int32Array;
  count = 0;
  tariff: Tariff = { step: 1, jump: 1 };
  readonly #closed: Uint8Array;
  /** The two cursors. */
  #stepped = 0;
  #jumped = 0;

  constructor(readonly board: Board) {
    this.cost = new Float64Array(board.blocked.length);
    this.order = new Int32Array(board.area);
    this.#closed = new Uint8Array(board.blocked.length);
  }

  /** Spreads until the goal is reached, and returns its cost: Infinity if it never is. */
  run(tariff: Tariff): number {
    const { cost, order, board: { blocked, start, goal, meter } } = this;
    this.#closed.set(blocked);
    cost.fill(Infinity);
    order[0] = start;
    this.#closed[start] = 1;
    cost[start] = 0;
    this.tariff = tariff;
    this.count = 1;
    this.#stepped = this.#jumped = 0;
    while (this.#jumped < this.count && cost[goal] === Infinity) this.#advance();
    meter(this.count);
    return cost[goal];
  }

  /** Adds every cell at the next cost. Small functions, here and below, are compiled soonest. */
  #advance(): void {
    const { cost, order, count: known, tariff: { step, jump } } = this;
    const byJump = cost[order[this.#jumped]] + jump;
    const byStep = this.#stepped < known ? cost[order[this.#stepped]] + step : byJump;
    const now = Math.min(byStep, byJump);
    if (byStep === now) this.#stepFrom(now - step, known);
    if (byJump === now) this.#jumpFrom(now - jump, known);
    for (let at = known; at < this.count; at++) cost[order[at]] = now;
  }

  #stepFrom(paid: number, known: number): void {
    const { cost, order, board: { stride } } = this;
    const closed = this.#closed;
    let { count } = this;
    let at = this.#stepped;
    for (; at < known && cost[order[at]] === paid; at++) {
      const cell = order[at];
      count = add(closed, order, count, (cell - stride) | 0);
      count = add(closed, order, count, (cell - 1) | 0);
      count = add(closed, order, count, (cell + 1) | 0);
      count = add(closed, order, count, (cell + stride) | 0);
    }
    this.count = count;
    this.#stepped = at;
  }

  #jumpFrom(paid: number, known: number): void {
    const { cost, order, board: { stride } } = this;
    const closed = this.#closed;
    let { count } = this;
    let at = this.#jumped;
    for (; at < known && cost[order[at]] === paid; at++) {
      const above = (order[at] - stride) | 0;
      const below = (order[at] + stride) | 0;
      count = add(closed, order, count, (above - stride - 1) | 0);
      count = add(closed, order, count, (above - stride + 1) | 0);
      count = add(closed, order, count, (above - 2) | 0);
      count = add(closed, order, count, (above + 2) | 0);
      count = add(closed, order, count, (below - 2) | 0);
      count = add(closed, order, count, (below + 2) | 0);
      count = add(closed, order, count, (below + stride - 1) | 0);
      count = add(closed, order, count, (below + stride + 1) | 0);
    }
    this.count = count;
    this.#jumped = at;
  }
}

/** `| 0` spares V8 an overflow check, here and where the moves are written out one by one. */
function add(closed: Uint8Array, order: Int32Array, count: number, cell: number): number {
  if (closed[cell] !== 0) return count;
  order[count] = cell;
  closed[cell] = 1;
  return (count + 1) | 0;
}
