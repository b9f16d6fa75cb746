/** The costs and the routes that a search over a terrain has found. */
import { type Cell, offsetBetween } from "../grid/grid.ts";
import { movesAlong, type RouteMove } from "../grid/moves.ts";
import type { Dijkstra } from "./dijkstra.ts";
import { isClear, type Link, MOST_COST, type Terrain, WALL } from "./terrain.ts";

/** Row by row, with -1 for a cell that is out of range. O(cells), but quick on the rows that no route comes near. */
export function costsOf(search: Dijkstra): Int32Array {
  const { terrain, first, last } = search;
  const { width, height, stride, origin } = terrain;
  const costs = new Int32Array(width * height).fill(-1);
  for (let row = 0, place = origin; row < height; row++, place += stride) {
    // No move goes further than the top-left cell is from the rim's corner.
    if (place + width + origin > first && place - origin <= last) copyRow(search, place, costs, row * width);
  }
  for (const source of search.sources) {
    const { row, col } = terrain.cellAt(source);
    costs[row * width + col] = 0;
  }
  return costs;
}

function copyRow(search: Dijkstra, first: number, costs: Int32Array, to: number): void {
  const { width } = search.terrain;
  for (let col = 0; col < width; col++) costs[to + col] = search.totalAt(first + col);
  if (!search.isBackwards) return;
  for (let col = 0; col < width; col++) {
    if (search.words[first + col] === WALL) costs[to + col] = costFromWall(search, first + col);
  }
}

/** A backward search never comes to a wall, though a route may begin there. */
function costFromWall(search: Dijkstra, place: number): number {
  let least = Infinity;
  for (const link of search.terrain.links) least = Math.min(least, costBy(search, place, link));
  return least > search.limit ? -1 : least;
}

/** What a cell costs if the search comes to it by a link, or Infinity. */
function costBy(search: Dijkstra, place: number, link: Link): number {
  const { terrain, isBackwards } = search;
  const before = search.totalAt(isBackwards ? place + link.offset : place - link.offset);
  return before < 0 ? Infinity : before + costOfMove(terrain, isBackwards ? place : place - link.offset, link);
}

function costOfMove({ cells }: Terrain, from: number, { offset, weight, guards }: Link): number {
  const ground = cells[from + offset];
  return ground >= 0 && isClear(cells, from, guards) ? (ground & MOST_COST) * weight : Infinity;
}

/** The route between a cell and the nearest source, in the order of travel, or null. O(length × moves). */
export function routeOf(search: Dijkstra, end: Cell): RouteMove[] | null {
  const { terrain, isBackwards, sources } = search;
  let place = terrain.place(end);
  if (sources.has(place)) return [];
  const cost = isBackwards && terrain.cells[place] === WALL ? costFromWall(search, place) : search.totalAt(place);
  if (cost < 0) return null;
  const made: Link[] = [];
  for (let total = cost; total > 0 || !sources.has(place); total = search.totalAt(place)) {
    const link = linkTo(search, place, total);
    made.push(link);
    place += isBackwards ? link.offset : -link.offset;
  }
  const [start, goal] = isBackwards ? [end, terrain.cellAt(place)] : [terrain.cellAt(place), end];
  const links = straightRoute(terrain, start, goal, cost) ?? (isBackwards ? made : made.reverse());
  const route = new Array<RouteMove>(links.length);
  for (let at = 0, { row, col } = start; at < links.length; at++) {
    row += links[at].down;
    col += links[at].right;
    route[at] = { row, col, move: links[at].name };
  }
  return route;
}

/** Any link will do that accounts for a cell's total, but those that cost nothing could lead round in a circle. */
function linkTo(search: Dijkstra, place: number, total: number): Link {
  const { freeArrivals, terrain: { links } } = search;
  if (freeArrivals.length > 0 && freeArrivals[place] > 0) return links[freeArrivals[place] - 1];
  let at = 0;
  while (costBy(search, place, links[at]) !== total) at++;
  return links[at];
}

/** The links of a route of that cost which keeps to the straight line between its ends, if there is one. */
function straightRoute(terrain: Terrain, start: Cell, goal: Cell, cost: number): Link[] | undefined {
  const [down, right] = offsetBetween(start, goal);
  const along = movesAlong(terrain.links, [down, right]);
  if (along.length === 0) return undefined;
  const lengthOf = (link: Link): number => Math.abs(link.down) + Math.abs(link.right);
  const length = Math.abs(down) + Math.abs(right);
  // By the rows and columns covered: the least cost, and the last link.
  const least = new Float64Array(length + 1).fill(Infinity, 1);
  const last = new Array<Link>(length + 1);
  for (let covered = 0; covered < length; covered++) {
    if (least[covered] > cost) continue;
    const place = terrain.place({
      row: start.row + covered * down / length,
      col: start.col + covered * right / length,
    });
    for (const link of along) {
      const further = covered + lengthOf(link);
      const total = least[covered] + costOfMove(terrain, place, link);
      if (further > length || total >= least[further]) continue;
      least[further] = total;
      last[further] = link;
    }
  }
  if (least[length] > cost) return undefined;
  const made: Link[] = [];
  for (let covered = length; covered > 0; covered -= lengthOf(last[covered])) made.push(last[covered]);
  return made.reverse();
}
