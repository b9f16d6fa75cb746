/**
 * Dijkstra's search over a terrain, with or against the moves, which a heuristic makes A*. O(cells × moves).
 *
 * A wavefront crosses a page of memory with each row, and the time goes on those pages. So all that the search knows of
 * a cell is in one word:
 *
 *     1 total (31 bits)                     settled. A wall and the rim are negative too
 *     0 0 0…0           goal cost (8)       not offered yet, as the terrain has it
 *     0 1 offer (21)    goal cost (8)       the low bits of its best offer. All offers to a cell lie close together
 */
import type { Cell } from "../grid/grid.ts";
import { BucketQueue } from "./bucket_queue.ts";
import type { Heuristic } from "./heuristic.ts";
import { GOAL, isClear, type Link, MOST_COST, RIM, type Terrain } from "./terrain.ts";

const SETTLED = 1 << 31;
const OFFERED = 1 << 30;
const OFFER_SHIFT = 9;
/** V8 folds a module's own constants into the code, but loads one that is imported each time. */
const COST_BITS = MOST_COST;
const OWN_BITS = GOAL | MOST_COST;
/** Any more would be taken for the rim. */
export const MOST_TOTAL = (RIM & ~SETTLED) - 1;

/** Returning this often lets V8 compile the hot loop sooner and better than it does a running one. */
const MOVES_A_CALL = 4096;

export interface DijkstraOptions {
  readonly sources: readonly Cell[];
  /** Whether it goes against the moves, and so finds the costs to its sources. */
  readonly isBackwards?: boolean;
  /** Dearer routes are not wanted. */
  readonly limit?: number;
  /** Only for one source. */
  readonly heuristic?: Heuristic;
}

export class Dijkstra {
  readonly isBackwards: boolean;
  readonly sources: ReadonlySet<number>;
  readonly limit: number;
  /** Whether it stopped at the limit. */
  hasPassedLimit = false;
  /** No cell outside these two was settled. */
  first: number;
  last = 0;
  readonly words: Int32Array;
  /** One more than the index of the move of a cell's best offer, wherever that move may have cost nothing. */
  readonly freeArrivals: Uint16Array;
  /** The cheapest cell found that is a GOAL, or -1. */
  goal = -1;
  readonly #queue: BucketQueue;
  readonly #heuristic: Heuristic | undefined;
  /** By move, as the search makes it. */
  readonly #offsets: Int32Array;
  readonly #weights: Int32Array;
  readonly #hasGuards: boolean;
  readonly #isEven: boolean;

  constructor(
    readonly terrain: Terrain,
    { sources, isBackwards = false, limit = Infinity, heuristic }: DijkstraOptions,
  ) {
    const { links, cells } = terrain;
    this.isBackwards = isBackwards;
    this.sources = new Set(sources.map((cell) => terrain.place(cell)));
    this.limit = Math.min(limit, MOST_TOTAL) | 0;
    this.first = cells.length;
    this.words = new Int32Array(cells);
    this.freeArrivals = new Uint16Array(terrain.leastCost === 0 ? cells.length : 0);
    this.#heuristic = heuristic;
    this.#offsets = new Int32Array(Math.max(4, links.length));
    this.#offsets.set(links.map(({ offset }) => isBackwards ? -offset : offset));
    this.#weights = Int32Array.from(links, ({ weight }) => weight);
    this.#hasGuards = links.some(({ guards }) => guards.length > 0);
    this.#isEven = heuristic === undefined && areEven(links);
    const dearestMove = MOST_COST * this.#weights.reduce((most, weight) => Math.max(most, weight), 0);
    const firstKey = heuristic?.at(sources[0].row, sources[0].col) ?? 0;
    this.#queue = new BucketQueue(2 * dearestMove, firstKey);
    this.#queue.reserve(this.sources.size);
    for (const place of this.sources) {
      // A route may begin on a wall, but not end on one.
      if (cells[place] < 0 && isBackwards) continue;
      const cost = Math.max(0, cells[place]);
      this.words[place] = this.#isEven ? SETTLED : OFFERED | cost;
      this.#queue.push(place, this.#isEven && isBackwards ? cost * links[0].weight : firstKey);
    }
  }

