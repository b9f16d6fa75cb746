/** A map that is kept for many queries. */
import { checkArray, checkInside, checkKeys, checkType, checkWhole } from "../grid/arguments.ts";
import { checkMoves } from "../grid/check_moves.ts";
import type { Cell, Sides } from "../grid/grid.ts";
import { type Move, STEPS } from "../grid/moves.ts";
import { quote } from "../grid/words.ts";
import { checkedCost, type Costs, rowsOf, WALL } from "./costs.ts";
import { type CellInRange, type CostField, findField, findRange } from "./field.ts";
import { RouteFinder } from "./route_finder.ts";
import type { CheapestRoute } from "./routes.ts";
import { type Task, taskOf } from "./search_state.ts";
import { Searcher } from "./searcher.ts";
import { copyOf, layOut, type Terrain } from "./terrain.ts";
import { Unit } from "./unit.ts";

/** A terrain, and the ways to move on it. A move costs what the cell that it lands on does, times its `weight`. */
export interface CostQuery {
  /** What it costs to enter each cell. */
  readonly costs: Costs;
  /** {@linkcode STEPS} by default. None may spend, or land on a wall. */
  readonly moves?: readonly Move[];
}

/** A terrain, and the unit that moves on it. */
export interface GridMapOptions extends CostQuery {
  /**
   * The side of a square unit, from 1 (the default) to 64. It stands at its top-left cell, and pays for the dearest
   * cell that it covers. Where it would not fit inside the grid counts as a wall.
   */
  readonly size?: number;
}

/** What holds for one call. */
export interface RangeOptions {
  /** Cells that are walls, such as where other units stand. */
  readonly blocked?: readonly Cell[];
}

/** What holds for one route. */
export interface RouteOptions extends RangeOptions {
  /** A cell that costs more is out of reach. */
  readonly maxCost?: number;
  /**
   * If the goal is out of reach, go to the cell in reach that is nearest to it in a straight line, and of those the
   * cheapest. That may be the start, so the result is never null.
   */
  readonly orNearest?: boolean;
}

/** A search between several cells and all others. Exactly one of `from` and `to` is given. */
export interface FieldOptions {
  /** Where routes begin. */
  readonly from?: readonly Cell[];
  /** Where routes end. They may begin on a wall, so a wall beside ground has a cost too. */
  readonly to?: readonly Cell[];
  /** Cells that cost more are not searched. */
  readonly maxCost?: number;
}

const MOST_MOVES = 0xffff;
const MOST_SIZE = 64;
export const FIELD_OPTIONS = ["from", "to", "maxCost"];

/**
 * A level that is checked and copied once, for many queries. Each answer is exact, and takes time for the cells that
 * it visits. Once far routes have paid for it, the map prepares itself to visit fewer. So of equally cheap routes,
 * which one is given may depend on the calls before.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const map = new GridMap({ costs: { rows: ["...", "..."], legend: { ".": 1 } } });
 * assertEquals(map.route({ row: 0, col: 0 }, { row: 0, col: 2 })?.cost, 2);
 * map.set({ row: 0, col: 1 }, Infinity);
 * assertEquals(map.route({ row: 0, col: 0 }, { row: 0, col: 2 })?.cost, 4);
 * ```
 *
 * Any call throws a TypeError or RangeError if an option is unknown or breaks a rule, or if the costs that it searches
 * come to about 2³¹.
 */
export class GridMap {
  readonly #unit: Unit;
  readonly #terrain: Terrain;
  readonly #searcher: Searcher;
  readonly #finder: RouteFinder;
  /** What the fields since the last `set` share. */
  #copy: Terrain | undefined;

  /** Takes O(cells × size) time. Later changes to `costs` do not reach the map: use `set`. */
  constructor(options: GridMapOptions) {
    checkKeys("options", options, ["costs", "moves", "size"]);
    const { size = 1 } = options;
    checkWhole("size", size, 1, MOST_SIZE);
    this.#unit = new Unit(checkedTerrain(options), size);
    this.#terrain = this.#unit.terrain;
    this.#searcher = new Searcher(this.#terrain);
    this.#finder = new RouteFinder(this.#terrain, this.#searcher);
  }

