/** One query on a terrain, with no map to keep. */
import { checkInside, checkKeys } from "../grid/arguments.ts";
import type { Cell } from "../grid/grid.ts";
import { type CostField, findField } from "./field.ts";
import {
  checkCells,
  checkedFieldTask,
  checkedTerrain,
  type CostQuery,
  FIELD_OPTIONS,
  type FieldOptions,
} from "./grid_map.ts";
import { RouteFinder } from "./route_finder.ts";
import type { CheapestRoute } from "./routes.ts";
import { Searcher } from "./searcher.ts";

/** A search from one cell to the cheapest of several. */
export interface CheapestRouteQuery extends CostQuery {
  /** It is never entered, so it may be a wall. */
  readonly start: Cell;
  /** One that is a wall is never reached, unless it is the start. */
  readonly goals: readonly Cell[];
}

/** A terrain, and a search between several of its cells and all others. */
export interface CostFieldQuery extends CostQuery, FieldOptions {}

/**
 * A cheapest route to any of the goals, or null if there is none. Where the straight line to that goal is among the
 * cheapest, it is the one given. Takes O(cells × moves) time at worst, and O(cells) memory.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const costs = { rows: [".~.", "..."], legend: { ".": 1, "~": 5 } };
 * assertEquals(cheapestRoute({ costs, start: { row: 0, col: 0 }, goals: [{ row: 0, col: 2 }] })?.cost, 4);
 * ```
 *
 * @throws {TypeError | RangeError} If an option is unknown or breaks a rule of {@linkcode CheapestRouteQuery}, or if
 * the costs searched come to about 2³¹.
 */
export function cheapestRoute(query: CheapestRouteQuery): CheapestRoute | null {
  checkKeys("options", query, ["costs", "moves", "start", "goals"]);
  const terrain = checkedTerrain(query);
  checkInside("start", query.start, terrain);
  checkCells("goals", query.goals, terrain);
  return new RouteFinder(terrain, new Searcher(terrain)).to(query.start, query.goals, Infinity);
}

/**
 * The least cost of each cell, from the nearest of `from` or to the nearest of `to`, and the routes. The search takes
 * O(moves) time for each cell within `maxCost`, on top of O(cells) to read the costs and to write the field.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const field = costField({ costs: [[1, 3, 1]], to: [{ row: 0, col: 0 }] });
 * assertEquals(field.costs, Int32Array.of(0, 1, 4));
 * assertEquals(field.route({ row: 0, col: 2 })?.[0], { row: 0, col: 1, move: "step" });
 * ```
 *
 * @throws {TypeError | RangeError} If an option is unknown or breaks a rule of {@linkcode CostFieldQuery}, or if a
 * cost comes to about 2³¹.
 */
export function costField(query: CostFieldQuery): CostField {
  checkKeys("options", query, ["costs", "moves", ...FIELD_OPTIONS]);
  const terrain = checkedTerrain(query);
  const task = checkedFieldTask(query, terrain);
  return findField(new Searcher(terrain), task, terrain);
}
