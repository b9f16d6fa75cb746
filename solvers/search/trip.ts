/** The question that every stage of the engine is asked, and the form of its answer. */
import { type Cell, type Grid, manhattan } from "../grid/grid.ts";
import type { Move } from "../grid/moves.ts";
import type { Meter } from "./meter.ts";
import { type Rule, usableBudget, usableRules } from "./rules.ts";

/** A checked query, with its defaults filled in. The grid's cells are 0 or 1. */
export interface CheckedQuery {
  readonly grid: Grid;
  readonly moves: readonly Move[];
  readonly budget: number;
  readonly start: Cell;
  readonly goal: Cell;
}

export interface Trip extends Pick<CheckedQuery, "grid" | "start" | "goal"> {
  readonly rules: readonly Rule[];
  /** At most the grid's area, and 0 if no move spends. */
  readonly budget: number;
  /** Routes of more moves are not wanted. No shortest route has as many as the grid has cells. */
  readonly limit: number;
  /** Whether every move changes the colour of the square, as on a chessboard. Routes then differ in length by twos. */
  readonly alternates: boolean;
  /** Whether a route will be asked for, and so a BFS should keep its history. */
  readonly isTraced: boolean;
  readonly meter: Meter;
}

/** A route that was found. */
export interface Found {
  readonly moves: number;
  readonly spent: number;
  /** The ids of its rules, from start to goal. Call it once, and only if the trip is traced. */
  trace(): Int32Array;
  /** Whether it is known that no route of its length spends less. */
  readonly spendsLeast: boolean;
}

export function toTrip({ grid, moves, budget, start, goal }: CheckedQuery, meter: Meter, isTraced = false): Trip {
  const rules = usableRules(grid, moves, budget);
  const alternates = rules.every(({ down, right }) => ((down + right) & 1) === 1);
  const limit = grid.cells.length - 1;
  return { grid, start, goal, rules, budget: usableBudget(grid, rules, budget), limit, alternates, isTraced, meter };
}

/** The least length from `moves` up that the colours of the squares allow a route to have. */
export function roundUp({ start, goal, alternates }: Trip, moves: number): number {
  if (!alternates || moves === Infinity) return moves;
  return moves + ((moves + manhattan(start, goal)) & 1);
}
