/**
 * What a search over a terrain asks and knows. Its memory is kept for the next, which pays only for what it visits.
 *
 * All that is read of a cell is in one word, and so in one cache line:
 *
 *     1 total (31 bits)                     settled. A wall is negative too
 *     0 0 0…0           goal cost (8)       not offered yet, as the terrain has it
 *     0 1 offer (21)    goal cost (8)       the low bits of its best offer. All offers to a cell lie close together
 */
import type { Cell } from "../grid/grid.ts";
import type { Heuristic } from "./heuristic.ts";
import { placeOf, type Terrain } from "./terrain.ts";

export const SETTLED = 1 << 31;
export const OFFERED = 1 << 30;
export const OFFER_SHIFT = 9;
export const GOAL = 0x100;
/** One more would be taken for a wall. */
export const MOST_TOTAL = 2 ** 31 - 2;

export interface Task {
  /** Places. It ends once it is sure of the cheapest goal. No goal is a wall or a source. */
  readonly sources: readonly number[];
  readonly goals: readonly number[];
  /** Dearer routes are not wanted. A whole number, up to MOST_TOTAL. */
  readonly limit: number;
  /** Whether it goes against the moves, and so finds the costs to its sources. */
  readonly isBackwards: boolean;
  /** Whether it must visit the cheapest cells first. */
  readonly isInOrder: boolean;
  /** Only for one source. */
  readonly heuristic: Heuristic | undefined;
}

type TaskOptions = Partial<Pick<Task, "isBackwards" | "isInOrder" | "heuristic"> & { goals: readonly Cell[] }>;

export function taskOf(terrain: Terrain, sources: readonly Cell[], maxCost: number, options: TaskOptions): Task {
  const { goals = [], isBackwards = false, isInOrder = false, heuristic } = options;
  const place = (cell: Cell): number => placeOf(terrain, cell);
  const limit = Math.min(maxCost, MOST_TOTAL) | 0;
  return { sources: sources.map(place), goals: goals.map(place), limit, isBackwards, isInOrder, heuristic };
}

export class SearchState {
  readonly words: Int32Array;
  /** One more than the index of the move by which each cell was reached, or 0 for a source. Others may be stale. */
  arrivals: Uint16Array;
  /** The first `count` are the places whose words have changed. A search may write one past them. */
  readonly visited: Int32Array;
  count = 0;
  /** Those of all the tasks before. */
  visitsInAll = 0;
  /** The cheapest goal, or -1. */
  goal = -1;
  /** Whether it left out a move for the limit. */
  hasPassedLimit = false;

  constructor(readonly terrain: Terrain) {
    const { cells, width, height } = terrain;
    this.words = new Int32Array(cells);
    this.arrivals = new Uint16Array(cells.length);
    this.visited = new Int32Array(width * height + 1);
  }

  /** The least cost of a cell that was settled, or -1. */
  totalAt(place: number): number {
    const word = this.words[place];
    return word < -1 ? word & ~SETTLED : -1;
  }

  /** `totalAt` for a stretch of places, with no branch since walls lie at random. No offer may be open. */
  copyTotals(from: number, costs: Int32Array, to: number, count: number): void {
    const { words } = this;
    for (let at = 0; at < count; at++) {
      const word = words[(from + at) | 0];
      costs[(to + at) | 0] = (word & 0x7fffffff) | ~((word + 1) >> 31);
    }
  }

  /** Makes ready for the next task. */
  clear({ goals }: Task): void {
    const { words, visited, count, terrain: { cells } } = this;
    // A copy of them all takes as long as a sixteenth of them do, one by one.
    if (count > cells.length >> 4) words.set(cells);
    else for (let at = 0; at < count; at++) words[visited[at]] = cells[visited[at]];
    for (const goal of goals) words[goal] = cells[goal];
    this.visitsInAll += count;
    this.count = 0;
    this.goal = -1;
    this.hasPassedLimit = false;
  }
}
