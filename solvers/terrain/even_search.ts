/**
 * Dijkstra's search for up to four moves of one weight, at three times the speed. O(cells).
 *
 * Every move pays the same for a cell, so the first offer to it is the best, and it is settled at once. The list of the
 * visited is then the queue too: each entry joins one of a ring of buckets, by its key. That is the cost with the cell
 * itself paid for, whichever way round the search goes, and without the weight.
 */
import { MOST_COST, WALL } from "./costs.ts";
import * as word from "./search_state.ts";
import type { SearchState, Task } from "./search_state.ts";

/** V8 folds a module's own constants into the code, but loads one that is imported each time. */
const SETTLED = word.SETTLED;
const COST_BITS = MOST_COST;
const NONE = -1;

/** In cells. Returning often also lets V8 compile the hot loop sooner and better than it does a running one. */
const LEAST_TURN = 12;
const MOST_TURN = 1024;

export class EvenSearch {
  /** Each bucket's first entry, and each entry's next. */
  readonly #heads = new Int32Array(COST_BITS + 1).fill(NONE);
  readonly #nexts: Int32Array;
  /** A bit for each bucket that is in use. */
  readonly #used = new Int32Array((COST_BITS + 1) >> 5);
  /** A spare offset is 0, which finds the cell itself, and that is settled. */
  readonly #offsets = new Int32Array(4);
  readonly #weight: number;
  #isBackwards = false;
  #key = 0;
  #queued = 0;
  /** Without the weight. */
  #limit = 0;

  constructor(readonly search: SearchState) {
    const { links } = search.terrain;
    this.#nexts = new Int32Array(search.visited.length);
    this.#offsets.set(links.map(({ offset }) => offset));
    this.#weight = links[0].weight;
  }

  get isOver(): boolean {
    return this.#queued === 0;
  }

  /** Every cell that costs less, with itself paid for, has had its neighbours settled. */
  get paid(): number {
    return (this.#key >>> 0) * this.#weight;
  }

  /** It looks at the goals between turns, which keeps them out of the hot loop. */
  run(task: Task): void {
    const { search } = this;
    let least = Infinity;
    this.begin(task);
    while (!this.isOver && this.paid < least) {
      const enough = search.count + task.goals.length;
      do this.advance(); while (!this.isOver && search.count < enough);
      for (const goal of task.goals) {
        const total = search.totalAt(goal);
        if (total < 0 || total >= least) continue;
        search.goal = goal;
        least = total;
      }
    }
  }

  begin({ sources, isBackwards, limit }: Task): void {
    const { search } = this;
    const { words, arrivals, visited, terrain: { cells } } = search;
    // The last search may have been left unfinished.
    for (let key = 0; this.#queued > 0;) {
      key = takeNextKey(this.#used, key) & COST_BITS;
      for (; this.#heads[key] !== NONE; this.#queued--) this.#heads[key] = this.#nexts[this.#heads[key]];
    }
    for (const place of sources) {
      // A route may begin on a wall, but not end on one.
      if (words[place] === SETTLED || (isBackwards && cells[place] === WALL)) continue;
      words[place] = SETTLED;
      arrivals[place] = 0;
      visited[search.count] = place;
      push(this.#heads, this.#nexts, this.#used, search.count++, isBackwards ? cells[place] : 0);
    }
    this.#isBackwards = isBackwards;
    this.#key = 0;
    this.#queued = search.count;
    this.#limit = (limit / this.#weight) | 0;
  }

  /**
   * Takes a turn, which grows with the search so that it never overshoots by much. It takes a whole bucket at a time,
   * since finding its neighbours and then queueing them needs next to no branches.
   */
  advance(): void {
    const { search } = this;
    const { words, arrivals, visited } = search;
    const weight = this.#weight;
    const isBackwards = this.#isBackwards;
    const heads = this.#heads;
    const nexts = this.#nexts;
    const used = this.#used;
    const sign = isBackwards ? -1 : 1;
    const o0 = Math.imul(sign, this.#offsets[0]);
    const o1 = Math.imul(sign, this.#offsets[1]);
    const o2 = Math.imul(sign, this.#offsets[2]);
    const o3 = Math.imul(sign, this.#offsets[3]);
    let paid = this.#key;
    let queued = this.#queued;
    const limit = this.#limit;
    let { count } = search;
    for (const enough = (count + Math.min(LEAST_TURN + (count >> 4), MOST_TURN)) | 0; count < enough && queued > 0;) {
      const known = count;
      let newest = NONE;
      paid = takeNextKey(used, paid);
      for (let entry = heads[paid & COST_BITS]; entry !== NONE; entry = nexts[entry]) {
        const cell = visited[entry];
        count = find(words, visited, count, (cell + o0) | 0, 0);
        count = find(words, visited, count, (cell + o1) | 0, 1);
        count = find(words, visited, count, (cell + o2) | 0, 2);
        count = find(words, visited, count, (cell + o3) | 0, 3);
        queued = (queued - 1) | 0;
      }
      heads[paid & COST_BITS] = NONE;
      for (let entry = known; entry < count; entry = (entry + 1) | 0) {
        const found = visited[entry];
        const cell = found >> 2;
        const key = (paid + (words[cell] & COST_BITS)) | 0;
        const total = isBackwards ? paid : key;
        visited[entry] = cell;
        // Past 31 bits, a total is negative.
        if (total > limit || total < 0) {
          words[cell] = WALL;
          search.hasPassedLimit = true;
          continue;
        }
        words[cell] = SETTLED | Math.imul(total, weight);
        arrivals[cell] = (found & 3) + 1;
        push(heads, nexts, used, entry, key);
        queued = (queued + 1) | 0;
        newest = key;
      }
      // In a corridor, the only cell in the queue is the last that joined it, so its bucket need not be looked for.
      if (newest !== NONE && queued === 1) paid = newest;
    }
    this.#key = paid;
    this.#queued = queued;
    search.count = count;
  }
}

/** Lists a cell with the move that found it, and counts it only if it is new. */
function find(words: Int32Array, visited: Int32Array, count: number, cell: number, move: number): number {
  const own = words[cell];
  words[cell] = own | SETTLED;
  visited[count] = (cell << 2) | move;
  return (count + (~own >>> 31)) | 0;
}

/** A shift counts modulo 32. */
function push(heads: Int32Array, nexts: Int32Array, used: Int32Array, entry: number, key: number): void {
  const bucket = key & COST_BITS;
  nexts[entry] = heads[bucket];
  heads[bucket] = entry;
  used[bucket >> 5] |= 1 << bucket;
}

/** The least key in use from one on, whose bucket is then no longer in use. */
function takeNextKey(used: Int32Array, key: number): number {
  let at = (key & COST_BITS) >> 5;
  let bits = used[at] & (-1 << key);
  while (bits === 0) {
    at = (at + 1) & (COST_BITS >> 5);
    bits = used[at];
  }
  const lowest = bits & (-bits | 0);
  used[at] ^= lowest;
  return (key + (((at << 5) + 31 - Math.clz32(lowest) - key) & COST_BITS)) | 0;
}
