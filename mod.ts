/**
 * Exact, fast grid searches: shortest routes for any moves under a budget, a map that is kept for many cheapest routes,
 * Baby Shark, and the monkey that may jump like a knight. They need no dependency and no permission, check their
 * arguments and never change them.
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
export type { Family, FamilyOptions } from "./solvers/generate/family.ts";
export type { Cell, Grid, GridLike } from "./solvers/grid/grid.ts";

export {
  dashes,
  DIAGONALS,
  KNIGHT_JUMPS,
  type Move,
  type Offset,
  type RouteMove,
  STEPS,
  WALL_BREAKS,
} from "./solvers/grid/moves.ts";
export {
  type DistanceQuery,
  distances,
  fewestMoves,
  leastBudget,
  type Query,
  type RouteQuery,
  shortestRoute,
} from "./solvers/search/library.ts";

export type { Costs, Level, TiledLevel } from "./solvers/terrain/costs.ts";
export type { CellInRange, CostField } from "./solvers/terrain/field.ts";
export {
  type CostQuery,
  type FieldOptions,
  GridMap,
  type GridMapOptions,
  type RangeOptions,
  type RouteOptions,
} from "./solvers/terrain/grid_map.ts";
export { cheapestRoute, type CheapestRouteQuery, costField, type CostFieldQuery } from "./solvers/terrain/library.ts";
export type { CheapestRoute } from "./solvers/terrain/routes.ts";

export { sharkFamilies, type SharkFamilyName } from "./solvers/problems/shark/families.ts";
export { parseShark } from "./solvers/problems/shark/format.ts";
export type { SharkPuzzle } from "./solvers/problems/shark/puzzle.ts";
export { huntShark, type Meal } from "./solvers/problems/shark/route.ts";
export { solveShark } from "./solvers/problems/shark/solver.ts";
export { solveSharkTextbook } from "./solvers/problems/shark/textbook.ts";

export { monkeyFamilies, type MonkeyFamilyName } from "./solvers/problems/monkey/families.ts";
export { parseMonkey } from "./solvers/problems/monkey/format.ts";
export type { MonkeyPuzzle } from "./solvers/problems/monkey/puzzle.ts";
export { fewestJumps, type MonkeyMove, routeMonkey } from "./solvers/problems/monkey/route.ts";
export { solveMonkey } from "./solvers/problems/monkey/solver.ts";
export { solveMonkeyTextbook } from "./solvers/problems/monkey/textbook.ts";
