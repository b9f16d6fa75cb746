/**
 * The engine. Each stage either proves its answer or hands over to a dearer one: a look round the goal, a dive from
 * each end, a price on spending, and a sweep that the price prunes.
 */
import { dive } from "./dive.ts";
import { OpenGround } from "./open_ground.ts";
import { type Bounds, bracket } from "./pricing.ts";
import { type Promising, Sweep } from "./sweep.ts";
import { roundUp, type Trip } from "./trip.ts";

/** A shortest route. */
export interface Found {
  readonly moves: number;
  /** Its cells, from start to goal. Call it before the next search. It is cheap only with a history. */
  cells(): Int32Array;
  /** Whether it is known that no route of its length spends less. */
  readonly isThrifty: boolean;
}

export interface SearchOptions {
  /** How many past states a sweep may hold, at 8 bytes each. Beyond them, tracing repeats work instead. */
  readonly history?: number;
  /** Routes of more moves are not wanted. */
  readonly limit?: number;
}

/** Up to here a plain sweep, which enters a cell at most budget + 1 times, beats finding a price. */
const SMALL_BUDGET = 8;
/**
 * Entering a wall gains nothing on open ground, so there is no first guess at its price, and finding it takes longer.
 */
const SMALL_BUDGET_FOR_WALLS = 20;
/** The largest pocket round the goal that is looked for before any real search. */
const POCKET_CELLS = 64;

export function search(trip: Trip, { history = 0, limit = trip.board.area }: SearchOptions = {}): Found | null {
  const { board, start, goal, budget, meter } = trip;
  const openGround = new OpenGround(board.rules);
  const fewest = openGround.fewestMoves(trip);
  if (fewest > limit || isGoalPocketed(trip)) return null;
  const direct = dive(trip, openGround, fewest);
  if (direct) return found(direct, false);

  if (budget <= (board.entersWalls ? SMALL_BUDGET_FOR_WALLS : SMALL_BUDGET)) {
    const sweep = new Sweep(board, { rules: board.rules, starts: [start], budget, history, meter });
    const moves = sweep.begin().reach(goal, limit);
    return moves < 0 ? null : { moves, cells: () => sweep.trace(goal).reverse(), isThrifty: true };
  }
  const bounds = bracket(trip, openGround, limit);
  return bounds && closeGap(trip, bounds, { history, limit });
}

/**
 * Sweeps back from the goal for a route between the bounds. With none, the known one is optimal.
 * The lower bound is nearly always met and a tight limit prunes best, so the limit starts there.
 */
export function closeGap(trip: Trip, bounds: Bounds, { history, limit }: Required<SearchOptions>): Found | null {
  const { board, start, goal, budget, meter } = trip;
  const { route, pass: { cost, tariff: { free, spending } } } = bounds;
  const horizon = cost[goal];
  const spacing = board.alternates ? 2 : 1;
  const worthHaving = Math.min(limit, route.length - 1 - spacing);
  let sweep: Sweep | undefined;
  for (let { fewest } = bounds, slack = 2; fewest <= worthHaving;) {
    const most = Math.min(fewest + slack, worthHaving);
    // The lower bound again, now from the start to one cell. The pass stopped at the horizon.
    const promising: Promising = (cell, left, moves) =>
      Math.min(cost[cell], horizon) - (spending - free) * left <= (most - moves) * free;
    sweep ??= new Sweep(board, { rules: board.reversedRules(), starts: [goal], budget, history, meter });
    const moves = sweep.begin(promising).reach(start, most);
    if (moves >= 0) return { moves, cells: () => sweep!.trace(start), isThrifty: true };
    fewest = roundUp(trip, most + 1);
    // Once pruning has stopped paying, one last sweep is cheaper than several wider ones.
    slack = sweep.entered > board.area ? Infinity : 4 * slack;
  }
  // With no price on spending, the route picked is the one that spends least.
  return route.length - 1 <= limit ? found(route, spending === free) : null;
}

function found(route: Int32Array, isThrifty: boolean): Found {
  return { moves: route.length - 1, cells: () => route, isThrifty };
}

/** Whether no move at all leads into a small region that holds the goal and not the start. */
function isGoalPocketed({ board, start, goal }: Trip): boolean {
  const pocket = [goal];
  for (const cell of pocket) {
    if (cell === start || pocket.length > POCKET_CELLS) return false;
    for (const rule of board.rules) {
      if (board.admits(rule, cell) && !pocket.includes(cell - rule.offset)) pocket.push(cell - rule.offset);
    }
  }
  return true;
}
