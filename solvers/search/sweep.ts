/**
 * BFS over (cell, budget left) that enters a cell again only with more left than ever before: arriving later with no
 * more cannot help. It needs nothing of the moves. O(cells × budget) time at worst, and O(cells) memory.
 */
import { type Board, passes, type Rule, WALL } from "./board.ts";
import { type Hand, toHand } from "./hand.ts";
import type { Meter } from "./meter.ts";

/** Whether a state, reached in so many moves, could still lead to a route worth having. */
export type Promising = (cell: number, left: number, moves: number) => boolean;

export interface SweepOptions {
  readonly rules: readonly Rule[];
  readonly starts: readonly number[];
  readonly budget: number;
  /** How many past states to hold for tracing a route. */
  readonly history?: number;
  readonly meter: Meter;
}

const STATES_A_CALL = 1024;
const CLOSED = 2 ** 30 - 1;

export class Sweep {
  /** The moves made so far, and the states entered. */
  moves = 0;
  entered = 0;
  /** Level after level, pairs of (cell, budget left), and then (-1, the level's length). */
  #states = new Int32Array(1 << 12);
  /** The newest level is states[head..tail). */
  #head = 0;
  #tail = 0;
  /** One more than the most budget left on any arrival so far, so 0 if there was none. */
  readonly #marks: Int32Array;
  readonly #landings: Uint8Array;
  readonly #hand: Hand;
  #promising: Promising | undefined;

  constructor(readonly board: Board, readonly options: SweepOptions) {
    this.#hand = toHand(options.rules);
    // Mirrored moves may land anywhere inside, so one plane of marks will do.
    this.#landings = this.#hand.isMirrored ? board.terrain : board.landings();
    this.#marks = new Int32Array(this.#landings.length);
  }

  /** Goes back to the first level. From then on, states that are not promising are dropped. */
  begin(promising?: Promising): this {
    const { starts, budget } = this.options;
    const marks = this.#marks;
    const landings = this.#landings;
    const open = this.#hand.isMirrored ? WALL : 0;
    for (let mark = 0; mark < marks.length; mark++) marks[mark] = ((open - landings[mark]) >> 31) & CLOSED;
    this.#promising = promising;
    this.moves = 0;
    this.entered = 0;
    this.#head = 0;
    this.#tail = 0;
    this.#reserve(2 * starts.length + 2);
    for (const cell of starts) this.#tail = enter(marks, this.#states, this.#tail, cell, 0, budget);
    return this;
  }

  /** Advances until the ground cell `to` is entered or `limit` moves are made. Returns the moves to `to`, or -1. */
  reach(to: number, limit = Infinity): number {
    while (this.#marks[to] === 0 && this.moves < limit && this.#head < this.#tail) {
      const before = this.entered;
      this.#run(to, limit);
      this.options.meter(this.entered - before);
    }
    return this.#marks[to] === 0 ? -1 : this.moves;
  }

  /** Makes one more move from every state of the newest level. False if that enters nothing. */
  advance(): boolean {
    this.#run(0, this.moves + 1);
    return this.#head < this.#tail;
  }

