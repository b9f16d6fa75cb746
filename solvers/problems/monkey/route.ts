import type { Cell } from "../../grid/grid.ts";
import { type Board, jumpsBetween, locate, toBoard } from "../../search/board.ts";
import { type Meter, UNMETERED } from "../../search/meter.ts";
import { prohibitive, Spread } from "../../search/priced_pass.ts";
import { search } from "../../search/search.ts";
import { checkMonkey, type MonkeyPuzzle } from "./puzzle.ts";

/** One move of a route, and the cell where it lands. */
export interface MonkeyMove extends Cell {
  /** A step goes up, down, left or right. A jump is a knight's. */
  readonly kind: "step" | "jump";
}

/** The past states that a sweep may hold, at 8 bytes each. Beyond them it repeats work instead. */
const HISTORY = 1 << 23;

/**
 * The moves of one shortest route, or null if there is none. The start is not among them, so there
 * are as many as `solveMonkey` answers. Costs a small multiple of what `solveMonkey` does.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const grid = [[0, 1, 1, 1], [1, 1, 0, 0]];
 * assertEquals(routeMonkey({ grid, jumps: 1 }), [{ row: 1, col: 2, kind: "jump" }, { row: 1, col: 3, kind: "step" }]);
 * assertEquals(routeMonkey({ grid, jumps: 0 }), null);
 * ```
 *
 * @throws {TypeError | RangeError} If the puzzle breaks a rule of {@linkcode MonkeyPuzzle}.
 */
export function routeMonkey(puzzle: MonkeyPuzzle): MonkeyMove[] | null {
  return routeMetered(puzzle, UNMETERED);
}

export function routeMetered(puzzle: MonkeyPuzzle, meter: Meter): MonkeyMove[] | null {
  const board = toBoard(checkMonkey(puzzle), meter);
  const cells = search(board, HISTORY)?.cells();
  if (!cells) return null;
  const moves = new Array<MonkeyMove>(cells.length - 1);
  for (let at = 1; at < cells.length; at++) {
    const { row, col } = locate(board.stride, cells[at]);
    moves[at - 1] = { row, col, kind: jumpsBetween(board.stride, cells[at - 1], cells[at]) === 0 ? "step" : "jump" };
  }
  return moves;
}

/**
 * The least K with which the goal can be reached at all, or null if none will do. Takes O(cells) time.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(fewestJumps({ grid: [[0, 1, 0], [0, 1, 0]] }), 1);
 * assertEquals(fewestJumps({ grid: [[0, 1, 0]] }), null);
 * ```
 *
 * @throws {TypeError | RangeError} If the puzzle breaks a rule of {@linkcode MonkeyPuzzle}.
 */
export function fewestJumps(puzzle: Omit<MonkeyPuzzle, "jumps">): number | null {
  const board = toBoard(checkMonkey({ ...puzzle, jumps: 0 }), UNMETERED);
  const needed = jumpsNeeded(board)(board.goal);
  return needed === Infinity ? null : needed;
}

/** The fewest jumps to each cell of a board. It is Infinity for some that need as many as the goal. */
export function jumpsNeeded(board: Board): (cell: number) => number {
  const spread = new Spread(board);
  const tariff = prohibitive(board);
  spread.run(tariff);
  return (cell) => Math.floor(spread.cost[cell] / tariff.jump);
}
