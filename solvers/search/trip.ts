/** The question that every stage of the engine is asked. */
import { type Cell, type Grid, manhattan } from "../grid/grid.ts";
import type { Move } from "../grid/moves.ts";
import { Board } from "./board.ts";
import type { Meter } from "./meter.ts";
import { scratch } from "./scratch.ts";

export interface Trip {
  readonly board: Board;
  readonly start: number;
  readonly goal: number;
  /** At most the board's area, and 0 if no move spends. */
  readonly budget: number;
  readonly meter: Meter;
}

/** A checked query, with its defaults filled in. The grid's cells are 0 or 1. */
export interface CheckedQuery {
  readonly grid: Grid;
  readonly moves: readonly Move[];
  readonly budget: number;
  readonly start: Cell;
  readonly goal: Cell;
}

const terrainBuffer = scratch();

/** It is good until the next is made. */
export function toTrip({ grid, moves, budget, start, goal }: CheckedQuery, meter: Meter): Trip {
  const board = new Board(grid, affordable(moves, budget), terrainBuffer);
  return { board, start: board.place(start), goal: board.place(goal), budget: usableBudget(board, budget), meter };
}

export function affordable(moves: readonly Move[], budget: number): readonly Move[] {
  return budget > 0 ? moves : moves.filter(({ spends }) => !spends);
}

/** A shortest route visits no cell twice, so it cannot spend more than there are cells. */
export function usableBudget({ rules, area }: Board, budget: number): number {
  return rules.some(({ spend }) => spend > 0) ? Math.min(budget, area) | 0 : 0;
}

/** The least length from `moves` up that the colours of the squares allow a route to have. */
export function roundUp({ board, start, goal }: Trip, moves: number): number {
  if (!board.alternates || moves === Infinity) return moves;
  return moves + ((moves + manhattan(board.locate(start), board.locate(goal))) & 1);
}
