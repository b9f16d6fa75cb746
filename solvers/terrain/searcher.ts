/** Runs searches on one terrain, each by the quickest method that suits it. */
import { Dijkstra } from "./dijkstra.ts";
import { EvenSearch } from "./even_search.ts";
import { MOST_TOTAL, Search, type Task } from "./search.ts";
import { areEven, type Terrain } from "./terrain.ts";

export class Searcher {
  readonly search: Search;
  readonly #dijkstra: Dijkstra;
  readonly #even: EvenSearch | undefined;

  constructor(terrain: Terrain) {
    this.search = new Search(terrain);
    this.#dijkstra = new Dijkstra(this.search);
    this.#even = areEven(terrain.links) ? new EvenSearch(this.search) : undefined;
  }

  /** What the search has found is gone once it has been read. */
  answer<Answer>(task: Task, read: (search: Search) => Answer): Answer {
    const { search } = this;
    try {
      if (this.#even && !task.heuristic && !task.isInOrder) this.#even.run(task);
      else this.#dijkstra.run(task);
      if (search.goal < 0 && search.hasPassedLimit && task.limit === MOST_TOTAL) throw tooDear();
      return read(search);
    } finally {
      search.clear(task);
    }
  }
}

function tooDear(): RangeError {
  const most = MOST_TOTAL.toLocaleString("en");
  return new RangeError(
    `Cannot search: a route costs more than ${most}; use smaller costs or weights, or a call with a maxCost`,
  );
}
