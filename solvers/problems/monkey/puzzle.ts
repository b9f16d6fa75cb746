import { checkOnGround, checkWhole } from "../../grid/arguments.ts";
import { type Alphabet, checkValues, isBinary, toGrid } from "../../grid/check.ts";
import type { Cell, Grid, GridLike } from "../../grid/grid.ts";
import type { CheckedQuery } from "../../search/trip.ts";
import type { Puzzle } from "../../text/format.ts";
import { MONKEY_RULES } from "./rules.ts";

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

const BINARY: Alphabet = { mask: 0b11, wording: "0 or 1" };

/** A puzzle as it is read from text or generated. */
export type Monkey = MonkeyPuzzle<Grid>;

export function toMonkey({ grid, numbers: { K } }: Puzzle): Monkey {
  return { grid, jumps: K };
}

/** Checks a caller's puzzle, and puts it in the engine's terms. */
export function checkMonkey(puzzle: MonkeyPuzzle): CheckedQuery {
  const grid = toGrid(puzzle?.grid, BINARY);
  if (!isBinary(grid.cells)) checkValues(grid, BINARY);
  const { jumps, start = { row: 0, col: 0 }, goal = { row: grid.height - 1, col: grid.width - 1 } } = puzzle;
  checkWhole("jumps", jumps, 0);
  checkOnGround("start", start, grid, "an obstacle");
  checkOnGround("goal", goal, grid, "an obstacle");
  return { grid, moves: MONKEY_RULES.moves, budget: jumps, start, goal };
}
