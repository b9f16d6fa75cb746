import { countMoves } from "../../search/answers.ts";
import { UNMETERED } from "../../search/meter.ts";
import { checkMonkey, type MonkeyPuzzle } from "./puzzle.ts";

/**
 * The fewest moves from the start to the goal, or -1 if there is no route. A move is a step up, down,
 * left or right or, at most `jumps` times, a knight's jump that may pass over obstacles.
 *
 * Takes O(cells) memory, and on most grids O(cells) time whatever K is; O(cells × K) at worst.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const grid = [[0, 1, 0], [0, 1, 0]];
 * assertEquals(solveMonkey({ grid, jumps: 0 }), -1);
 * assertEquals(solveMonkey({ grid, jumps: 1 }), 1);
 * assertEquals(solveMonkey({ grid, jumps: 1, goal: { row: 0, col: 2 } }), 2);
 * ```
 *
 * @throws {TypeError | RangeError} If the puzzle breaks a rule of {@linkcode MonkeyPuzzle}.
 */
export function solveMonkey(puzzle: MonkeyPuzzle): number {
  return countMoves(checkMonkey(puzzle), UNMETERED);
}
