/**
 * Exact, fast solvers for two grid searches: Baby Shark, and the monkey that may jump like a knight.
 * They need no dependency and no permission, check their arguments and never change them.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(solveShark(parseShark("3\n0 0 1\n0 0 0\n0 9 0\n")), 3);
 * assertEquals(solveMonkey({ grid: [[0, 1, 0], [0, 1, 0]], jumps: 1 }), 1);
 * ```
 *
 * @module
 */
export type { Family, FamilyOptions } from "./solvers/family.ts";
export type { Cell, Grid, GridLike } from "./solvers/grid.ts";

export { sharkFamilies, type SharkFamilyName } from "./solvers/shark/families.ts";
export { parseShark } from "./solvers/shark/format.ts";
export type { SharkPuzzle } from "./solvers/shark/puzzle.ts";
export { huntShark, type Meal } from "./solvers/shark/route.ts";
export { solveShark } from "./solvers/shark/solver.ts";
export { solveSharkTextbook } from "./solvers/shark/textbook.ts";

export { monkeyFamilies, type MonkeyFamilyName } from "./solvers/monkey/families.ts";
export { parseMonkey } from "./solvers/monkey/format.ts";
export type { MonkeyPuzzle } from "./solvers/monkey/puzzle.ts";
export { fewestJumps, type MonkeyMove, routeMonkey } from "./solvers/monkey/route.ts";
export { solveMonkey } from "./solvers/monkey/solver.ts";
export { solveMonkeyTextbook } from "./solvers/monkey/textbook.ts";
