import { type Alphabet, checkValues, toGrid } from "../../grid/check.ts";
import { type Cell, type Grid, type GridLike, indexOf, type Move } from "../../grid/grid.ts";

/** A field for the monkey to cross. */
export interface MonkeyPuzzle<Field extends GridLike = GridLike> {
  /** 0 is ground and 1 is an obstacle. At most 25 million cells. */
  readonly grid: Field;
  /** K, the most knight's jumps that a route may use: any whole number from 0 up. */
  readonly jumps: number;
  /** Where the monkey begins, on ground. The top-left cell by default. */
  readonly start?: Cell;
  /** Where it must arrive, on ground. The bottom-right cell by default. */
  readonly goal?: Cell;
}

/** A puzzle as it is read from text or generated. */
export type Monkey = MonkeyPuzzle<Grid>;

export const FIELD_VALUES: Alphabet = { mask: 0b11, wording: "0 or 1" };

export const JUMPS: readonly Move[] = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

/** Checks a caller's puzzle and fills in its defaults. */
export function checkMonkey(puzzle: MonkeyPuzzle): Required<Monkey> {
  const grid = toGrid(puzzle?.grid, FIELD_VALUES);
  if (!isBinary(grid.cells)) checkValues(grid, FIELD_VALUES);
  const { jumps, start = { row: 0, col: 0 }, goal = { row: grid.height - 1, col: grid.width - 1 } } = puzzle;
  if (typeof jumps !== "number") {
    throw new TypeError(`Cannot use jumps: it is of type ${typeof jumps}, expected a number`);
  }
  if (!Number.isInteger(jumps) || jumps < 0) {
    throw new RangeError(`Cannot use jumps: it is ${jumps}, expected a whole number from 0 up`);
  }
  checkEnd("start", start, grid);
  checkEnd("goal", goal, grid);
  // A shortest route visits no cell twice, so further jumps could never be used.
  return { grid, jumps: Math.min(jumps, grid.cells.length), start, goal };
}

function checkEnd(name: string, cell: Cell, grid: Grid): void {
  if (!Number.isInteger(cell?.row) || !Number.isInteger(cell.col)) {
    throw new TypeError(`Cannot use ${name}: expected { row, col } with whole numbers`);
  }
  const { row, col } = cell;
  const outside = row < 0 || col < 0 || row >= grid.height || col >= grid.width;
  if (outside || grid.cells[indexOf(grid, cell)] !== 0) {
    const found = outside ? "outside the grid" : "an obstacle";
    throw new RangeError(`Cannot use ${name}: row ${row}, col ${col} is ${found}, expected ground`);
  }
}

function isBinary(cells: Uint8Array): boolean {
  const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
  let union = 0;
  let at = 0;
  for (const end = cells.length - 7; at < end; at += 8) union |= view.getInt32(at, true) | view.getInt32(at + 4, true);
  for (; at < cells.length; at++) union |= cells[at];
  return (union & ~0x01010101) === 0;
}
