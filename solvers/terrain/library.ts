/** Searches on terrain that costs: each function checks its query, and runs one search. */
import { checkArray, checkInside, checkKeys, checkType } from "../grid/arguments.ts";
import { checkMoves } from "../grid/check_moves.ts";
import type { Cell } from "../grid/grid.ts";
import { type Move, type RouteMove, STEPS } from "../grid/moves.ts";
import { quote } from "../grid/words.ts";
import { areEven, Dijkstra, MOST_TOTAL } from "./dijkstra.ts";
import { Heuristic } from "./heuristic.ts";
import { costsOf, routeOf } from "./routes.ts";
import { type Costs, GOAL, Terrain } from "./terrain.ts";

/** A terrain, and the ways to move on it. A move costs what the cell that it lands on does, times its `weight`. */
export interface CostQuery {
  /** What it costs to enter each cell. */
  readonly costs: Costs;
  /** {@linkcode STEPS} by default. None may spend, or land on a wall. */
  readonly moves?: readonly Move[];
}

/** A search from one cell to the cheapest of several. */
export interface CheapestRouteQuery extends CostQuery {
  /** It is never entered, so it may be a wall. */
  readonly start: Cell;
  /** One that is a wall is never reached, unless it is the start. */
  readonly goals: readonly Cell[];
}

/** A route, and what it costs. */
export interface CheapestRoute {
  /** The sum over its moves. */
  readonly cost: number;
  /** In the order of travel, without the start. */
  readonly route: RouteMove[];
}

/** A search between several cells and all others. Exactly one of `from` and `to` is given. */
export interface CostFieldQuery extends CostQuery {
  /** Where routes begin. */
  readonly from?: readonly Cell[];
  /** Where routes end. They may begin on a wall, so a wall beside ground has a cost too. */
  readonly to?: readonly Cell[];
  /** Cells that cost more are not searched. */
  readonly maxCost?: number;
}

/** The least costs from or to some cells. */
export interface CostField {
  /** Row by row. It is -1 where there is no route, or that costs over `maxCost`. */
  readonly costs: Int32Array;
  /** A cheapest route to or from a cell, in the order of travel and without its first cell, or null for a cost of -1. */
  route(cell: Cell): RouteMove[] | null;
}

const MOST_MOVES = 0xffff;
/** On ground that is this many times the cheapest, A* spares too few cells to beat the faster loop for even moves. */
const MOST_MEAN_FOR_A_STAR = 1.75;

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
  const terrain = checkQuery(query, ["start", "goals"]);
  const { start, goals } = query;
  checkInside("start", start, terrain);
  checkCells("goals", goals, terrain);
  if (goals.some(({ row, col }) => row === start.row && col === start.col)) return { cost: 0, route: [] };
  // All the bits of a wall are set already, so it stays one.
  for (const goal of goals) terrain.cells[terrain.place(goal)] |= GOAL;
  const mostMean = areEven(terrain.links) ? MOST_MEAN_FOR_A_STAR * terrain.leastCost : Infinity;
  const isAimed = terrain.leastCost > 0 && terrain.estimateMeanCost() < mostMean;
  const search = new Dijkstra(terrain, {
    sources: [start],
    heuristic: isAimed ? new Heuristic(terrain, goals) : undefined,
  });
  search.run();
  const { goal } = search;
  if (goal < 0 && search.hasPassedLimit) throw tooDear("use smaller costs or weights");
  return goal < 0 ? null : { cost: search.totalAt(goal), route: routeOf(search, terrain.cellAt(goal))! };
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
  const terrain = checkQuery(query, ["from", "to", "maxCost"]);
  const { from, to, maxCost: limit = Infinity } = query;
  if ((from === undefined) === (to === undefined)) {
    throw new TypeError(`Cannot use options: they have ${to ? "both from and" : "neither from nor"} to, expected one`);
  }
  const isBackwards = to !== undefined;
  const sources = isBackwards ? to : from!;
  checkCells(isBackwards ? "to" : "from", sources, terrain);
  checkType("maxCost", limit, "number");
  if (!(limit >= 0)) throw new RangeError(`Cannot use maxCost: it is ${limit}, expected 0 or more`);
  const search = new Dijkstra(terrain, { sources, isBackwards, limit });
  search.run();
  if (search.hasPassedLimit && limit > MOST_TOTAL) throw tooDear("give a maxCost, or use smaller costs or weights");
  function route(cell: Cell): RouteMove[] | null {
    checkInside("cell", cell, terrain);
    return routeOf(search, cell);
  }
  return { costs: costsOf(search), route };
}

function checkQuery(query: CostQuery, options: readonly string[]): Terrain {
  checkKeys("options", query, ["costs", "moves", ...options]);
  const { costs, moves = STEPS } = query;
  checkMoves(moves);
  if (moves.length > MOST_MOVES) throw new RangeError(`Cannot use moves: expected at most ${MOST_MOVES} of them`);
  for (const [index, { name, spends, onto }] of moves.entries()) {
    if (!spends && onto !== "wall") continue;
    const found = spends ? "it spends" : "it lands on a wall";
    throw new RangeError(`Cannot use moves[${index}], ${quote(name)}: ${found}, expected a free move onto ground`);
  }
  return new Terrain(costs, moves);
}

function checkCells(name: string, cells: readonly Cell[], terrain: Terrain): void {
  checkArray(name, cells, "{ row, col }");
  for (const [index, cell] of cells.entries()) checkInside(`${name}[${index}]`, cell, terrain);
}

function tooDear(advice: string): RangeError {
  return new RangeError(`Cannot search: a route costs more than ${MOST_TOTAL.toLocaleString("en")}; ${advice}`);
}
