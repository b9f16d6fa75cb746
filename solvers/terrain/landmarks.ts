/**
 * Landmarks, which tell A* about walls and dear ground. Each has every cell's least cost to it and from it. No route by
 * way of the goal beats a cell's cost to a landmark, so that less the goal's is a lower bound, and likewise from one.
 * They stay so while costs only rise. O(cells) to add one, in 8 bytes a cell.
 */
import type { Cell } from "../grid/grid.ts";
import type { Bearings } from "./heuristic.ts";
import { MOST_TOTAL, taskOf } from "./search_state.ts";
import { Searcher } from "./searcher.ts";
import { cellAt, type Link, placeOf, type Terrain } from "./terrain.ts";

/** Half as many again spare only a tenth more cells. */
const MOST_LANDMARKS = 4;

export class Landmarks {
  /** They have -1 for a place that is not joined to them. */
  readonly #landmarks: Pick<Bearings, "to" | "from">[] = [];
  readonly #isReversible: boolean;

  constructor(readonly terrain: Terrain) {
    this.#isReversible = areReversible(terrain.links);
  }

  get isFull(): boolean {
    return !this.#isReversible || this.#landmarks.length >= MOST_LANDMARKS;
  }

  /** Adds the place that is furthest from the others, of all that are joined to one. */
  add(near: number): void {
    if (this.terrain.cells[near] < 0) return;
    const searcher = new Searcher(this.terrain);
    const known = this.#landmarks.map(({ to }) => to).filter((to) => to[near] >= 0);
    const first = known[0] ?? allCosts(searcher, near, true);
    if (!first) return;
    const place = furthest([first, ...known.slice(1)]);
    const [to, from] = [allCosts(searcher, place, true), allCosts(searcher, place, false)];
    if (to && from) this.#landmarks.push({ to, from });
  }

  /** Whether they prove that a goal cannot be reached. */
  separate(start: number, goal: number): boolean {
    return this.terrain.cells[start] >= 0 && this.#landmarks.some(({ to }) => (to[start] < 0) !== (to[goal] < 0));
  }

  /** The two that bound the start best. None of the goals is `separate` from it. */
  bearings(startCell: Cell, goalCells: readonly Cell[]): Bearings | undefined {
    const start = placeOf(this.terrain, startCell);
    const goals = goalCells.map((goal) => placeOf(this.terrain, goal));
    let best: Bearings | undefined;
    for (const { to, from } of this.#landmarks) {
      if (to[start] < 0) continue;
      const goalTo = goals.reduce((most, goal) => Math.max(most, to[goal]), 0);
      const goalFrom = goals.reduce((least, goal) => Math.min(least, from[goal]), from[goals[0]]);
      best ??= { to, from, goalTo, goalFrom };
      if (to[start] - goalTo > best.to[start] - best.goalTo) best = { ...best, to, goalTo };
      if (goalFrom - from[start] > best.goalFrom - best.from[start]) best = { ...best, from, goalFrom };
    }
    return best;
  }
}

/** By place, or nothing if some are too great to hold. */
function allCosts(searcher: Searcher, source: number, isBackwards: boolean): Int32Array | undefined {
  const { terrain } = searcher.search;
  return searcher.answer(taskOf(terrain, [cellAt(terrain, source)], MOST_TOTAL - 1, { isBackwards }), (search) => {
    const costs = new Int32Array(terrain.cells.length);
    search.copyTotals(0, costs, 0, costs.length);
    return search.hasPassedLimit ? undefined : costs;
  });
}

function furthest(fields: readonly Int32Array[]): number {
  let found = -1;
  let most = -1;
  for (let place = 0; place < fields[0].length; place++) {
    let least = fields[0][place];
    for (let at = 1; at < fields.length && least > most; at++) least = Math.min(least, fields[at][place]);
    if (least <= most) continue;
    found = place;
    most = least;
  }
  return found;
}

/**
 * Whether every move can be undone by one that asks no more of the ground. Then a cell is joined to a landmark both
 * ways or not at all, and a move raises a bound by no more than a move can cost, as the queue needs.
 */
function areReversible(links: readonly Link[]): boolean {
  const byOffset = new Map(links.map((link) => [link.offset, link]));
  return links.every(({ offset, guards }) =>
    byOffset.get(-offset)?.guards.every((guard) => guard === 0 || guard === -offset || guards.includes(guard + offset))
  );
}
