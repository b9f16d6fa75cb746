/** Runs searches on one terrain, each by the quickest method that suits it. */
import type { Cell } from "../grid/grid.ts";
import { Dijkstra } from "./dijkstra.ts";
import { EvenSearch } from "./even_search.ts";
import { meet } from "./meeting.ts";
import { type CheapestRoute, linksOf, routeAlong } from "./routes.ts";
import { MOST_TOTAL, SearchState, type Task, taskOf } from "./search_state.ts";
import { areEven, type Terrain } from "./terrain.ts";

export class Searcher {
  readonly search: SearchState;
  readonly #dijkstra: Dijkstra;
  readonly #even: EvenSearch | undefined;
  #backward: EvenSearch | undefined;

  constructor(terrain: Terrain) {
    this.search = new SearchState(terrain);
    this.#dijkstra = new Dijkstra(this.search);
    this.#even = areEven(terrain.links) ? new EvenSearch(this.search) : undefined;
  }

  /** What the search has found is gone once it has been read. */
  answer<Answer>(task: Task, read: (search: SearchState) => Answer): Answer {
    const { search } = this;
    try {
      if (this.#even && !task.heuristic && !task.isInOrder) this.#even.run(task);
      else this.#dijkstra.run(task);
      checkLimit(search, task);
      return read(search);
    } finally {
      search.clear(task);
    }
  }

  /** A cheapest route, searched for from both ends. The moves are even. */
  connect(start: Cell, goal: Cell, maxCost: number): CheapestRoute | null {
    const { search } = this;
    const { terrain } = search;
    const backward = this.#backward ??= new EvenSearch(new SearchState(terrain));
    const task = taskOf(terrain, [start], maxCost, { isBackwards: false });
    try {
      this.#even!.begin(task);
      backward.begin(taskOf(terrain, [goal], maxCost, { isBackwards: true }));
      meet(this.#even!, backward, task.limit);
      checkLimit(search, task);
      const middle = search.goal;
      if (middle < 0) return null;
      const out = linksOf(terrain, search.arrivals, middle, false);
      const on = linksOf(terrain, backward.search.arrivals, middle, true);
      const cost = search.totalAt(middle) + backward.search.totalAt(middle);
      return { cost, route: routeAlong(terrain, task.sources[0], out.concat(on)) };
    } finally {
      search.clear(task);
      backward.search.clear(task);
    }
  }

  /** Changes a place of the terrain. */
  put(place: number, cost: number): void {
    this.search.terrain.cells[place] = cost;
    this.search.words[place] = cost;
    if (this.#backward) this.#backward.search.words[place] = cost;
  }
}

function checkLimit({ goal, hasPassedLimit }: SearchState, { limit }: Task): void {
  if (goal >= 0 || !hasPassedLimit || limit < MOST_TOTAL) return;
  const most = MOST_TOTAL.toLocaleString("en");
  throw new RangeError(
    `Cannot search: a route costs more than ${most}; use smaller costs or weights, or a call with a maxCost`,
  );
}
