/** Checks of a caller's grid. */
import { fillGrid, type Grid, type GridLike } from "./grid.ts";
import { counted } from "./words.ts";

/** The values that a problem's cells may hold. */
export interface Alphabet {
  /** Bit v is set when the digit v is allowed. */
  readonly mask: number;
  readonly wording: string;
}

export const MAX_CELLS = 25_000_000;

/** Why a grid cannot have these sides, if it cannot. */
export function sidesFault(width: number, height: number): string | undefined {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    return `a size of ${width}×${height}, expected whole sides from 1 up`;
  }
  if (width * height > MAX_CELLS) {
    return `a size of ${width}×${height}, expected at most 25,000,000 cells`;
  }
}

export function allows({ mask }: Alphabet, value: unknown): boolean {
  return typeof value === "number" && value === (value & 15) && ((mask >> value) & 1) === 1;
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
