/** The routes that a search over a terrain has found. */
import { type Cell, offsetBetween } from "../grid/grid.ts";
import { movesAlong, type Offset, type RouteMove } from "../grid/moves.ts";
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
export function routeAlong(terrain: Terrain, place: number, links: readonly Link[]): RouteMove[] {
  const start = cellAt(terrain, place);
  const route = movesOf(start, links);
  if (links.every((link) => link === links[0])) return route;
  const gap = offsetBetween(start, route[route.length - 1]);
  const along = movesAlong(terrain.links, gap);
  const straight = along.length > 0 && straighten(terrain, start, gap, along, costAlong(terrain, place, links));
  return straight ? movesOf(start, straight) : route;
}

function movesOf(start: Cell, links: readonly Link[]): RouteMove[] {
  let row = start.row | 0;
  let col = start.col | 0;
  const route = new Array<RouteMove>(links.length);
  for (let at = 0; at < links.length; at++) {
    row += links[at].down;
    col += links[at].right;
    route[at] = { row, col, move: links[at].name };
  }
  return route;
}

function costAlong(terrain: Terrain, place: number, links: readonly Link[]): number {
  let cost = 0;
  for (let at = 0; at < links.length; place += links[at++].offset) cost += costOfMove(terrain, place, links[at]);
  return cost;
}

/** The cheapest way across a gap by the links `along` it, unless that passes a cost. */
function straighten(terrain: Terrain, start: Cell, gap: Offset, along: Link[], cost: number): Link[] | undefined {
  const length = lengthOf(gap);
  // By the rows and columns covered: the least cost, and the last link.
  const least = [0];
  const last: Link[] = [];
  for (let covered = 0; covered < Math.min(length, least.length); covered++) {
    if (least[covered] === undefined) continue;
    const cell = { row: start.row + covered * gap[0] / length, col: start.col + covered * gap[1] / length };
    for (const link of along) {
      const further = covered + lengthOf(link.by);
      const total = least[covered] + costOfMove(terrain, placeOf(terrain, cell), link);
      if (total > cost || total >= least[further]) continue;
      least[further] = total;
      last[further] = link;
    }
  }
  if (!last[length]) return undefined;
  const made: Link[] = [];
  for (let covered = length; covered > 0; covered -= lengthOf(last[covered].by)) made.push(last[covered]);
  return made.reverse();
}

function lengthOf(offset: Offset): number {
  return Math.abs(offset[0]) + Math.abs(offset[1]);
}
