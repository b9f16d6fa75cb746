/** Searches with no goal, which spread over all that can be reached. */
import type { Cell } from "../grid/grid.ts";
import { Board } from "./board.ts";
import { type BfsOptions, BudgetBfs } from "./budget_bfs.ts";
import { type Meter, UNMETERED } from "./meter.ts";
import { plainField } from "./plain_field.ts";
import { usableBudget, usableRules } from "./rules.ts";
import type { CheckedQuery } from "./trip.ts";
import { unroll } from "./unrolled.ts";

/** A checked query, with its defaults filled in. The grid's cells are 0 or 1. */
export interface CheckedFieldQuery extends Pick<CheckedQuery, "grid" | "moves" | "budget"> {
  readonly starts: Iterable<Cell>;
}

/** The fewest moves to each cell of the grid, or -1. */
export function measureField(query: CheckedFieldQuery, meter: Meter): Int32Array {
  const [board, options] = layOut(query, meter);
  const unrolled = unroll(board.links);
  if (options.budget === 0 && unrolled.others.length === 0) {
    return plainField(board, query.grid, unrolled.free, options.starts);
  }
  const field = new Int32Array(board.terrain.length);

  /** False if the search goes on past `limit` moves. */
  function fill(bfs: BudgetBfs, limit: number): boolean {
    field.fill(-1);
    bfs.forEachLevel(limit + 1, (states, first, end, moves) => {
      for (let at = first; at < end; at += 2) if (field[states[at]] < 0) field[states[at]] = moves;
    });
    return bfs.isOver;
  }

  // A budget that outlasts a search with every move free never binds, and that search enters each cell once.
  const links = board.links.map((link) => ({ ...link, spend: 0 }));
  if (options.budget === 0 || !fill(new BudgetBfs(board, { ...options, links, budget: 0 }), options.budget)) {
    fill(new BudgetBfs(board, options), Infinity);
  }
  return board.withoutRim(field, query.grid);
}

/** The cells that a BFS enters at each level from the starts on, each with the most budget left on arrival. */
export function* levelsOf(query: CheckedFieldQuery, limit: number): Generator<Map<number, number>> {
  const [board, options] = layOut(query, UNMETERED);
  const unusable = query.budget - options.budget;
  const bfs = new BudgetBfs(board, options);
  for (let moves = 0; moves <= limit; moves++) {
    const level = new Map<number, number>();
    bfs.forEachLevel(moves, (states, first, end, made) => {
      // Of two arrivals at a cell, the later has more left.
      for (let at = first; made === moves && at < end; at += 2) {
        level.set(board.indexOf(states[at], query.grid.width), states[at + 1] + unusable);
      }
    });
    if (level.size === 0) return;
    yield level;
  }
}

function layOut({ grid, moves, budget, starts }: CheckedFieldQuery, meter: Meter): [Board, BfsOptions] {
  const rules = usableRules(grid, moves, budget);
  const board = new Board(grid, rules);
  const places = Array.from(starts, (cell) => board.place(cell));
  return [board, { links: board.links, starts: places, budget: usableBudget(grid, rules, budget), meter }];
}
