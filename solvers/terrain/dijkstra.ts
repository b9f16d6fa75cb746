/** Dijkstra's search over a terrain, with or against the moves, which a heuristic makes A*. O(cells × moves). */
import type { Cell } from "../grid/grid.ts";
import type { Move, Offset } from "../grid/moves.ts";
import { BucketQueue } from "./bucket_queue.ts";
import type { Heuristic } from "./heuristic.ts";
import { GOAL, MOST_COST, RIM, type Terrain, WALL } from "./terrain.ts";

/** A total is held as one more than it is, in 31 bits. */
export const MOST_TOTAL = 2 ** 31 - 2;

/** Returning this often lets V8 compile the hot loop sooner and better than it does a running one. */
const CELLS_A_CALL = 4096;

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
  /** One more than each cell's least cost so far. It is 0 elsewhere, so that memory out of range is never touched. */
  readonly totals: Int32Array;
  /** One more than the index of the move that gave that cost, or 0 for a source. */
  readonly arrivals: Uint16Array;
  /** Whether a route was dropped for its cost. */
  hasPassedLimit = false;
  readonly #queue: BucketQueue;
  /** By move, as the search makes it. `guards` are the cells that must be ground, from the one that it expands. */
  readonly #offsets: Int32Array;
  readonly #downs: Int32Array;
  readonly #rights: Int32Array;
  readonly #weights: Int32Array;
  readonly #guards: Int32Array[];
  readonly #isBackwards: boolean;
  readonly #mostTotal: number;
  readonly #heuristic: Heuristic | undefined;

  constructor(readonly terrain: Terrain, moves: readonly Move[], options: DijkstraOptions) {
    const { sources, isBackwards = false, limit = Infinity, heuristic } = options;
    const offsetOf = ([down, right]: Offset): number => down * terrain.stride + right;
    this.totals = new Int32Array(terrain.cells.length);
    this.arrivals = new Uint16Array(terrain.cells.length);
    this.#offsets = Int32Array.from(moves, ({ by }) => isBackwards ? -offsetOf(by) : offsetOf(by));
    this.#downs = Int32Array.from(moves, ({ by }) => by[0]);
    this.#rights = Int32Array.from(moves, ({ by }) => by[1]);
    this.#weights = Int32Array.from(moves, ({ weight = 1 }) => weight);
    this.#guards = moves.map(({ by, via = [] }) =>
      Int32Array.from(via, (cell) => offsetOf(cell) - (isBackwards ? offsetOf(by) : 0))
    );
    this.#isBackwards = isBackwards;
    this.#mostTotal = (Math.min(limit, MOST_TOTAL) + 1) | 0;
    this.#heuristic = heuristic;
    const dearestMove = MOST_COST * this.#weights.reduce((most, weight) => Math.max(most, weight), 0);
    this.#queue = new BucketQueue(dearestMove + (heuristic?.span ?? 0));
    for (const place of new Set(sources.map((cell) => terrain.place(cell)))) {
      this.totals[place] = 1;
      this.#queue.push(place, 1, 0);
    }
  }

  /** Returns the cheapest cell that is a GOAL, or -1 once all in range have their least costs. */
  run(): number {
    let goal = -1;
    while (goal < 0 && this.#queue.size > 0) goal = this.#expandSome();
    return goal;
  }

  #expandSome(): number {
    const { totals, arrivals, terrain: { cells, stride, origin } } = this;
    const queue = this.#queue;
    const offsets = this.#offsets;
    const weights = this.#weights;
    const guards = this.#guards;
    const isBackwards = this.#isBackwards;
    const heuristic = this.#heuristic;
    // A route may begin on a wall. So a backward search reaches walls, but goes no further from them.
    const closed = isBackwards ? RIM : RIM | WALL;
    for (let count = 0; count < CELLS_A_CALL && queue.size > 0; count++) {
      queue.pop();
      const { cell, cost: total } = queue;
      if (totals[cell] !== total) continue;
      const own = cells[cell];
      if ((own & GOAL) !== 0) return cell;
      if (isBackwards && own === WALL) continue;
      const room = (this.#mostTotal - total) | 0;
      const row = heuristic ? ((cell - origin) / stride) | 0 : 0;
      const col = (cell - origin - Math.imul(row, stride)) | 0;
      const bound = heuristic ? heuristic.at(row, col) : 0;
      for (let move = 0; move < offsets.length; move++) {
        const next = (cell + offsets[move]) | 0;
        const ground = cells[next];
        const cost = Math.imul((isBackwards ? own : ground) & MOST_COST, weights[move]);
        // Unsigned, the 0 of a cell that is not reached becomes the greatest total.
        if ((total + cost) >>> 0 > (totals[next] - 1) >>> 0 || (ground & closed) !== 0) continue;
        if (!isClear(cells, cell, guards[move])) continue;
        if (cost > room) {
          this.hasPassedLimit = true;
          continue;
        }
        totals[next] = total + cost;
        arrivals[next] = move + 1;
        const change = heuristic ? heuristic.at(row + this.#downs[move], col + this.#rights[move]) - bound : 0;
        queue.push(next, (total + cost) | 0, (cost + change) | 0);
      }
    }
    return -1;
  }
}

export function isClear(cells: Uint16Array, from: number, guards: ArrayLike<number>): boolean {
  for (let at = 0; at < guards.length; at++) if ((cells[from + guards[at]] & (WALL | RIM)) !== 0) return false;
  return true;
}