  /** A cheapest route to the goal or, if that is out of reach, to the nearest cell that is not. */
  route(start: Cell, goal: Cell, options: RouteOptions & { readonly orNearest: true }): CheapestRoute;
  /**
   * A cheapest route, or null if there is none. The start is never entered, so it may be a wall. Where the straight
   * line is among the cheapest, it is the one given.
   */
  route(start: Cell, goal: Cell, options?: RouteOptions): CheapestRoute | null;
  route(start: Cell, goal: Cell, options: RouteOptions = {}): CheapestRoute | null {
    const finder = this.#finder;
    const from = checkedCell("start", start, this.#terrain);
    const to = checkedCell("goal", goal, this.#terrain);
    checkKeys("options", options, ["maxCost", "orNearest", "blocked"]);
    const { maxCost = Infinity, orNearest = false, blocked = [] } = options;
    checkMaxCost(maxCost);
    checkType("orNearest", orNearest, "boolean");
    finder.prepare(from);
    return this.#blocking(
      blocked,
      () => orNearest ? finder.towards(from, to, maxCost) : finder.to(from, [to], maxCost),
    );
  }

  /** The cells that `maxCost` pays for, cheapest first, beginning with the start. */
  range(start: Cell, maxCost: number, options: RangeOptions = {}): CellInRange[] {
    checkInside("start", start, this.#terrain);
    checkMaxCost(maxCost);
    checkKeys("options", options, ["blocked"]);
    const { blocked = [] } = options;
    return this.#blocking(blocked, () => findRange(this.#searcher, start, maxCost));
  }

  /**
   * The least cost of each cell, from the nearest of `from` or to the nearest of `to`, and the routes. A later `set`
   * does not change it. It has a number for every cell, and so takes O(cells) time even with a `maxCost`.
   */
  field(options: FieldOptions): CostField {
    checkKeys("options", options, FIELD_OPTIONS);
    const task = checkedFieldTask(options, this.#terrain);
    this.#copy ??= copyOf(this.#terrain);
    return findField(this.#searcher, task, this.#copy);
  }

  /** Changes what a cell costs: a whole number from 0 to 255, or Infinity for a wall. Takes O(size³) time. */
  set(cell: Cell, cost: number): void {
    checkInside("cell", cell, this.#terrain);
    this.#unit.set(cell, checkedCost("cost: it", cost));
    this.#copy = undefined;
    for (const place of this.#unit.placesOver([cell])) {
      this.#searcher.put(place, this.#terrain.cells[place]);
      this.#finder.update(place);
    }
  }

  /** Answers a query while some cells are walls. */
  #blocking<Answer>(blocked: readonly Cell[], query: () => Answer): Answer {
    checkCells("blocked", blocked, this.#terrain);
    if (blocked.length === 0) return query();
    const places = this.#unit.placesOver(blocked);
    const costs = places.map((place) => this.#terrain.cells[place]);
    for (const place of places) this.#searcher.put(place, WALL);
    try {
      return query();
    } finally {
      for (const [at, place] of places.entries()) this.#searcher.put(place, costs[at]);
    }
  }
}

export function checkedTerrain({ costs, moves = STEPS }: CostQuery): Terrain {
  checkMoves(moves);
  if (moves.length > MOST_MOVES) throw new RangeError(`Cannot use moves: expected at most ${MOST_MOVES} of them`);
  for (const [index, { name, spends, onto }] of moves.entries()) {
    if (!spends && onto !== "wall") continue;
    const found = spends ? "it spends" : "it lands on a wall";
    throw new RangeError(`Cannot use moves[${index}], ${quote(name)}: ${found}, expected a free move onto ground`);
  }
  return layOut(rowsOf(costs), moves);
}

export function checkedFieldTask(options: FieldOptions, terrain: Terrain): Task {
  const { from, to, maxCost = Infinity } = options;
  if ((from === undefined) === (to === undefined)) {
    throw new TypeError(
      `Cannot use options: they have ${to !== undefined ? "both from and" : "neither from nor"} to, expected one`,
    );
  }
  const isBackwards = to !== undefined;
  const sources = isBackwards ? to : from!;
  checkCells(isBackwards ? "to" : "from", sources, terrain);
  checkMaxCost(maxCost);
  return taskOf(terrain, sources, maxCost, { isBackwards });
}

export function checkCells(name: string, cells: readonly Cell[], sides: Sides): void {
  checkArray(name, cells, "{ row, col }");
  for (let index = 0; index < cells.length; index++) checkInside(`${name}[${index}]`, cells[index], sides);
}

/** A caller's cells come in many shapes, each of which would make V8 compile the searches anew. */
function checkedCell(name: string, cell: Cell, sides: Sides): Cell {
  checkInside(name, cell, sides);
  return { row: cell.row, col: cell.col };
}

function checkMaxCost(maxCost: number): void {
  checkType("maxCost", maxCost, "number");
  if (!(maxCost >= 0)) throw new RangeError(`Cannot use maxCost: it is ${maxCost}, expected 0 or more`);
}
