/**
 * The monkey's engine. Each stage either proves its answer or hands over to a dearer one:
 * a look round the goal, a dive from each end, a price on jumps, and a sweep that the price prunes.
 */
import type { Board } from "./board.ts";
import { dive } from "./dive.ts";
import { type Bounds, bracket } from "./pricing.ts";
import { type Promising, Sweep } from "./sweep.ts";

/** An optimal route. */
export interface Found {
  readonly moves: number;
  /** Its cells, from start to goal. Cheap only after a search with a history. */
  cells(): Int32Array;
}

/** Up to here a plain sweep, which enters a cell at most K + 1 times, beats finding a price. */
const FEW_JUMPS = 8;
/** The largest pocket round the goal that is looked for before any real search. */
const POCKET_CELLS = 64;

export function search(board: Board, history = 0): Found | null {
  const { start, goal } = board;
  if (isGoalPocketed(board)) return null;
  const direct = dive(board, start, goal) ?? dive(board, goal, start)?.reverse();
  if (direct) return found(direct);

  if (board.jumps <= FEW_JUMPS) {
    const sweep = new Sweep(board, start, history);
    const moves = sweep.begin().reach(goal);
    return moves < 0 ? null : { moves, cells: () => sweep.trace(goal).reverse() };
  }
  return searchByPrice(board, history);
}

/** The last two stages alone. They are exact for any K from 1 up. */
export function searchByPrice(board: Board, history: number): Found | null {
  const bounds = bracket(board);
  return bounds && closeGap(board, bounds, history);
}

/**
 * Sweeps back from the goal for a route between the bounds. With none, the known one is optimal.
 * The lower bound is nearly always met and a tight limit prunes best, so the limit starts there.
 */
function closeGap(board: Board, { least, route, spread }: Bounds, history: number): Found {
  const { cost, tariff: { step, jump } } = spread;
  const horizon = cost[board.goal];
  // All routes have lengths of one parity, so a better one is better by two.
  const worthHaving = route.length - 1 - 2;
  if (least > worthHaving) return found(route);
  const sweep = new Sweep(board, board.goal, history);
  for (let slack = 2; least <= worthHaving;) {
    const limit = Math.min(least + slack, worthHaving);
    // The lower bound again, now from the start to one cell. The spread stopped at the horizon.
    const promising: Promising = (cell, left, moves) =>
      Math.min(cost[cell], horizon) - (jump - step) * left <= (limit - moves) * step;
    const moves = sweep.begin(promising).reach(board.start, limit);
    if (moves >= 0) return { moves, cells: () => sweep.trace(board.start) };
    least = limit + 2;
    // Once pruning has stopped paying, one last sweep is cheaper than several wider ones.
    slack = sweep.entered > board.area ? Infinity : 4 * slack;
  }
  return found(route);
}

function found(route: Int32Array): Found {
  return { moves: route.length - 1, cells: () => route };
}

/** Whether no move at all leads out of a small region that holds the goal and not the start. */
function isGoalPocketed({ blocked, offsets, start, goal }: Board): boolean {
  const pocket = new Set([goal]);
  for (const cell of pocket) {
    if (cell === start || pocket.size > POCKET_CELLS) return false;
    for (const offset of offsets) if (!blocked[cell + offset]) pocket.add(cell + offset);
  }
  return true;
}