  /**
   * Adds at least one level. Each is read backwards, so that of two arrivals at a cell the later and better goes
   * first, and the other enters nothing.
   */
  #run(to: number, limit: number): void {
    const { free: { 0: f0, 1: f1, 2: f2, 3: f3 }, spending, hasEight, onto, others, isMirrored } = this.#hand;
    const { 0: s0, 1: s1, 2: s2, 3: s3, 4: s4, 5: s5, 6: s6, 7: s7 } = spending;
    const plane = Math.imul(onto, this.board.terrain.length);
    const hasOthers = others.length > 0;
    const breadth = this.options.rules.length;
    this.#reserve(breadth * (this.#tail - this.#head) + 4);
    const states = this.#states;
    const marks = this.#marks;
    const promising = this.#promising;
    let head = this.#head;
    let tail = this.#tail;
    let { moves } = this;
    let entered = 0;
    do {
      const end = tail;
      states[tail++] = -1;
      states[tail++] = end - head;
      if (isMirrored) tail = this.#enterMirrored(tail, head, end);
      for (let at = (end - 2) | 0, first = isMirrored ? end : head; at >= first; at = (at - 2) | 0) {
        const cell = states[at];
        const left = states[at + 1];

        tail = enter(marks, states, tail, (cell + f0) | 0, 0, left);
        tail = enter(marks, states, tail, (cell + f1) | 0, 0, left);
        tail = enter(marks, states, tail, (cell + f2) | 0, 0, left);
        tail = enter(marks, states, tail, (cell + f3) | 0, 0, left);

        if (left === 0) continue;
        const mark = (cell + plane) | 0;
        const kept = (left - 1) | 0;
        tail = enter(marks, states, tail, (mark + s0) | 0, plane, kept);
        tail = enter(marks, states, tail, (mark + s1) | 0, plane, kept);
        tail = enter(marks, states, tail, (mark + s2) | 0, plane, kept);
        tail = enter(marks, states, tail, (mark + s3) | 0, plane, kept);
        if (!hasEight) continue;
        tail = enter(marks, states, tail, (mark + s4) | 0, plane, kept);
        tail = enter(marks, states, tail, (mark + s5) | 0, plane, kept);
        tail = enter(marks, states, tail, (mark + s6) | 0, plane, kept);
        tail = enter(marks, states, tail, (mark + s7) | 0, plane, kept);
      }
      if (hasOthers) tail = this.#enterOthers(tail, head, end);
      head = end + 2;
      entered += (tail - head) >> 1;
      moves++;
      if (promising) tail = keepPromising(promising, states, head, tail, moves);
      if (tail + breadth * (tail - head) + 4 > states.length) break;
    } while (marks[to] === 0 && head < tail && moves < limit && entered < STATES_A_CALL);
    this.#head = head;
    this.#tail = tail;
    this.moves = moves;
    this.entered += entered;
  }

  /** What a move spends is the terrain that it lands on, which halves the tests. */
  #enterMirrored(tail: number, head: number, end: number): number {
    const { terrain } = this.board;
    const { 0: f0, 1: f1, 2: f2, 3: f3 } = this.#hand.free;
    const marks = this.#marks;
    const states = this.#states;
    for (let at = (end - 2) | 0; at >= head; at = (at - 2) | 0) {
      const cell = states[at];
      const left = states[at + 1];
      tail = enter(marks, states, tail, (cell + f0) | 0, 0, (left - terrain[(cell + f0) | 0]) | 0);
      tail = enter(marks, states, tail, (cell + f1) | 0, 0, (left - terrain[(cell + f1) | 0]) | 0);
      tail = enter(marks, states, tail, (cell + f2) | 0, 0, (left - terrain[(cell + f2) | 0]) | 0);
      tail = enter(marks, states, tail, (cell + f3) | 0, 0, (left - terrain[(cell + f3) | 0]) | 0);
    }
    return tail;
  }

  #enterOthers(tail: number, head: number, end: number): number {
    const { terrain } = this.board;
    const { others } = this.#hand;
    const marks = this.#marks;
    const states = this.#states;
    for (let index = 0; index < others.length; index++) {
      const { offset, spend, onto, guards } = others[index];
      const plane = Math.imul(onto, terrain.length);
      for (let at = end - 2; at >= head; at -= 2) {
        const mark = states[at] + offset + plane;
        const kept = states[at + 1] - spend;
        if (marks[mark] <= kept && passes(terrain, guards, states[at])) {
          tail = enter(marks, states, tail, mark, plane, kept);
        }
      }
    }
    return tail;
  }

  /** Calls `visit` for each state of the newest level. */
  forEachState(visit: (cell: number, left: number) => void): void {
    for (let at = this.#head; at < this.#tail; at += 2) visit(this.#states[at], this.#states[at + 1]);
  }

  /**
   * The cells from `to`, just reached, back to a start, by a route that spends least. No parent is stored: any state
   * of the level before will do that is one move away and had enough left. Where the history runs out, it sweeps
   * again up to that point.
   */
  trace(to: number): Int32Array {
    const route = new Int32Array(this.moves + 1).fill(to, 0, 1);
    const byOffset = Map.groupBy(this.options.rules, ({ offset }) => offset);
    const { terrain } = this.board;
    let left = this.#marks[to] - 1;
    for (let length = 1, end = this.#head - 2; length < route.length; length++) {
      if (end < 0 || end < this.#states[end + 1]) {
        this.begin(this.#promising).reach(to, route.length - length);
        end = this.#head - 2;
      }
      const states = this.#states;
      const cell = route[length - 1];
      let at = end - states[end + 1];
      end = at - 2;
      const leadsOn = ({ spend, onto, guards }: Rule): boolean =>
        states[at + 1] >= left + spend && terrain[cell] === onto && passes(terrain, guards, states[at]);
      while (states[at + 1] < left || !byOffset.get(cell - states[at])?.some(leadsOn)) at += 2;
      route[length] = states[at];
      left = states[at + 1];
    }
    return route;
  }

  /** Leaves room after the newest level, dropping the states that the history need not hold. */
  #reserve(room: number): void {
    const states = this.#states;
    if (this.#tail + room <= states.length) return;
    const dropped = Math.max(0, this.#head - 2 * (this.options.history ?? 0));
    const wanted = this.#tail - dropped + room;
    if (1.5 * wanted > states.length) this.#states = new Int32Array(2 * wanted);
    this.#states.set(states.subarray(dropped, this.#tail));
    this.#head -= dropped;
    this.#tail -= dropped;
  }
}

function enter(marks: Int32Array, states: Int32Array, tail: number, mark: number, plane: number, left: number): number {
  if (marks[mark] > left) return tail;
  marks[mark] = (left + 1) | 0;
  states[tail] = mark - plane;
  states[(tail + 1) | 0] = left;
  return (tail + 2) | 0;
}

/** Returns the level's new end. */
function keepPromising(promising: Promising, states: Int32Array, head: number, tail: number, moves: number): number {
  let kept = head;
  for (let at = head; at < tail; at += 2) {
    if (!promising(states[at], states[at + 1], moves)) continue;
    states[kept++] = states[at];
    states[kept++] = states[at + 1];
  }
  return kept;
}
