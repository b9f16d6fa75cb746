/** The ways in which a caller may give costs, each checked and read a row at a time. */
import { checkArray, checkKeys } from "../grid/arguments.ts";
import { checkedSides } from "../grid/check.ts";
import type { Grid, GridLike, Sides } from "../grid/grid.ts";
import { quote } from "../grid/words.ts";

/** A level as text. */
export interface Level {
  /** A character for each cell. */
  readonly rows: readonly string[];
  /** What each character costs. */
  readonly legend: Readonly<Record<string, number>>;
}

/** A level as numbered tiles. */
export interface TiledLevel {
  /** A number for each cell: an array of rows, or `{ width, height, cells }`. */
  readonly tiles: GridLike<number>;
  /** What each number costs. */
  readonly legend: Readonly<Record<number, number>>;
}

/** What it costs to enter each cell: a whole number from 0 to 255, or Infinity for a wall. At most 25 million cells. */
export type Costs = GridLike<number> | Level | TiledLevel;

/** A cell is held as its cost, or as a WALL. */
export const MOST_COST = 0xff;
export const WALL = -1;
const NO_COST = -3;

export interface Rows extends Sides {
  /** Copies a row to `cells`, from `first` on. */
  copy(row: number, cells: Int16Array, first: number): void;
}

export function rowsOf(costs: Costs): Rows {
  if (typeof costs === "object" && costs !== null) {
    // A grid may have other fields, but a legend beside its cells was meant for tiles.
    if ("cells" in costs ? "legend" in costs : "tiles" in costs) return rowsOfTiles(costs as TiledLevel);
    if ("rows" in costs || "legend" in costs) return rowsOfLevel(costs as Level);
  }
  return rowsOfGrid(costs as GridLike);
}

/** The cell that stands for a cost. */
export function checkedCost(name: string, cost: number): number {
  if (encode(cost) === NO_COST) throw badCost(name, cost);
  return encode(cost);
}

function rowsOfGrid(grid: GridLike): Rows {
  if (Array.isArray(grid) && typeof grid[0] === "string") {
    throw new TypeError("Cannot use costs: its rows are strings, expected numbers, or the strings as { rows, legend }");
  }
  const { width, height } = checkedSides("costs", grid);
  function copy(row: number, cells: Int16Array, first: number): void {
    const [values, from] = findRow(grid, row);
    for (let col = 0; col < width; col++) {
      const cell = encode(values[from + col]);
      if (cell === NO_COST) throw badCost(`costs: row ${row}, col ${col}`, values[from + col]);
      cells[first + col] = cell;
    }
  }
  return { width, height, copy };
}

function rowsOfLevel(level: Level): Rows {
  checkKeys("costs", level, ["rows", "legend"]);
  checkArray("costs.rows", level.rows, "strings");
  const legend = readLegend(level.legend, '{ ".": 1, "#": Infinity }', "one character", codeOfCharacter);
  const table = new Int16Array([...legend.keys()].reduce((most, code) => Math.max(most, code), 0) + 1).fill(NO_COST);
  for (const [code, cell] of legend) table[code] = cell;
  const rows = level.rows.map((text, row) => {
    if (typeof text !== "string") throw new TypeError(`Cannot use costs.rows: row ${row} is no string, expected one`);
    // A character such as an emoji is two units of a string.
    return /[\ud800-\udfff]/.test(text) ? Array.from(text) : text;
  });
  const { width, height } = checkedSides("costs.rows", rows);
  function copy(row: number, cells: Int16Array, first: number): void {
    const letters = rows[row];
    for (let col = 0; col < width; col++) {
      const code = typeof letters === "string" ? letters.charCodeAt(col) : letters[col].codePointAt(0)!;
      const cell = code < table.length ? table[code] : NO_COST;
      if (cell === NO_COST) throw notInLegend(row, col, quote(letters[col]), "a character");
      cells[first + col] = cell;
    }
  }
  return { width, height, copy };
}

function rowsOfTiles(level: TiledLevel): Rows {
  checkKeys("costs", level, ["tiles", "legend"]);
  const legend = readLegend(level.legend, "{ 0: 1, 1: Infinity }", "a whole number", codeOfTile);
  const { width, height } = checkedSides("costs.tiles", level.tiles);
  function copy(row: number, cells: Int16Array, first: number): void {
    const [tiles, from] = findRow(level.tiles, row);
    for (let col = 0; col < width; col++) {
      const tile = tiles[from + col];
      const cell = legend.get(tile);
      if (cell === undefined) {
        throw notInLegend(row, col, typeof tile === "number" ? `${tile}` : `of type ${typeof tile}`, "a number");
      }
      cells[first + col] = cell;
    }
  }
  return { width, height, copy };
}

/** The array that holds a row, and where the row begins in it. */
function findRow(grid: GridLike, row: number): [ArrayLike<number>, number] {
  return Array.isArray(grid) ? [grid[row], 0] : [(grid as Grid).cells, row * (grid as Grid).width];
}

/** The cell that each key stands for, by the key's code. */
function readLegend(
  legend: Level["legend"],
  example: string,
  wanted: string,
  codeOf: (key: string) => number | undefined,
): Map<number, number> {
  if (typeof legend !== "object" || legend === null || legend instanceof Map) {
    throw new TypeError(`Cannot use costs.legend: expected an object, as ${example}`);
  }
  return new Map(
    Object.entries(legend).map(([key, cost]) => {
      const code = codeOf(key);
      if (code === undefined) throw new RangeError(`Cannot use costs.legend: it has ${quote(key)}, expected ${wanted}`);
      return [code, checkedCost(`costs.legend: ${quote(key)}`, cost)];
    }),
  );
}

function codeOfCharacter(key: string): number | undefined {
  return [...key].length === 1 ? key.codePointAt(0) : undefined;
}

function codeOfTile(key: string): number | undefined {
  return /^-?\d+$/.test(key) ? Number(key) : undefined;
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

function notInLegend(row: number, col: number, found: string, wanted: string): RangeError {
  return new RangeError(`Cannot use costs: row ${row}, col ${col} is ${found}, expected ${wanted} of the legend`);
}
