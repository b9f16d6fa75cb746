import { checkOnGround, checkWhole } from "../../grid/arguments.ts";
import { type Alphabet, checkValues, isBinary, toGrid } from "../../grid/check.ts";
import type { Cell, Grid, GridLike } from "../../grid/grid.ts";
import { KNIGHT_JUMPS, type Move, STEPS } from "../../grid/moves.ts";
import type { CheckedQuery } from "../../search/trip.ts";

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

export const MONKEY_MOVES: readonly Move[] = [...STEPS, ...KNIGHT_JUMPS];

/** Checks a caller's puzzle, and puts it in the engine's terms. */
export function checkMonkey(puzzle: MonkeyPuzzle): CheckedQuery {
  const grid = toGrid(puzzle?.grid, FIELD_VALUES);
  if (!isBinary(grid.cells)) checkValues(grid, FIELD_VALUES);
  const { jumps, start = { row: 0, col: 0 }, goal = { row: grid.height - 1, col: grid.width - 1 } } = puzzle;
  checkWhole("jumps", jumps, 0);
  checkOnGround("start", start, grid, "an obstacle");
  checkOnGround("goal", goal, grid, "an obstacle");
  return { grid, moves: MONKEY_MOVES, budget: jumps, start, goal };
}
