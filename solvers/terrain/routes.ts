/** The routes that a search over a terrain has found. */
import { type Cell, offsetBetween } from "../grid/grid.ts";
import { movesAlong, type RouteMove } from "../grid/moves.ts";
import { cellAt, costOfMove, type Link, placeOf, type Terrain } from "./terrain.ts";

/** A route, and what it costs. */
export interface CheapestRoute {
  /** The sum over its moves. */
  readonly cost: number;
  /** In the order of travel, without the start. */
  readonly route: RouteMove[];
}

/** The links between a place that a search has reached and its source, in the order of travel. */
export function linksOf({ links }: Terrain, arrivals: Uint16Array, place: number, isBackwards: boolean): Link[] {
  const made: Link[] = [];
  while (arrivals[place] > 0) {
    const link = links[arrivals[place] - 1];
    made.push(link);
    place += isBackwards ? link.offset : -link.offset;
  }
  return isBackwards ? made : made.reverse();
}

/** The route that some links make from a place, or a straight one that costs no more. O(length × moves). */
export function routeAlong(terrain: Terrain, start: number, made: readonly Link[]): RouteMove[] {
  const links = straighten(terrain, start, made) ?? made;
  const route = new Array<RouteMove>(links.length);
  for (let at = 0, { row, col } = cellAt(terrain, start); at < links.length; at++) {
    row += links[at].down;
    col += links[at].right;
    route[at] = { row, col, move: links[at].name };
  }
  return route;
}

export function offsetAlong(links: readonly Link[]): number {
  return links.reduce((sum, { offset }) => sum + offset, 0);
}

function costAlong(terrain: Terrain, place: number, links: readonly Link[]): number {
  let cost = 0;
  for (const link of links) {
    cost += costOfMove(terrain, place, link);
    place += link.offset;
  }
  return cost;
}

/** The links of a route that costs no more than one given, and keeps to the straight line, if there is one. */
function straighten(terrain: Terrain, from: number, given: readonly Link[]): Link[] | undefined {
  const start = cellAt(terrain, from);
  const gap = offsetBetween(start, cellAt(terrain, from + offsetAlong(given)));
  const along = movesAlong(terrain.links, gap);
  if (along.length === 0 || given.every((link) => along.includes(link))) return undefined;
  const [down, right] = gap;
  const cost = costAlong(terrain, from, given);
  const lengthOf = (link: Link): number => Math.abs(link.down) + Math.abs(link.right);
  const length = Math.abs(down) + Math.abs(right);
  // By the rows and columns covered: the least cost, and the last link.
  const least = new Array<number>(length + 1).fill(Infinity);
  const last = new Array<Link>(length + 1);
  least[0] = 0;
  for (let covered = 0; covered < length; covered++) {
    if (least[covered] > cost) continue;
    const cell: Cell = { row: start.row + covered * down / length, col: start.col + covered * right / length };
    for (const link of along) {
      const further = covered + lengthOf(link);
      const total = least[covered] + costOfMove(terrain, placeOf(terrain, cell), link);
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
