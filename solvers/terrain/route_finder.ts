/** Finds one route on a kept terrain, by the quickest exact means that the map has so far. */
import type { Cell } from "../grid/grid.ts";
import { WALL } from "./costs.ts";
import { Heuristic, type Rates, ratesOf } from "./heuristic.ts";
import { nearestGround, nearestSettled } from "./nearest.ts";
import { pocketOf } from "./pocket.ts";
import { Preparation } from "./preparation.ts";
import { type CheapestRoute, linksOf, routeAlong } from "./routes.ts";
import { type SearchState, taskOf } from "./search_state.ts";
import type { Searcher } from "./searcher.ts";
import { areEven, dearness, estimateMeanCost, leastCostOf, placeOf, type Terrain } from "./terrain.ts";

/** On ground that is this many times the cheapest, A* spares too few cells to beat the search for even moves. */
const MOST_MEAN_FOR_A_STAR = 1.75;
/** A least cost that has fallen is checked again after so many searches' worth of work. */
const SEARCHES_A_CHECK = 4;

export class RouteFinder {
  #preparation: Preparation;
  /** No cell costs less. */
  #leastCost: number;
  #rates: Rates;
  /** A* is used only while the least cost is more than this. */
  readonly #tooCheapToAim: number;
  /** The cells visited by the time that the least cost is next checked. */
  #nextCheck = Infinity;
  /** For a single route, the memory of a second search would cost more than it saves. */
  #isKept = false;

  constructor(readonly terrain: Terrain, readonly searcher: Searcher) {
    this.#preparation = new Preparation(terrain);
    this.#leastCost = leastCostOf(terrain);
    this.#rates = ratesOf(terrain, this.#leastCost);
    this.#tooCheapToAim = areEven(terrain.links) ? estimateMeanCost(terrain) / MOST_MEAN_FOR_A_STAR : -1;
  }

  get #isAimed(): boolean {
    return this.#leastCost > this.#tooCheapToAim;
  }

  /** Hears that a place of the terrain has been set. */
  update(place: number): void {
    const cost = this.terrain.cells[place];
    this.#preparation.update(place);
    if (dearness(cost) < this.#leastCost) this.#takeLeastCost(cost);
  }

  /** Lets the map prepare itself. No cell may be blocked, since it would be taken for a lasting wall. */
  prepare(start: Cell): void {
    this.#isKept = true;
    if (this.searcher.search.visitsInAll >= this.#nextCheck) {
      const least = leastCostOf(this.terrain);
      // What was built for cheaper ground would not agree with the new rates.
      if (least > this.#leastCost) this.#preparation = new Preparation(this.terrain);
      this.#takeLeastCost(least);
    }
    this.#preparation.advance(placeOf(this.terrain, start));
  }

  /** To the cheapest of some goals. */
  to(start: Cell, goals: readonly Cell[], maxCost: number): CheapestRoute | null {
    if (isAmong(start, goals)) return { cost: 0, route: [] };
    const open = this.#openGoals(start, goals);
    if (open.length === 0) return null;
    const found = open.length === 1 ? this.#toOnly(start, open[0], maxCost) : "undecided";
    return found !== "undecided" ? found : this.#search(start, open, maxCost, ({ goal }) => goal);
  }

  /** To a goal, or else to the nearest cell that is in reach. */
  towards(start: Cell, goal: Cell, maxCost: number): CheapestRoute | null {
    const nearest = nearestGround(this.terrain, start, goal, this.#pocketOf(start, goal));
    if (isAmong(start, nearest)) return { cost: 0, route: [] };
    const open = this.#openGoals(start, nearest);
    const found = open.length === 1 ? this.#toOnly(start, open[0], maxCost) : null;
    if (found && found !== "undecided") return found;
    const endOf = (search: SearchState): number => search.goal >= 0 ? search.goal : nearestSettled(search, goal);
    return this.#search(start, open, maxCost, endOf);
  }

  #takeLeastCost(cost: number): void {
    this.#leastCost = cost;
    this.#rates = ratesOf(this.terrain, cost);
    this.#nextCheck = this.searcher.search.visitsInAll + SEARCHES_A_CHECK * this.terrain.cells.length;
  }

  /** Those that are not known to be out of reach. */
  #openGoals(start: Cell, goals: readonly Cell[]): Cell[] {
    const { terrain } = this;
    const { landmarks } = this.#preparation;
    return goals.filter((goal) => {
      const place = placeOf(terrain, goal);
      return terrain.cells[place] !== WALL && !landmarks?.separate(placeOf(terrain, start), place);
    });
  }

  /** Tries the quicker means, which need a single goal. */
  #toOnly(start: Cell, goal: Cell, maxCost: number): CheapestRoute | null | "undecided" {
    if (!this.#isAimed && this.#isKept) return this.searcher.connect(start, goal, maxCost);
    const { planner } = this.#preparation;
    if (planner) {
      const found = planner.route(start, goal, { maxCost, now: this.terrain, aim: this.#aim });
      this.#preparation.charge(planner.junctions.takeWork());
      if (found !== "undecided") return found;
    }
    return this.#pocketOf(start, goal).length > 0 ? null : "undecided";
  }

  #pocketOf(start: Cell, goal: Cell): number[] {
    return pocketOf(this.terrain, placeOf(this.terrain, start), placeOf(this.terrain, goal));
  }

  /** `endOf` picks the place where the route ends, or -1. */
  #search(
    start: Cell,
    goals: readonly Cell[],
    maxCost: number,
    endOf: (search: SearchState) => number,
  ): CheapestRoute | null {
    const { terrain } = this;
    const heuristic = goals.length > 0 && this.#isAimed ? this.#aim(start, goals) : undefined;
    return this.searcher.answer(taskOf(terrain, [start], maxCost, { goals, heuristic }), (search) => {
      if (heuristic) this.#preparation.charge(search.count);
      const end = endOf(search);
      if (end < 0) return null;
      const links = linksOf(terrain, search.arrivals, end, false);
      return { cost: search.totalAt(end), route: routeAlong(terrain, placeOf(terrain, start), links) };
    });
  }

  readonly #aim = (start: Cell, goals: readonly Cell[]): Heuristic => {
    return new Heuristic(this.#rates, goals, this.#preparation.landmarks?.bearings(start, goals));
  };
}

function isAmong(cell: Cell, others: readonly Cell[]): boolean {
  return others.some(({ row, col }) => row === cell.row && col === cell.col);
}
