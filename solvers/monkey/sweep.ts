/**
 * BFS over (cell, jumps left) that enters a cell again only with more jumps left than ever before:
 * arriving later with no more jumps cannot help. O(cells × K) time at worst, and O(cells) memory.
 */
import { type Board, jumpsBetween } from "./board.ts";

/** Whether a state, reached in so many moves, could still lead to a route worth having. */
export type Promising = (cell: number, left: number, moves: number) => boolean;

export interface SweepOptions {
  readonly promising?: Promising;
  /** How many past states to hold for tracing a route. */
  readonly history?: number;
}

export class Sweep {
  /** The moves made so far, and the states entered. */
  moves = 0;
  entered = 0;
  /** Pairs of (cell, jumps left), level after level. Within a level, jumps left never rise. */
  states = new Int32Array(1 << 12);
  /** The newest level is states[head..tail). */
  head = 0;
  tail = 2;
  /** One more than the most jumps left on any arrival so far: 0 if none, and 2³¹ − 1 if blocked. */
  readonly #best: Int32Array;

  constructor(readonly board: Board, readonly from: number, readonly options: SweepOptions = {}) {
    const { blocked, jumps } = board;
    const best = this.#best = new Int32Array(blocked.length);
    for (let cell = 0; cell < blocked.length; cell++) best[cell] = -blocked[cell] >>> 1;
    best[from] = jumps + 1;
    this.states.set([from, jumps]);
  }

  /** Advances until `to` is entered, and returns the moves that takes, or -1. */
  reach(to: number): number {
    while (this.#best[to] === 0) if (!this.advance()) return -1;
    return this.moves;
  }

  /** Makes one more move from every state of the newest level. False if that enters nothing. */
  advance(): boolean {
    this.#makeRoom();
    const { states, tail: end } = this, best = this.#best, { stride } = this.board;
    let tail = end;
    // Steps and jumps are merged by the jumps they leave, so no cell is entered twice in a level.
    for (let stepped = this.head, jumped = this.head; jumped < end;) {
      const left = states[jumped + 1] - 1;
      for (; stepped < end && states[stepped + 1] >= left; stepped += 2) {
        const cell = states[stepped], kept = states[stepped + 1];
        tail = enter(best, states, tail, cell - stride | 0, kept);
        tail = enter(best, states, tail, cell - 1 | 0, kept);
        tail = enter(best, states, tail, cell + 1 | 0, kept);
        tail = enter(best, states, tail, cell + stride | 0, kept);
      }
      if (left < 0) break;
      for (; jumped < end && states[jumped + 1] > left; jumped += 2) {
        const above = states[jumped] - stride, below = states[jumped] + stride;
        tail = enter(best, states, tail, above - stride - 1 | 0, left);
        tail = enter(best, states, tail, above - stride + 1 | 0, left);
        tail = enter(best, states, tail, above - 2 | 0, left);
        tail = enter(best, states, tail, above + 2 | 0, left);
        tail = enter(best, states, tail, below - 2 | 0, left);
        tail = enter(best, states, tail, below + 2 | 0, left);
        tail = enter(best, states, tail, below + stride - 1 | 0, left);
        tail = enter(best, states, tail, below + stride + 1 | 0, left);
      }
    }
    this.head = end, this.tail = tail, this.moves++, this.entered += tail - end >> 1;
    this.board.meter(tail - end >> 1);
    if (this.options.promising) this.#prune(this.options.promising);
    return this.tail > end;
  }

  /**
   * The cells from `to`, just reached, back to where the sweep began. A state's parent is the
   * latest state before it that is one move away and had the right jumps left, so none is stored.
   * Where the history runs out, a fresh sweep up to that point supplies more.
   */
  trace(to: number): Int32Array {
    const route = new Int32Array(this.moves + 1).fill(to, 0, 1);
    let cell = to, left = this.#best[to] - 1;
    for (let { states, head, moves } = this; moves > 0;) {
      for (let at = head - 2; at >= 0 && moves > 0; at -= 2) {
        const spent = states[at + 1] - left;
        if (spent >>> 1 !== 0 || Math.abs(states[at] - cell) > 2 * this.board.stride + 1) continue;
        if (jumpsBetween(this.board, states[at], cell) !== spent) continue;
        cell = states[at], left += spent, moves--;
        route[this.moves - moves] = cell;
      }
      if (moves === 0) break;
      const again = new Sweep(this.board, this.from, this.options);
      while (again.moves < moves) again.advance();
      ({ states, head } = again);
    }
    return route;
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
    const dropped = Math.max(0, head - 2 * (this.options.history ?? 0));
    const wanted = tail - dropped + room;
    if (1.5 * wanted > states.length) this.states = new Int32Array(2 * wanted);
    this.states.set(states.subarray(dropped, tail));
    this.head -= dropped, this.tail -= dropped;
  }
}

function enter(best: Int32Array, states: Int32Array, tail: number, cell: number, left: number): number {
  if (best[cell] > left) return tail;
  best[cell] = left + 1;
  states[tail] = cell, states[tail + 1] = left;
  return tail + 2 | 0;
}