  /** Settles all that are in range, or enough to be sure of the `goal`. */
  run(): void {
    const count = Math.ceil(MOVES_A_CALL / (this.#offsets.length + 1));
    while (this.#queue.size > 0 && (this.#isEven || this.goal < 0)) {
      this.#queue.reserve(count * this.#offsets.length);
      if (this.#isEven) this.#settleEvenly(count);
      else this.#settle(count);
    }
  }

  /** The least cost of a cell that was settled, or -1. */
  totalAt(place: number): number {
    const word = this.words[place];
    return word < RIM ? word & ~SETTLED : -1;
  }

  #settle(count: number): void {
    const { words, freeArrivals, isBackwards, limit, terrain: { cells, links, stride, origin } } = this;
    const queue = this.#queue;
    const offsets = this.#offsets;
    const weights = this.#weights;
    const hasGuards = this.#hasGuards;
    const heuristic = this.#heuristic;
    const hasFreeCells = freeArrivals.length > 0;
    let { first, last } = this;
    for (; count > 0 && queue.size > 0; count = (count - 1) | 0) {
      const cell = queue.pop();
      const own = words[cell];
      if (own < 0) continue;
      const row = heuristic === undefined ? 0 : ((cell - origin) / stride) | 0;
      const col = (cell - origin - Math.imul(row, stride)) | 0;
      const total = heuristic === undefined ? queue.key : (queue.key - heuristic.at(row, col)) | 0;
      // Past 31 bits, a total is negative.
      if (total > limit || total < 0) {
        this.hasPassedLimit = true;
        continue;
      }
      words[cell] = SETTLED | total;
      first = Math.min(first, cell);
      last = Math.max(last, cell);
      if ((own & OWN_BITS) > COST_BITS) {
        this.goal = cell;
        break;
      }
      for (let move = 0; move < weights.length; move++) {
        const next = (cell + offsets[move]) | 0;
        const word = words[next];
        if (word < 0) continue;
        const cost = Math.imul((isBackwards ? own : word) & COST_BITS, weights[move]);
        const offer = (total + cost) << OFFER_SHIFT;
        if (word >= OFFERED && (offer - (word & ~OWN_BITS)) << 2 >= 0) continue;
        if (hasGuards && !isClear(cells, isBackwards ? next : cell, links[move].guards)) continue;
        words[next] = OFFERED | (offer & (OFFERED - 1)) | (word & OWN_BITS);
        if (hasFreeCells && (isBackwards || cost === 0)) freeArrivals[next] = move + 1;
        const bound = heuristic === undefined ? 0 : heuristic.at(row + links[move].down, col + links[move].right);
        queue.push(next, (total + cost + bound) | 0);
      }
    }
    this.first = first;
    this.last = last;
  }

  /**
   * Where every move pays the same for a cell, the first offer to it is the best, so it is settled at once and queued
   * once. That is twice as fast. Either way round, its key is the cost with that cell paid for.
   */
  #settleEvenly(count: number): void {
    const { words, freeArrivals, isBackwards } = this;
    const queue = this.#queue;
    const offsets = this.#offsets;
    // A spare offset is 0, which finds the cell itself, and that is settled.
    const { 0: o0, 1: o1, 2: o2, 3: o3 } = offsets;
    const weight = this.#weights[0];
    const hasFreeCells = freeArrivals.length > 0;
    let limit = this.goal < 0 ? this.limit : this.totalAt(this.goal) - 1;
    let { first, last } = this;
    for (; count > 0 && queue.size > 0; count = (count - 1) | 0) {
      const cell = queue.pop();
      const paid = queue.key;
      first = Math.min(first, cell);
      last = Math.max(last, cell);
      // Four branches would be mispredicted more often than one loop over these bits is.
      let open = ~((words[(cell + o0) | 0] >>> 31) | (words[(cell + o1) | 0] >>> 31 << 1) |
        (words[(cell + o2) | 0] >>> 31 << 2) | (words[(cell + o3) | 0] >>> 31 << 3)) & 15;
      while (open !== 0) {
        const move = 31 - Math.clz32(open);
        open ^= 1 << move;
        const next = (cell + offsets[move]) | 0;
        const word = words[next];
        const key = (paid + Math.imul(word & COST_BITS, weight)) | 0;
        const total = isBackwards ? paid : key;
        if (total > limit || total < 0 || word < 0) {
          this.hasPassedLimit ||= word >= 0;
          continue;
        }
        words[next] = SETTLED | total;
        if (hasFreeCells && (isBackwards || key === paid)) freeArrivals[next] = move + 1;
        queue.push(next, key);
        if (word <= COST_BITS) continue;
        this.goal = next;
        limit = (total - 1) | 0;
      }
    }
    this.first = first;
    this.last = last;
  }
}

/** Whether there are one to four, all of one weight, that ask nothing of other cells. */
export function areEven(links: readonly Link[]): boolean {
  return links.length > 0 && links.length <= 4 &&
    links.every(({ weight, guards }) => weight === links[0].weight && guards.length === 0);
}
