/** A caller's costs, checked and laid out with a rim, so that a search needs no bounds checks. O(cells). */
import { checkArray, checkKeys } from "../grid/arguments.ts";
import { checkedSides } from "../grid/check.ts";
import type { Cell, Grid, GridLike, Sides } from "../grid/grid.ts";
import type { Move, Offset } from "../grid/moves.ts";
import { quote } from "../grid/words.ts";

/** A level as text. */
export interface Level {
  /** A character for each cell. */
  readonly rows: readonly string[];
  /** What each character costs. */
  readonly legend: Readonly<Record<string, number>>;
}

/** What it costs to enter each cell: a whole number from 0 to 255, or Infinity for a wall. At most 25 million cells. */
export type Costs = GridLike<number> | Level;

/** A cell is its cost, or one of the next two. */
export const MOST_COST = 0xff;
export const WALL = -1;
export const RIM = -2;
/** A search may add this to a cost. */
export const GOAL = 0x100;
const NO_COST = -3;
/** A prime, which few patterns keep step with. */
const SAMPLE_GAP = 61;

/** A move, in the terrain's terms. */
export interface Link extends Pick<Move, "name" | "by"> {
  readonly down: number;
  readonly right: number;
  readonly offset: number;
  readonly weight: number;
  /** The offsets, from the cell that it leaves, that must be ground. */
  readonly guards: Int32Array;
}

interface Rows extends Sides {
  /** Copies a row to `cells` from `first` on, and returns its least cost. */
  copy(row: number, cells: Int16Array, first: number): number;
}

export class Terrain implements Sides {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly cells: Int16Array;
  /** The top-left cell. */
  readonly origin: number;
  /** No cell costs less. */
  readonly leastCost: number;
  readonly links: readonly Link[];

  constructor(costs: Costs, moves: readonly Move[]) {
    const { width, height, copy } = isLevel(costs) ? rowsOfLevel(costs) : rowsOfGrid(costs);
    const offsets = moves.flatMap(({ by, via = [] }) => [by, ...via]);
    const [down, right] = [0, 1].map((axis) => offsets.reduce((most, by) => Math.max(most, Math.abs(by[axis])), 0));
    this.width = width;
    this.height = height;
    // Neighbouring rows share their rim.
    this.stride = width + right;
    this.origin = down * this.stride + right;
    this.cells = new Int16Array(height * this.stride + 2 * this.origin).fill(RIM);
    let least = MOST_COST;
    for (let row = 0; row < height; row++) least = Math.min(least, copy(row, this.cells, this.place({ row, col: 0 })));
    this.leastCost = least;
    const offsetOf = (by: Offset): number => (by[0] * this.stride + by[1]) | 0;
    this.links = moves.map(({ name, by, weight = 1, via = [] }) => ({
      name,
      by: [by[0], by[1]],
      down: by[0] | 0,
      right: by[1] | 0,
      offset: offsetOf(by),
      weight,
      guards: Int32Array.from(via, offsetOf),
    }));
  }

  /** From a sample of the ground. */
  estimateMeanCost(): number {
    const { cells } = this;
    let sum = 0;
    let count = 0;
    for (let at = 0; at < cells.length; at += SAMPLE_GAP) {
      if (cells[at] < 0) continue;
      sum += cells[at] & MOST_COST;
      count++;
    }
    return count > 0 ? sum / count : this.leastCost;
  }

  place({ row, col }: Cell): number {
    return this.origin + row * this.stride + col;
  }

  cellAt(place: number): Cell {
    const inside = place - this.origin;
    return { row: Math.floor(inside / this.stride), col: inside % this.stride };
  }
}

export function isClear(cells: Int16Array, from: number, guards: Int32Array): boolean {
  for (let at = 0; at < guards.length; at++) if (cells[(from + guards[at]) | 0] < 0) return false;
  return true;
}

function isLevel(costs: Costs): costs is Level {
  return typeof costs === "object" && costs !== null && ("rows" in costs || "legend" in costs);
}

function rowsOfGrid(grid: GridLike): Rows {
  if (Array.isArray(grid) && typeof grid[0] === "string") {
    throw new TypeError("Cannot use costs: its rows are strings, expected numbers, or the strings as { rows, legend }");
  }
  const { width, height } = checkedSides("costs", grid);
  function copy(row: number, cells: Int16Array, first: number): number {
    const [values, from] = Array.isArray(grid) ? [grid[row], 0] : [(grid as Grid).cells, row * width];
    let least = MOST_COST;
    for (let col = 0; col < width; col++) {
      const cell = encode(values[from + col]);
      if (cell === NO_COST) throw badCost(`costs: row ${row}, col ${col}`, values[from + col]);
      cells[first + col] = cell;
      least = Math.min(least, cell & 0xffff);
    }
    return least;
  }
  return { width, height, copy };
}

function rowsOfLevel(level: Level): Rows {
  checkKeys("costs", level, ["rows", "legend"]);
  checkArray("costs.rows", level.rows, "strings");
  const table = tableOf(level.legend);
  const rows = level.rows.map((text, row) => {
    if (typeof text !== "string") throw new TypeError(`Cannot use costs.rows: row ${row} is no string, expected one`);
    // A character such as an emoji is two units of a string.
    return /[\ud800-\udfff]/.test(text) ? Array.from(text) : text;
  });
  const { width, height } = checkedSides("costs.rows", rows);
  function copy(row: number, cells: Int16Array, first: number): number {
    const letters = rows[row];
    let least = MOST_COST;
    for (let col = 0; col < width; col++) {
      const code = typeof letters === "string" ? letters.charCodeAt(col) : letters[col].codePointAt(0)!;
      const cell = code < table.length ? table[code] : NO_COST;
      if (cell === NO_COST) {
        throw new RangeError(
          `Cannot use costs: row ${row}, col ${col} is ${quote(letters[col])}, expected a character of the legend`,
        );
      }
      cells[first + col] = cell;
      least = Math.min(least, cell & 0xffff);
    }
    return least;
  }
  return { width, height, copy };
}

/** By code point: what the character stands for, or NO_COST. */
function tableOf(legend: Level["legend"]): Int16Array {
  if (typeof legend !== "object" || legend === null || Symbol.iterator in legend) {
    throw new TypeError('Cannot use costs.legend: expected an object, as { ".": 1, "#": Infinity }');
  }
  const keys = Object.keys(legend);
  const table = new Int16Array(keys.reduce((most, key) => Math.max(most, key.codePointAt(0) ?? 0), 0) + 1).fill(
    NO_COST,
  );
  for (const key of keys) {
    if ([...key].length !== 1) {
      throw new RangeError(`Cannot use costs.legend: it has ${quote(key)}, expected one character`);
    }
    if (encode(legend[key]) === NO_COST) throw badCost(`costs.legend: ${quote(key)}`, legend[key]);
    table[key.codePointAt(0)!] = encode(legend[key]);
  }
  return table;
}

function encode(cost: unknown): number {
  if (typeof cost !== "number") return NO_COST;
  // Infinity goes first, since it is slow to turn into bits. An exported constant would be loaded for each cell.
  return cost === Infinity ? -1 : cost === (cost & 0xff) ? cost & 0xff : NO_COST;
}

function badCost(place: string, cost: unknown): Error {
  const [Fault, found] = typeof cost === "number" ? [RangeError, cost] : [TypeError, `of type ${typeof cost}`];
  return new Fault(`Cannot use ${place} is ${found}, expected a whole number from 0 to ${MOST_COST}, or Infinity`);
}
