/** The general library: each function checks its query, and asks the engine. */
import { checkArray, checkKeys, checkOnGround, checkWhole } from "../grid/arguments.ts";
import { TEXT_IS_WALL, toWalls } from "../grid/check.ts";
import { checkMoves } from "../grid/check_moves.ts";
import type { Cell, GridLike } from "../grid/grid.ts";
import { type Move, type RouteMove, STEPS } from "../grid/moves.ts";
import { countMoves, findLeastBudget, findStraightestRoute } from "./answers.ts";
import { measureField } from "./field.ts";
import { UNMETERED } from "./meter.ts";
import type { CheckedQuery } from "./trip.ts";

/** A grid, and the ways to move on it. */
export interface Query {
  /** A cell that is 0 or false is ground, and any other is a wall. At most 25 million cells. */
  readonly grid: GridLike<unknown>;
  /** {@linkcode STEPS} by default. */
  readonly moves?: readonly Move[];
  /** How many moves that spend a route may make: a whole number or Infinity, and 0 by default. */
  readonly budget?: number;
}

/** A search from one cell to another. */
export interface RouteQuery extends Query {
  /** On ground. The top-left cell by default. */
  readonly start?: Cell;
  /** On ground. The bottom-right cell by default. */
  readonly goal?: Cell;
}

/** A search from several cells to all others. */
export interface DistanceQuery extends Query {
  /** Each on ground. */
  readonly starts: readonly Cell[];
}

const ROUTE_OPTIONS = ["grid", "moves", "budget", "start", "goal"];

/**
 * The fewest moves from the start to the goal, or -1 if there is no route.
 * Takes O(cells) memory, and on most grids O(cells) time whatever the budget; O(cells × budget) at worst.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { STEPS, WALL_BREAKS } from "../grid/moves.ts";
 *
 * assertEquals(fewestMoves({ grid: [[0, 1, 0]] }), -1);
 * assertEquals(fewestMoves({ grid: [[0, 1, 0]], moves: [...STEPS, ...WALL_BREAKS], budget: 1 }), 2);
 * ```
 *
 * @throws {TypeError | RangeError} If an option is unknown, or breaks a rule of {@linkcode RouteQuery}.
 */
export function fewestMoves(query: RouteQuery): number {
  return countMoves(checkRouteQuery(query, ROUTE_OPTIONS), UNMETERED);
}

/**
 * The moves of a shortest route, without the start, or null if there is none. No route as short spends less.
 * If such a route keeps to the straight line between the two ends, it is the one given.
 * Costs one to three calls of {@linkcode fewestMoves} on most grids, and O(log budget) of them at worst.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(shortestRoute({ grid: [[0, 0]] }), [{ row: 0, col: 1, move: "step" }]);
 * ```
 *
 * @throws {TypeError | RangeError} If an option is unknown, or breaks a rule of {@linkcode RouteQuery}.
 */
export function shortestRoute(query: RouteQuery): RouteMove[] | null {
  return findStraightestRoute(checkRouteQuery(query, ROUTE_OPTIONS));
}

/**
 * The least budget with which the goal can be reached at all, or null if none will do. Takes O(cells) time.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { STEPS, WALL_BREAKS } from "../grid/moves.ts";
 *
 * assertEquals(leastBudget({ grid: [[0, 1, 1, 0]], moves: [...STEPS, ...WALL_BREAKS] }), 2);
 * ```
 *
 * @throws {TypeError | RangeError} If an option is unknown, or breaks a rule of {@linkcode RouteQuery}.
 */
export function leastBudget(query: Omit<RouteQuery, "budget">): number | null {
  return findLeastBudget(checkRouteQuery(query, ["grid", "moves", "start", "goal"]));
}

/**
 * The fewest moves from the nearest start to each cell, row by row, with -1 for a cell that cannot be reached.
 * Takes O(cells) memory. The time is O(cells) if the budget is 0 or cannot run out, and O(cells × budget) at worst.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(distances({ grid: [[0, 0, 1, 0]], starts: [{ row: 0, col: 1 }] }), Int32Array.of(1, 0, -1, -1));
 * ```
 *
 * @throws {TypeError | RangeError} If an option is unknown, or breaks a rule of {@linkcode DistanceQuery}.
 */
export function distances(query: DistanceQuery): Int32Array {
  const checked = checkQuery(query, ["grid", "moves", "budget", "starts"]);
  const { starts } = query;
  checkArray("starts", starts, "{ row, col }");
  const advice = adviceOn(query.grid);
  for (const [index, start] of starts.entries()) {
    checkOnGround(`starts[${index}]`, start, checked.grid, "a wall", advice);
  }
  return measureField({ ...checked, starts }, UNMETERED);
}

function checkQuery(query: Query, options: readonly string[]): Pick<CheckedQuery, "grid" | "moves" | "budget"> {
  checkKeys("options", query, options);
  const { moves = STEPS, budget = 0 } = query;
  checkMoves(moves);
  if (budget !== Infinity) checkWhole("budget", budget, 0);
  return { grid: toWalls(query.grid), moves, budget };
}

function checkRouteQuery(query: RouteQuery, options: readonly string[]): CheckedQuery {
  const { grid, moves, budget } = checkQuery(query, options);
  const { start = { row: 0, col: 0 }, goal = { row: grid.height - 1, col: grid.width - 1 } } = query;
  const advice = adviceOn(query.grid);
  checkOnGround("start", start, grid, "a wall", advice);
  checkOnGround("goal", goal, grid, "a wall", advice);
  return { grid, moves, budget, start, goal };
}

/** Why a cell may be a wall that was not meant to be. */
function adviceOn(grid: GridLike<unknown>): string {
  return typeof ("cells" in grid ? grid.cells : grid[0])[0] === "string" ? TEXT_IS_WALL : "";
}
