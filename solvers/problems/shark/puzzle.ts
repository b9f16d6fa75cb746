import { type Alphabet, checkValues, toGrid } from "../../grid/check.ts";
import { cellAt, type Grid, type GridLike } from "../../grid/grid.ts";

/** A sea for the shark to hunt in. */
export interface SharkPuzzle<Water extends GridLike = GridLike> {
  /** 0 is water, 1 to 6 is a fish of that size, and one 9 is the shark. Any rectangle of at most 25 million cells. */
  readonly grid: Water;
}

/** A puzzle as it is read from text or generated. */
export type Shark = SharkPuzzle<Grid>;

export const SHARK = 9;
export const START_SIZE = 2;
export const LARGEST_FISH = 6;
export const SEA_VALUES: Alphabet = { mask: 0b10_0111_1111, wording: "0 to 6, or 9" };

/** Checks a caller's puzzle, one cell at a time. */
export function checkShark(puzzle: SharkPuzzle): Shark {
  const grid = toGrid(puzzle?.grid, SEA_VALUES);
  checkValues(grid, SEA_VALUES);
  const first = grid.cells.indexOf(SHARK);
  const second = grid.cells.indexOf(SHARK, first + 1);
  if (first >= 0 && second < 0) return { grid };
  const { row, col } = cellAt(grid, second);
  const found = first < 0 ? "it has no shark" : `row ${row}, col ${col} is a second shark`;
  throw new RangeError(`Cannot use grid: ${found}, expected one 9`);
}
