/** The cells that are nearest to a goal, in a straight line. */
import type { Cell } from "../grid/grid.ts";
import type { SearchState } from "./search_state.ts";
import { cellAt, placeOf, type Terrain } from "./terrain.ts";

/** To look further for ground could take longer than a search of all that is in reach. */
const MOST_REACH = 31;

/**
 * Of the start and the ground outside a pocket, all that are nearest, or none if they are far. If any can be reached,
 * no search need go further.
 */
export function nearestGround(terrain: Terrain, start: Cell, goal: Cell, pocket: readonly number[]): Cell[] {
  let nearest = [start];
  let least = squaredGap(start, goal);
  for (let reach = 0; reach <= MOST_REACH; reach = 2 * reach + 1) {
    const [bottom, right] = [
      Math.min(goal.row + reach, terrain.height - 1),
      Math.min(goal.col + reach, terrain.width - 1),
    ];
    for (let row = Math.max(0, goal.row - reach); row <= bottom; row++) {
      for (let col = Math.max(0, goal.col - reach); col <= right; col++) {
        const gap = squaredGap({ row, col }, goal);
        const place = placeOf(terrain, { row, col });
        if (gap > least || terrain.cells[place] < 0 || pocket.includes(place)) continue;
        if (gap < least) nearest = [];
        nearest.push({ row, col });
        least = gap;
      }
    }
    if (least <= reach * reach) return nearest;
  }
  return [];
}

/** The place that a search has settled which is nearest, and then cheapest. O(visited). */
export function nearestSettled(search: SearchState, goal: Cell): number {
  const { terrain, visited, count } = search;
  let nearest = -1;
  let least = Infinity;
  for (let at = 0; at < count; at++) {
    const place = visited[at];
    const gap = squaredGap(cellAt(terrain, place), goal);
    if (gap > least || search.totalAt(place) < 0) continue;
    if (gap < least || search.totalAt(place) < search.totalAt(nearest)) nearest = place;
    least = gap;
  }
  return nearest;
}

function squaredGap(from: Cell, to: Cell): number {
  const rows = from.row - to.row;
  const cols = from.col - to.col;
  return rows * rows + cols * cols;
}
