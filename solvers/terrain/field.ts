/** Searches with no goal: the cells in range, as a list or as a cost for every cell. */
import { checkInside } from "../grid/arguments.ts";
import { type Cell, indexOf } from "../grid/grid.ts";
import type { RouteMove } from "../grid/moves.ts";
import { WALL } from "./costs.ts";
import { linksOf, routeAlong } from "./routes.ts";
import { type SearchState, type Task, taskOf } from "./search_state.ts";
import type { Searcher } from "./searcher.ts";
import { cellAt, costOfMove, placeOf, type Terrain } from "./terrain.ts";

/** A cell, and the least that it costs to get there. */
export interface CellInRange extends Cell {
  /** It is 0 for the start. */
  readonly cost: number;
}

/** The least costs from or to some cells. */
export interface CostField {
  /** Row by row. It is -1 where there is no route, or that costs over `maxCost`. */
  readonly costs: Int32Array;
  /** A cheapest route to or from a cell, in the order of travel and without its first cell, or null for a cost of -1. */
  route(cell: Cell): RouteMove[] | null;
}

/** O(moves) for each cell in range. */
export function findRange(searcher: Searcher, start: Cell, maxCost: number): CellInRange[] {
  const { terrain } = searcher.search;
  return searcher.answer(taskOf(terrain, [start], maxCost, { isInOrder: true }), (search) => {
    const cells = new Array<CellInRange>(search.count);
    for (let at = 0; at < cells.length; at++) {
      const { row, col } = cellAt(terrain, search.visited[at]);
      cells[at] = { row, col, cost: search.totalAt(search.visited[at]) };
    }
    return cells;
  });
}

/** The same, and O(cells). Its routes go by a `copy` of the terrain and arrivals of its own, which nothing changes. */
export function findField(searcher: Searcher, task: Task, copy: Terrain): CostField {
  const { search } = searcher;
  const [kept, own] = [search.arrivals, new Uint16Array(search.arrivals.length)];
  search.arrivals = own;
  try {
    return {
      costs: searcher.answer(task, () => costsOf(search, task)),
      route: routesOf(copy, own, task),
    };
  } finally {
    search.arrivals = kept;
  }
}

function routesOf(terrain: Terrain, arrivals: Uint16Array, { sources, isBackwards }: Task): CostField["route"] {
  const ends = new Set(sources);
  return (cell) => {
    checkInside("cell", cell, terrain);
    const place = placeOf(terrain, cell);
    if (arrivals[place] === 0 && !ends.has(place)) return null;
    const links = linksOf(terrain, arrivals, place, isBackwards);
    return routeAlong(terrain, isBackwards ? place : links.reduce((at, { offset }) => at - offset, place), links);
  };
}

function costsOf(search: SearchState, task: Task): Int32Array {
  const { terrain } = search;
  const { width, height, stride, origin } = terrain;
  const costs = new Int32Array(width * height);
  for (let row = 0; row < height; row++) search.copyTotals(origin + row * stride, costs, row * width, width);
  if (task.isBackwards) addWalls(search, task, costs);
  for (const source of task.sources) {
    costs[indexOf(terrain, cellAt(terrain, source))] = 0;
    search.arrivals[source] = 0;
  }
  return costs;
}

/** A backward search never comes to a wall, though a route may begin there. */
function addWalls(search: SearchState, { limit }: Task, costs: Int32Array): void {
  const { terrain, visited, count } = search;
  const { width, height, stride, origin, cells } = terrain;
  let first = cells.length;
  let last = 0;
  for (let at = 0; at < count; at++) {
    first = Math.min(first, visited[at]);
    last = Math.max(last, visited[at]);
  }
  for (let row = 0, place = origin; row < height; row++, place += stride) {
    // No move goes further than the top-left cell is from the rim's corner.
    if (place + width + origin <= first || place - origin > last) continue;
    for (let col = 0; col < width; col++) {
      if (cells[place + col] === WALL) costs[row * width + col] = leaveWall(search, place + col, limit);
    }
  }
}

/** Notes the first move of the cheapest route from a wall. Returns its cost, or -1. */
function leaveWall(search: SearchState, place: number, limit: number): number {
  const { terrain, arrivals } = search;
  const { links } = terrain;
  let least = limit + 1;
  for (let move = 0; move < links.length; move++) {
    const rest = search.totalAt(place + links[move].offset);
    if (rest < 0) continue;
    const total = rest + costOfMove(terrain, place, links[move]);
    if (total >= least) continue;
    least = total;
    arrivals[place] = move + 1;
  }
  return least > limit ? -1 : least;
}
