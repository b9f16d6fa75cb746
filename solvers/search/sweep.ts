/**
 * BFS over (cell, jumps left) that enters a cell again only with more jumps left than ever before:
 * arriving later with no more jumps cannot help. O(cells × K) time at worst, and O(cells) memory.
 */
import { type Board, jumpsBetween } from "./board.ts";

/** Whether a state, reached in so many moves, could still lead to a route worth having. */
export type Promising = (cell: number, left: number, moves: number) => boolean;

const STATES_BETWEEN_REPORTS = 1 << 16;

export class Sweep {
  /** The moves made so far, and the states entered. */
  moves = 0;
  entered = 0;
  /** Pairs of (cell, jumps left), level after level. Within a level, jumps left never rise. */
  states = new Int32Array(1 << 12);
  /** The newest level is states[head..tail). */
  head = 0;
  tail = 0;
  /** One more than the most jumps left on any arrival so far: 0 if none, and 2³¹ − 1 if blocked. */
  readonly #best: Int32Array;
  #promising: Promising | undefined;

  /** `history` is how many past states to hold for tracing a route. */
  constructor(readonly board: Board, readonly from: number, readonly history = 0) {
    this.#best = new Int32Array(board.blocked.length);
  }

  /** Goes back to the first level. From then on, states that are not promising are dropped. */
  begin(promising?: Promising): this {
    const best = this.#best;
    const { blocked, jumps } = this.board;
    for (let cell = 0; cell < best.length; cell++) best[cell] = -blocked[cell] >>> 1;
    this.moves = this.entered = this.head = 0;
    this.#promising = promising;
    this.tail = enter(best, this.states, 0, this.from, jumps);
    return this;
  }

  /** Advances until `to` is entered or `limit` moves are made. Returns the moves to `to`, or -1. */
  reach(to: number, limit = Infinity): number {
    const best = this.#best;
    const isOn = (): boolean => best[to] === 0 && this.head < this.tail && this.moves < limit;
    while (isOn()) {
      const reported = this.entered;
      while (isOn() && this.entered < reported + STATES_BETWEEN_REPORTS) this.advance();
      this.board.meter(this.entered - reported);
    }
    return best[to] === 0 ? -1 : this.moves;
  }

  /** Makes one more move from every state of the newest level. False if that enters nothing. */
  advance(): boolean {
    if (this.tail + 12 * (this.tail - this.head) > this.states.length) this.#makeRoom();
    const { states, tail: end } = this;
    const best = this.#best;
    const { stride } = this.board;
    let tail = end;
    // Steps and jumps are merged by the jumps they leave, so no cell is entered twice in a level.
    for (let stepped = this.head, jumped = this.head; jumped < end;) {
      const left = states[jumped + 1] - 1;
      for (; stepped < end && states[stepped + 1] >= left; stepped += 2) {
        const cell = states[stepped];
        const kept = states[stepped + 1];
        tail = enter(best, states, tail, (cell - stride) | 0, kept);
        tail = enter(best, states, tail, (cell - 1) | 0, kept);
        tail = enter(best, states, tail, (cell + 1) | 0, kept);
        tail = enter(best, states, tail, (cell + stride) | 0, kept);
      }
      if (left < 0) break;
      for (; jumped < end && states[jumped + 1] > left; jumped += 2) {
        const above = states[jumped] - stride;
        const below = states[jumped] + stride;
        tail = enter(best, states, tail, (above - stride - 1) | 0, left);
        tail = enter(best, states, tail, (above - stride + 1) | 0, left);
        tail = enter(best, states, tail, (above - 2) | 0, left);
        tail = enter(best, states, tail, (above + 2) | 0, left);
        tail = enter(best, states, tail, (below - 2) | 0, left);
        tail = enter(best, states, tail, (below + 2) | 0, left);
        tail = enter(best, states, tail, (below + stride - 1) | 0, left);
        tail = enter(best, states, tail, (below + stride + 1) | 0, left);
      }
    }
    this.head = end;
    this.tail = tail;
    this.moves++;
    this.entered += (tail - end) >> 1;
    if (this.#promising) this.#prune(this.#promising);
    return this.tail > end;
  }

  /**
   * The cells from `to`, just reached, back to where the sweep began. A state's parent is the
   * latest state before it that is one move away and had the right jumps left, so none is stored.
   * Where the history runs out, it sweeps again up to that point.
   */
  trace(to: number): Int32Array {
    const route = new Int32Array(this.moves + 1).fill(to, 0, 1);
    const { stride } = this.board;
    for (let cell = to, left = this.#best[to] - 1, length = 1;;) {
      const { states } = this;
      for (let at = this.head - 2; at >= 0 && length < route.length; at -= 2) {
        const spent = jumpsBetween(stride, states[at], cell);
        if (spent >= 0 && states[at + 1] === left + spent) {
          route[length++] = cell = states[at];
          left += spent;
        }
      }
      if (length === route.length) return route;
      this.begin(this.#promising).reach(to, route.length - length);
    }
  }

  #prune(promising: Promising): void {
    const { states, head, tail, moves } = this;
    let kept = head;
    for (let at = head; at < tail; at += 2) {
      if (!promising(states[at], states[at + 1], moves)) continue;
      states[kept++] = states[at];
      states[kept++] = states[at + 1];
    }
    this.tail = kept;
  }

  /** Leaves space for the next level, dropping the states that the history need not hold. */
  #makeRoom(): void {
    const { states, head, tail } = this;
    const room = Math.min(12 * (tail - head), 2 * this.board.area);
    if (tail + room <= states.length) return;
    const dropped = Math.max(0, head - 2 * this.history);
    const wanted = tail - dropped + room;
    if (1.5 * wanted > states.length) this.states = new Int32Array(2 * wanted);
    this.states.set(states.subarray(dropped, tail));
    this.head -= dropped;
    this.tail -= dropped;
  }
}

function enter(best: Int32Array, states: Int32Array, tail: number, cell: number, left: number): number {
  if (best[cell] > left) return tail;
  best[cell] = (left + 1) | 0;
  states[tail] = cell;
  states[tail + 1] = left;
  return (tail + 2) | 0;
}
