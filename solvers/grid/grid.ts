import { counted } from "./words.ts";

/** A place on a grid, counted from 0 at the top left. */
export interface Cell {
  /** Rows run from top to bottom. */
  readonly row: number;
  /** Columns run from left to right. */
  readonly col: number;
}

/** A grid held flat: the value at (row, col) is `cells[row * width + col]`. */
export interface Grid<Cells extends ArrayLike<number> = Uint8Array> {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The values, row after row. */
  readonly cells: Cells;
}

/** A grid as an array of rows, or held flat in any array or typed array. */
export type GridLike = readonly ArrayLike<number>[] | Grid<ArrayLike<number>>;

/** The values that a problem's cells may hold. */
export interface Alphabet {
  /** Bit v is set when the digit v is allowed. */
  readonly mask: number;
  readonly wording: string;
}

/** As [rows down, columns right]. */
export type Move = readonly [number, number];
export const STEPS: readonly Move[] = [[-1, 0], [0, -1], [0, 1], [1, 0]];

export const MAX_CELLS = 25_000_000;

export function allows({ mask }: Alphabet, value: unknown): boolean {
  return typeof value === "number" && value === (value & 15) && (mask >> value & 1) === 1;
}

export function cellAt({ width }: Grid, index: number): Cell {
  return { row: Math.floor(index / width), col: index % width };
}

export function indexOf({ width }: Grid, { row, col }: Cell): number {
  return row * width + col;
}

export function manhattan(from: Cell, to: Cell): number {
  return Math.abs(to.row - from.row) + Math.abs(to.col - from.col);
}

/** Why a grid cannot have these sides, if it cannot. */
export function sidesFault(width: number, height: number): string | undefined {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    return `a size of ${width}×${height}, expected whole sides from 1 up`;
  }
  if (width * height > MAX_CELLS) {
    return `a size of ${width}×${height}, expected at most 25,000,000 cells`;
  }
}

export function fillGrid(
  width: number,
  height: number,
  valueAt: (row: number, col: number) => number | boolean,
): Grid {
  const cells = new Uint8Array(width * height);
  for (let row = 0, index = 0; row < height; row++) {
    for (let col = 0; col < width; col++) cells[index++] = Number(valueAt(row, col));
  }
  return { width, height, cells };
}

/**
 * Checks a caller's grid and holds it flat. A Uint8Array is passed through with its values unread,
 * because each solver can check them four at a time.
 */
export function toGrid(grid: GridLike, alphabet: Alphabet): Grid {
  if (Array.isArray(grid)) return fromRows(grid, alphabet);
  const { width, height, cells } = (grid ?? {}) as Grid<ArrayLike<number>>;
  if (typeof width !== "number" || typeof height !== "number" || typeof cells?.length !== "number") {
    throw new TypeError("Cannot use puzzle.grid: expected an array of rows, or { width, height, cells } of numbers");
  }
  checkSides(width, height);
  if (cells.length !== width * height) {
    throw new RangeError(`Cannot use grid: it has ${counted(cells.length, "cell")}, expected ${width}×${height}`);
  }
  if (cells instanceof Uint8Array) return grid as Grid;
  return fillGrid(width, height, (row, col) => checked(cells[row * width + col], row, col, alphabet));
}

/** Throws for the first value outside the alphabet. */
export function checkValues({ width, cells }: Grid, alphabet: Alphabet): void {
  cells.forEach((value, at) => checked(value, Math.floor(at / width), at % width, alphabet));
}

function fromRows(rows: readonly ArrayLike<number>[], alphabet: Alphabet): Grid {
  for (const [row, values] of rows.entries()) {
    if (typeof values?.length !== "number") {
      throw new TypeError(`Cannot use grid: row ${row} is of type ${typeof values}, expected an array`);
    }
    if (values.length !== rows[0].length) {
      throw new RangeError(
        `Cannot use grid: row ${row} has ${counted(values.length, "cell")}, expected ${rows[0].length}`,
      );
    }
  }
  const width = rows[0]?.length ?? 0;
  checkSides(width, rows.length);
  return fillGrid(width, rows.length, (row, col) => checked(rows[row][col], row, col, alphabet));
}

function checkSides(width: number, height: number): void {
  const fault = sidesFault(width, height);
  if (fault) throw new RangeError(`Cannot use grid: it has ${fault}`);
}

function checked(value: number, row: number, col: number, alphabet: Alphabet): number {
  if (allows(alphabet, value)) return value;
  const [Fault, found] = typeof value === "number" ? [RangeError, value] : [TypeError, `of type ${typeof value}`];
  throw new Fault(`Cannot use grid: row ${row}, col ${col} is ${found}, expected ${alphabet.wording}`);
}
