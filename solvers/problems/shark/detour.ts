/** BFS for the meals that bigger fish stand in the way of. O(cells), and at most 14 times a hunt. */
import type { Target } from "./nearest.ts";
import { clear, has, LAYERS, MARKS, OPEN, PREY, type Sea } from "./sea.ts";

export class Detour {
  /** The first `count` entries are the cells that the last search entered, nearest first. */
  readonly #queue: Int32Array;
  count = 0;

  constructor(readonly sea: Sea) {
    this.#queue = new Int32Array(sea.grid.cells.length);
  }

  /** Moves `target` from the shark's cell to the nearest prey that it can swim to, if there is any. */
  aim(from: number, target: Target): boolean {
    const { bits, span } = this.sea;
    const stride = span << 5;
    const queue = this.#queue;
    for (let at = 0; at < bits.length; at += LAYERS) bits[at + MARKS] = bits[at + OPEN];
    let tail = enter(bits, queue, 0, from);
    let prey = Infinity;
    let distance = -1;
    for (let head = 0; head < tail && prey === Infinity; distance++) {
      for (const end = tail; head < end; head++) {
        const cell = queue[head];
        if (has(bits, PREY, cell)) prey = Math.min(prey, cell);
        tail = enter(bits, queue, tail, (cell - stride) | 0);
        tail = enter(bits, queue, tail, (cell - 1) | 0);
        tail = enter(bits, queue, tail, (cell + 1) | 0);
        tail = enter(bits, queue, tail, (cell + stride) | 0);
      }
      this.count = head;
    }
    if (prey === Infinity) return false;
    target.cell = prey;
    target.row = (prey / stride) | 0;
    target.distance = distance;
    return true;
  }

  /** The cells of the swim just found. A cell's latest neighbour in the queue is one step nearer. */
  trace(to: number): number[] {
    const stride = this.sea.span << 5;
    const cells = [to];
    for (let at = this.count - 1, cell = to; at >= 0; at--) {
      const gap = Math.abs(this.#queue[at] - cell);
      if (gap === 1 || gap === stride) cells.push(cell = this.#queue[at]);
    }
    return cells.reverse();
  }
}

function enter(bits: Int32Array, queue: Int32Array, tail: number, cell: number): number {
  if (!has(bits, MARKS, cell)) return tail;
  clear(bits, MARKS, cell);
  queue[tail] = cell;
  return (tail + 1) | 0;
}
