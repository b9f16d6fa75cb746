import type { Cell } from "../../grid/grid.ts";
import { findLeastBudget, findRoute } from "../../search/answers.ts";
import { UNMETERED } from "../../search/meter.ts";
import { checkMonkey, type MonkeyPuzzle } from "./puzzle.ts";

/** One move of a route, and the cell where it lands. */
export interface MonkeyMove extends Cell {
  /** A step goes up, down, left or right. A jump is a knight's. */
  readonly kind: "step" | "jump";
}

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
  const route = findRoute(checkMonkey(puzzle), UNMETERED);
  return route && route.map((row, col, { spends }) => ({ row, col, kind: spends ? "jump" : "step" }));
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
  return findLeastBudget(checkMonkey({ ...puzzle, jumps: 0 }));
}
