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

  constructor(readonly board: Board) {
    this.cost = new Float64Array(board.blocked.length);
    this.order = new Int32Array(board.area);
    this.#closed = new Uint8Array(board.blocked.length);
  }

  /** Spreads until the goal is reached, and returns its cost: Infinity if it never is. */
  run(tariff: Tariff): number {
    const { cost, order } = this, closed = this.#closed;
    const { blocked, stride, start, goal } = this.board, { step, jump } = tariff;
    closed.set(blocked);
    cost.fill(Infinity);
    order[0] = start, closed[start] = 1, cost[start] = 0;
    let stepped = 0, jumped = 0, count = 1;
    while (jumped < count && closed[goal] === 0) {
      const known = count;
      const now = Math.min(stepped < known ? cost[order[stepped]] + step : Infinity, cost[order[jumped]] + jump);
      for (; stepped < known && cost[order[stepped]] + step === now; stepped++) {
        const cell = order[stepped];
        count = add(closed, order, count, cell - stride | 0);
        count = add(closed, order, count, cell - 1 | 0);
        count = add(closed, order, count, cell + 1 | 0);
        count = add(closed, order, count, cell + stride | 0);
      }
      for (; jumped < known && cost[order[jumped]] + jump === now; jumped++) {
        const above = order[jumped] - stride | 0, below = order[jumped] + stride | 0;
        count = add(closed, order, count, above - stride - 1 | 0);
        count = add(closed, order, count, above - stride + 1 | 0);
        count = add(closed, order, count, above - 2 | 0);
        count = add(closed, order, count, above + 2 | 0);
        count = add(closed, order, count, below - 2 | 0);
        count = add(closed, order, count, below + 2 | 0);
        count = add(closed, order, count, below + stride - 1 | 0);
        count = add(closed, order, count, below + stride + 1 | 0);
      }
      for (let at = known; at < count; at++) cost[order[at]] = now;
    }
    this.count = count, this.tariff = tariff;
    this.board.meter(count);
    return cost[goal];
  }
}

/** `| 0` spares V8 an overflow check, here and where the moves are written out one by one. */
function add(closed: Uint8Array, order: Int32Array, count: number, cell: number): number {
  if (closed[cell] !== 0) return count;
  order[count] = cell, closed[cell] = 1;
  return count + 1 | 0;
}
