/** The routes that a search over a terrain has found. O(length × moves). */
import { type Cell, offsetBetween } from "../grid/grid.ts";
import { type Move, movesAlong, type Offset, type RouteMove } from "../grid/moves.ts";
import { isClear } from "./dijkstra.ts";
import { MOST_COST, type Terrain, WALL } from "./terrain.ts";

/** The route between a cell that was reached and its source, in the order of travel. */
export function traceRoute(
  terrain: Terrain,
  moves: readonly Move[],
  arrivals: Uint16Array,
  end: Cell,
  cost: number,
  isBackwards: boolean,
): RouteMove[] {
  const made: Move[] = [];
  const sign = isBackwards ? 1 : -1;
  let { row, col } = end;
  for (let arrival; (arrival = arrivals[terrain.place({ row, col })]) > 0;) {
    const move = moves[arrival - 1];
    made.push(move);
    row += sign * move.by[0];
    col += sign * move.by[1];
  }
  const [start, goal] = isBackwards ? [end, { row, col }] : [{ row, col }, end];
  const chosen = straightRoute(terrain, moves, start, goal, cost) ?? (isBackwards ? made : made.reverse());
  ({ row, col } = start);
  return chosen.map(({ by, name }) => ({ row: row += by[0], col: col += by[1], move: name }));
}

/** The moves of a route of that cost which keeps to the straight line between its ends, if there is one. */
function straightRoute(
  terrain: Terrain,
  moves: readonly Move[],
  start: Cell,
  goal: Cell,
  cost: number,
): Move[] | undefined {
  const offsetOf = ([down, right]: Offset): number => down * terrain.stride + right;
  const lengthOf = ([down, right]: Offset): number => Math.abs(down) + Math.abs(right);
  const whole = offsetBetween(start, goal);
  const along = movesAlong(moves, whole).map((move) => ({ move, guards: move.via?.map(offsetOf) ?? [] }));
  if (along.length === 0) return undefined;
  // By the rows and columns covered: the least cost, and the last move.
  const length = lengthOf(whole);
  const least = new Float64Array(length + 1).fill(Infinity).fill(0, 0, 1);
  const last = new Array<Move>(length + 1);
  for (let covered = 0; covered < length; covered++) {
    if (least[covered] > cost) continue;
    const place = terrain.place(start) + covered * offsetOf(whole) / length;
    for (const { move, guards } of along) {
      const further = covered + lengthOf(move.by);
      const ground = terrain.cells[place + offsetOf(move.by)];
      if (further > length || (ground & WALL) !== 0 || !isClear(terrain.cells, place, guards)) continue;
      const total = least[covered] + (ground & MOST_COST) * (move.weight ?? 1);
      if (total >= least[further]) continue;
      least[further] = total;
      last[further] = move;
    }
  }
  if (least[length] > cost) return undefined;
  const made: Move[] = [];
  for (let covered = length; covered > 0; covered -= lengthOf(last[covered].by)) made.push(last[covered]);
  return made.reverse();
}
