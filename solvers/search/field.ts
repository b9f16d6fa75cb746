/** Searches with no goal, which spread over all that can be reached. */
import { type Cell, indexOf } from "../grid/grid.ts";
import { Board } from "./board.ts";
import { type Meter, UNMETERED } from "./meter.ts";
import { Sweep } from "./sweep.ts";
import { affordable, type CheckedQuery, usableBudget } from "./trip.ts";

/** A checked query, with its defaults filled in. The grid's cells are 0 or 1. */
export interface CheckedFieldQuery extends Pick<CheckedQuery, "grid" | "moves" | "budget"> {
  readonly starts: Iterable<Cell>;
}

/** The fewest moves to each cell of the grid, or -1. */
export function measureField({ grid, moves, budget, starts }: CheckedFieldQuery, meter: Meter): Int32Array {
  const board = new Board(grid, affordable(moves, budget));
  const options = { rules: board.rules, starts: Array.from(starts, (cell) => board.place(cell)), meter };
  const field = new Int32Array(grid.cells.length);

  /** False if the search goes on past `limit` moves. */
  function fill(sweep: Sweep, limit: number): boolean {
    const record = (cell: number): void => {
      const index = indexOf(grid, board.locate(cell));
      if (field[index] < 0) field[index] = sweep.moves;
    };
    field.fill(-1);
    sweep.begin();
    do sweep.forEachState(record); while (sweep.advance() && sweep.moves <= limit);
    meter(sweep.entered);
    return sweep.moves <= limit;
  }

  // A budget that outlasts a search with every move free never binds, and that search enters each cell once.
  const usable = usableBudget(board, budget);
  const rules = board.rules.map((rule) => ({ ...rule, spend: 0 }));
  if (usable === 0 || !fill(new Sweep(board, { ...options, rules, budget: 0 }), usable)) {
    fill(new Sweep(board, { ...options, budget: usable }), Infinity);
  }
  return field;
}

/** The cells that a BFS enters at each level from the starts on, each with the most budget left on arrival. */
export function* levelsOf({ grid, moves, budget, starts }: CheckedFieldQuery): Generator<Map<number, number>> {
  const board = new Board(grid, affordable(moves, budget));
  const usable = usableBudget(board, budget);
  const places = Array.from(starts, (cell) => board.place(cell));
  const sweep = new Sweep(board, { rules: board.rules, starts: places, budget: usable, meter: UNMETERED }).begin();
  do {
    const level = new Map<number, number>();
    // Of two arrivals at a cell, the later has more left.
    sweep.forEachState((cell, left) => level.set(indexOf(grid, board.locate(cell)), budget - (usable - left)));
    yield level;
  } while (sweep.advance());
}
