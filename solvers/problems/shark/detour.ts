/**
 * BFS for the meals that bigger fish stand in the way of. The cells of a word that it enters together also move
 * together. O(cells), and at most 14 times a hunt.
 */
import type { Allocate } from "../../search/scratch.ts";
import { MARKS, OPEN, type Sea } from "./sea.ts";

export class Detour {
  /** Pairs of (word, some of its bits), nearest first. The first `count` lead up to the last search's prey. */
  readonly #queue: Int32Array;
  count = 0;
  distance = 0;

  constructor(readonly sea: Sea, allocate: Allocate) {
    const { length } = sea.grid.cells;
    this.#queue = new Int32Array(allocate(8 * length), 0, 2 * length);
  }

  /** The nearest prey that the shark can swim to, or -1. */
  search(from: number): number {
    const { bits, span, words } = this.sea;
    const queue = this.#queue;
    const marks = MARKS * words;
    bits.copyWithin(marks, OPEN * words, marks);
    let head = 0;
    let tail = enter(bits, queue, 0, marks + (from >> 5), 1 << from);
    for (let distance = 1; head < tail; distance++) {
      for (const end = tail; head < end; head = (head + 2) | 0) {
        const word = queue[head];
        const cells = queue[(head + 1) | 0];

        tail = enter(bits, queue, tail, (word - span) | 0, cells);
        tail = enter(bits, queue, tail, word, (cells << 1) | (cells >>> 1));
        tail = enter(bits, queue, tail, (word + span) | 0, cells);
        if ((cells & 1) !== 0) tail = enter(bits, queue, tail, (word - 1) | 0, 1 << 31);
        if (cells < 0) tail = enter(bits, queue, tail, (word + 1) | 0, 1);
      }
      let met = 0;
      for (let at = head; at < tail; at = (at + 2) | 0) met |= bits[(queue[at] - marks) | 0] & queue[(at + 1) | 0];
      if (met === 0) continue;
      this.count = head >> 1;
      this.distance = distance;
      return this.#firstPrey(head, tail);
    }
    this.count = head >> 1;
    return -1;
  }

  /** The cells of the swim just found. A cell's latest neighbour in the queue is one step nearer. */
  trace(to: number): number[] {
    const { span, words } = this.sea;
    const steps = [-span << 5, -1, 1, span << 5];
    const cells = [to];
    for (let at = 2 * this.count - 2, cell = to; at >= 0; at -= 2) {
      const word = this.#queue[at] - MARKS * words;
      if (Math.abs(word - (cell >> 5)) > span) continue;
      for (let index = 0; index < steps.length; index++) {
        const next = cell + steps[index];
        if (next >> 5 !== word || ((this.#queue[at + 1] >> next) & 1) === 0) continue;
        cell = next;
        cells.push(cell);
        break;
      }
    }
    return cells.reverse();
  }

  /** The prey in a stretch of the queue that wins the tie. */
  #firstPrey(first: number, end: number): number {
    const { sea } = this;
    let winner = -1;
    let least = Infinity;
    for (let at = first; at < end; at += 2) {
      const word = this.#queue[at] - MARKS * sea.words;
      const prey = sea.bits[word] & this.#queue[at + 1];
      if (prey === 0) continue;
      const cell = (word << 5) + 31 - Math.clz32(prey & -prey);
      const rank = sea.rank((word / sea.span) | 0, cell % (sea.span << 5));
      if (rank > least) continue;
      winner = cell;
      least = rank;
    }
    return winner;
  }
}

/** Queues those of a word's `cells` that are still marked. Returns the queue's new end. */
function enter(bits: Int32Array, queue: Int32Array, tail: number, word: number, cells: number): number {
  const fresh = bits[word] & cells;
  if (fresh === 0) return tail;
  bits[word] ^= fresh;
  queue[tail] = word;
  queue[(tail + 1) | 0] = fresh;
  return (tail + 2) | 0;
}
