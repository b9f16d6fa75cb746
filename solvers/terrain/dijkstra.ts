/** Dijkstra's search for any moves, which a heuristic makes A*. It visits the cheapest first. O(cells × moves). */
import { BucketQueue } from "./bucket_queue.ts";
import { MOST_COST, WALL } from "./costs.ts";
import * as word from "./search_state.ts";
import type { SearchState, Task } from "./search_state.ts";
import { cellAt, isClear } from "./terrain.ts";

/** V8 folds a module's own constants into the code, but loads one that is imported each time. */
const { SETTLED, OFFERED, OFFER_SHIFT } = word;
const COST_BITS = MOST_COST;
const OWN_BITS = word.GOAL | MOST_COST;

/** Returning this often lets V8 compile the hot loop sooner and better than it does a running one. */
const MOVES_A_CALL = 4096;

export class Dijkstra {
  readonly #queue: BucketQueue;
  readonly #offsets: Int32Array;
  readonly #weights: Int32Array;
  readonly #hasGuards: boolean;

  constructor(readonly search: SearchState) {
    const { links } = search.terrain;
    this.#offsets = Int32Array.from(links, ({ offset }) => offset);
    this.#weights = Int32Array.from(links, ({ weight }) => weight);
    this.#hasGuards = links.some(({ guards }) => guards.length > 0);
    // A move adds its cost to a key, and may raise the bound by the cost of a move back.
    this.#queue = new BucketQueue(2 * MOST_COST * this.#weights.reduce((most, weight) => Math.max(most, weight), 0));
  }

  run(task: Task): void {
    const { search } = this;
    const { words, arrivals, visited, terrain } = search;
    const queue = this.#queue;
    for (const goal of task.goals) words[goal] |= word.GOAL;
    const { row, col } = cellAt(terrain, task.sources[0]);
    queue.restart(task.heuristic?.at(task.sources[0], row, col) ?? 0);
    queue.reserve(task.sources.length);
    for (const place of task.sources) {
      // A route may begin on a wall, but not end on one.
      if (words[place] < 0 && task.isBackwards) continue;
      words[place] = OFFERED | Math.max(0, terrain.cells[place]);
      arrivals[place] = 0;
      queue.push(place, queue.key);
    }
    const count = Math.ceil(MOVES_A_CALL / (this.#offsets.length + 1));
    while (queue.size > 0 && search.goal < 0) {
      queue.reserve(count * this.#offsets.length);
      this.#settle(count, task);
    }
    // The offers that are left must be cleared too, and each only once.
    while (queue.size > 0) {
      const place = queue.pop();
      if (words[place] < 0) continue;
      words[place] = WALL;
      visited[search.count++] = place;
    }
  }

  #settle(count: number, { isBackwards, limit, heuristic }: Task): void {
    const { search } = this;
    const { words, arrivals, visited, terrain: { cells, links, stride, origin } } = search;
    const queue = this.#queue;
    const offsets = this.#offsets;
    const weights = this.#weights;
    const hasGuards = this.#hasGuards;
    const sign = isBackwards ? -1 : 1;
    let settled = search.count;
    for (; count > 0 && queue.size > 0; count = (count - 1) | 0) {
      const cell = queue.pop();
      const own = words[cell];
      if (own < 0) continue;
      const row = heuristic === undefined ? 0 : ((cell - origin) / stride) | 0;
      const col = (cell - origin - Math.imul(row, stride)) | 0;
      const total = heuristic === undefined ? queue.key : (queue.key - heuristic.at(cell, row, col)) | 0;
      words[cell] = SETTLED | total;
      visited[settled] = cell;
      settled = (settled + 1) | 0;
      if ((own & OWN_BITS) > COST_BITS) {
        search.goal = cell;
        break;
      }
      for (let move = 0; move < weights.length; move++) {
        const next = (cell + Math.imul(sign, offsets[move])) | 0;
        const word = words[next];
        if (word < 0) continue;
        const cost = Math.imul((isBackwards ? own : word) & COST_BITS, weights[move]);
        const offer = (total + cost) << OFFER_SHIFT;
        if (word >= OFFERED && (offer - (word & ~OWN_BITS)) << 2 >= 0) continue;
        if (hasGuards && !isClear(cells, isBackwards ? next : cell, links[move].guards)) continue;
        if (cost > ((limit - total) | 0)) {
          search.hasPassedLimit = true;
          continue;
        }
        words[next] = OFFERED | (offer & (OFFERED - 1)) | (word & OWN_BITS);
        arrivals[next] = move + 1;
        const bound = heuristic === undefined ? 0 : heuristic.at(next, row + links[move].down, col + links[move].right);
        queue.push(next, (total + cost + bound) | 0);
      }
    }
    search.count = settled;
  }
}
