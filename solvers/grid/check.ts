/** Checks a caller's grid, and holds it flat. */
import { fillGrid, type Grid, type GridLike, type Sides } from "./grid.ts";
import { counted } from "./words.ts";

/** The values that a problem's cells may hold. */
export interface Alphabet {
  /** Bit v is set when the digit v is allowed. */
  readonly mask: number;
  readonly wording: string;
}

export const MAX_CELLS = 25_000_000;
export const TEXT_IS_WALL =
  'Only 0 and false are ground, so any text is a wall, even "0": turn the cells into numbers, or give cheapestRoute or costField { rows, legend }';
const NO_WORDS = new Int32Array(0);

/** Why a grid cannot have these sides, if it cannot. */
export function sidesFault(width: number, height: number): string | undefined {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    return `a size of ${width}×${height}, expected whole sides from 1 up`;
  }
  if (width * height > MAX_CELLS) {
    return `a size of ${width}×${height}, expected at most 25,000,000 cells`;
  }
}

/** A Uint8Array is passed through with its values unread, because each solver can check them four at a time. */
export function toGrid(grid: GridLike, alphabet: Alphabet): Grid {
  return flatten(grid, (value, row, col) => checked(value, row, col, alphabet));
}

/** A grid of 0 where the caller's has 0 or false, and 1 elsewhere. */
export function toWalls(given: GridLike<unknown>): Grid {
  if (Array.isArray(given) && typeof given[0] === "string") {
    throw new TypeError(`Cannot use grid: row 0 is of type string, expected an array. ${TEXT_IS_WALL}`);
  }
  const grid = flatten(given, (value) => value === 0 || value === false ? 0 : 1);
  if (isBinary(grid.cells)) return grid;
  const { width, height, cells } = grid;
  return fillGrid(width, height, (row, col) => cells[row * width + col] !== 0);
}

/** Throws for the first value outside the alphabet. */
export function checkValues({ width, cells }: Grid, alphabet: Alphabet): void {
  cells.forEach((value, at) => checked(value, Math.floor(at / width), at % width, alphabet));
}

export function isBinary(cells: Uint8Array): boolean {
  // Words must begin at a multiple of four bytes.
  const head = Math.min(-cells.byteOffset & 3, cells.length);
  const count = ((cells.length - head) >> 4) << 2;
  const words = count > 0 ? new Int32Array(cells.buffer, cells.byteOffset + head, count) : NO_WORDS;
  let union = 0;
  for (let at = 0; at < count; at += 4) union |= words[at] | words[at + 1] | words[at + 2] | words[at + 3];
  for (let at = 0; at < head; at++) union |= cells[at];
  for (let at = head + 4 * count; at < cells.length; at++) union |= cells[at];
  return (union & ~0x01010101) === 0;
}

function flatten(grid: GridLike<unknown>, convert: (value: unknown, row: number, col: number) => number): Grid {
  const { width, height } = checkedSides("grid", grid);
  if (Array.isArray(grid)) return fillGrid(width, height, (row, col) => convert(grid[row][col], row, col));
  const { cells } = grid as Grid<ArrayLike<unknown>>;
  if (cells instanceof Uint8Array) return grid as Grid;
  return fillGrid(width, height, (row, col) => convert(cells[row * width + col], row, col));
}

/** Checks a grid's shape, and none of its values. `name` is the argument's. */
export function checkedSides(name: string, grid: GridLike<unknown>): Sides {
  const isFlat = !Array.isArray(grid);
  const { width, height, cells } = isFlat
    ? (grid ?? {}) as Grid<ArrayLike<unknown>>
    : { width: checkedWidth(name, grid), height: grid.length, cells: grid };
  if (typeof width !== "number" || typeof height !== "number" || typeof cells?.length !== "number") {
    throw new TypeError(`Cannot use ${name}: expected an array of rows, or { width, height, cells }`);
  }
  const fault = sidesFault(width, height);
  if (fault) throw new RangeError(`Cannot use ${name}: it has ${fault}`);
  if (isFlat && cells.length !== width * height) {
    throw new RangeError(`Cannot use ${name}: it has ${counted(cells.length, "cell")}, expected ${width}×${height}`);
  }
  return { width, height };
}

function checkedWidth(name: string, rows: readonly ArrayLike<unknown>[]): number {
  const width = rows[0]?.length ?? 0;
  for (const [row, values] of rows.entries()) {
    if (typeof values?.length !== "number") {
      throw new TypeError(`Cannot use ${name}: row ${row} is of type ${typeof values}, expected an array`);
    }
    if (values.length !== width) {
      throw new RangeError(`Cannot use ${name}: row ${row} has ${counted(values.length, "cell")}, expected ${width}`);
    }
  }
  return width;
}

function checked(value: unknown, row: number, col: number, { mask, wording }: Alphabet): number {
  if (typeof value === "number" && value === (value & 15) && ((mask >> value) & 1) === 1) return value;
  const [Fault, found] = typeof value === "number" ? [RangeError, value] : [TypeError, `of type ${typeof value}`];
  throw new Fault(`Cannot use grid: row ${row}, col ${col} is ${found}, expected ${wording}`);
}
