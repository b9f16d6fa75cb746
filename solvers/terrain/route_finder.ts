/** Finds one route on a kept terrain, by the quickest exact means that the map has so far. */
import type { Cell } from "../grid/grid.ts";
import { WALL } from "./costs.ts";
import { Heuristic, type Rates, ratesOf } from "./heuristic.ts";
import { nearestGround, nearestSettled } from "./nearest.ts";
import { Preparation } from "./preparation.ts";
import { type CheapestRoute, linksOf, routeAlong } from "./routes.ts";
import { type Search, taskOf } from "./search.ts";
import type { Searcher } from "./searcher.ts";
import { areEven, dearness, estimateMeanCost, leastCostOf, placeOf, type Terrain } from "./terrain.ts";

/** On ground that is this many times the cheapest, A* spares too few cells to beat the search for even moves. */
const MOST_MEAN_FOR_A_STAR = 1.75;

export class RouteFinder {
  readonly #preparation: Preparation;
  /** No cell costs less. */
  #leastCost: number;
  #rates: Rates;
  /** A* is used only while the least cost is more than this. */
  readonly #tooCheapToAim: number;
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
    if (dearness(cost) >= this.#leastCost) return;
    this.#leastCost = cost;
    this.#rates = ratesOf(this.terrain, cost);
  }

  /** Lets the map prepare itself. No cell may be blocked, since it would be taken for a lasting wall. */
  prepare(start: Cell): void {
    this.#isKept = true;
    this.#preparation.advance(placeOf(this.terrain, start));
  }

  /** To the cheapest of some goals. */
  to(start: Cell, goals: readonly Cell[], maxCost: number): CheapestRoute | null {
    const open = this.#openGoals(start, goals);
    if (open.length === 0) return null;
    const planned = this.#plan(start, open, maxCost);
    return planned !== "undecided" ? planned : this.#search(start, open, maxCost, ({ goal }) => goal);
  }

  /** To a goal, or else to the nearest cell that is in reach. */
  towards(start: Cell, goal: Cell, maxCost: number): CheapestRoute | null {
    const open = this.#openGoals(start, nearestGround(this.terrain, start, goal));
    const planned = this.#plan(start, open, maxCost);
    if (planned && planned !== "undecided") return planned;
    return this.#search(
      start,
      open,
      maxCost,
      (search) => search.goal >= 0 ? search.goal : nearestSettled(search, goal),
    );
  }

  /** Those that are not known to be out of reach, or the start alone if it is one. */
  #openGoals(start: Cell, goals: readonly Cell[]): Cell[] {
    const { terrain } = this;
    const { landmarks } = this.#preparation;
    const from = placeOf(terrain, start);
    const open = [];
    for (const goal of goals) {
      const place = placeOf(terrain, goal);
      if (place === from) return [start];
      if (terrain.cells[place] !== WALL && !landmarks?.separate(from, place)) open.push(goal);
    }
    return open;
  }

  /** Tries the means that need a single goal. */
  #plan(start: Cell, goals: readonly Cell[], maxCost: number): CheapestRoute | null | "undecided" {
    const { planner } = this.#preparation;
    if (goals[0] === start) return { cost: 0, route: [] };
    if (goals.length !== 1) return "undecided";
    if (!this.#isAimed && this.#isKept) return this.searcher.connect(start, goals[0], maxCost);
    if (!planner) return "undecided";
    const found = planner.route(start, goals[0], { maxCost, now: this.terrain, aim: this.#aim });
    this.#preparation.charge(planner.junctions.takeWork());
    return found;
  }

  /** `endOf` picks the place where the route ends, or -1. */
  #search(
    start: Cell,
    goals: readonly Cell[],
    maxCost: number,
    endOf: (search: Search) => number,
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
