/**
 * The engine. Each stage either proves its answer or hands over to a dearer one: a look round the goal, a dive from
 * each end, a straight pass, and then a BFS, which a price on spending may cut short.
 */
import { Board } from "./board.ts";
import { type BfsOptions, BudgetBfs } from "./budget_bfs.ts";
import { BACKWARDS, dive, FORWARDS } from "./dive.ts";
import { isGoalEnclosed } from "./enclosure.ts";
import { OpenGround } from "./open_ground.ts";
import { type Bounds, bracket } from "./pricing.ts";
import { GROUND } from "./rules.ts";
import { goStraight } from "./straight.ts";
import { type Found, roundUp, type Trip } from "./trip.ts";

/** A stage's outcome, in which null proves that there is no route. */
type Outcome = Found | null | "undecided";

/** A price costs about as much as a BFS that enters each cell this many times. */
const CHEAP_LAYERS = 3;
/**
 * The first price settles many grids, and the others take up to ten. These are the least budgets, of what a BFS still
 * has left, at which each is worth the risk.
 */
const BUDGET_FOR_ONE_PRICE = 9;
const BUDGET_FOR_ALL_PRICES = 21;
/** About what the prices have cost by the time that they know of tolls. */
const LAYERS_TO_TOLLS = 4;
/** The largest enclosure round the goal that is looked for before anything else. */
const SMALL_ENCLOSURE = 4;
/** The states that pruned searches may enter on however small a grid. */
const LEAST_PRUNED_STATES = 2048;
/** A pruned state costs as much as six plain ones, so this gives pruning a fifth of the time. */
const PLAIN_LEAD = 24;
/** The least history that a traced BFS holds, if it could need as much. */
const HISTORY = 1 << 21;

export function search(trip: Trip): Found | null {
  const openGround = new OpenGround(trip.rules);
  const fewest = openGround.fewestMoves(trip);
  if (fewest > trip.limit || isGoalEnclosed(trip, SMALL_ENCLOSURE)) return null;
  const direct = dive(trip, openGround, fewest, FORWARDS) ?? dive(trip, openGround, fewest, BACKWARDS);
  if (direct) return direct;
  // A second look may cost as much as the dives did.
  if (isGoalEnclosed(trip, Math.min(fewest >> 2, trip.grid.cells.length >> 9))) return null;
  return goStraight(trip) ?? searchBoard(trip, new Board(trip.grid, trip.rules));
}

/** A plain BFS, which turns to pricing only once it has shown that it will enter each cell many times. */
function searchBoard(trip: Trip, board: Board): Found | null {
  const goal = board.place(trip.goal);
  const bfs = new BudgetBfs(board, { ...bfsOptions(trip), links: board.links, starts: [board.place(trip.start)] });
  // Entering a wall gains nothing on open ground, so its first price is a mere guess.
  const leastToPrice = board.mostTerrain === GROUND ? BUDGET_FOR_ONE_PRICE : BUDGET_FOR_ALL_PRICES;
  let moves: number | undefined;
  let isWorthAll = false;
  const isWorth = (budget: number): boolean => moves === undefined && bfs.mostLeft() >= budget;
  /** Past a small allowance, this BFS keeps ahead of the pruned one. If it is cheap after all, it ends first. */
  function mayPrune(entered: number): boolean {
    if (entered > Math.max(board.area >> 3, LEAST_PRUNED_STATES)) {
      moves = bfs.reach(goal, trip.limit, PLAIN_LEAD * entered);
    }
    return moves === undefined;
  }
  /**
   * Where tolls take nearly all of the budget, the BFS is dear only up to them, so it gets a turn to reach them.
   * Returns whether pricing is still worth going on with.
   */
  function raceToTolls(forced: number): boolean {
    if (isWorthAll && bfs.canSweep && trip.budget - forced < BUDGET_FOR_ONE_PRICE) {
      moves = bfs.reach(goal, trip.limit, LAYERS_TO_TOLLS * board.area);
      isWorthAll = isWorth(BUDGET_FOR_ALL_PRICES);
    }
    return isWorthAll;
  }

  while (isWorth(leastToPrice) && bfs.entered <= CHEAP_LAYERS * bfs.estimateReached()) {
    moves = bfs.reach(goal, trip.limit, Math.max(board.area >> 5, 1.5 * bfs.entered));
  }
  if (isWorth(leastToPrice)) {
    isWorthAll = isWorth(BUDGET_FOR_ALL_PRICES);
    const bounds = bracket(trip, board, raceToTolls);
    const outcome = bounds === null || bounds === "undecided" ? bounds : closeGap(trip, board, bounds, mayPrune);
    if (outcome !== "undecided") return outcome;
  }
  moves ??= bfs.reach(goal, trip.limit)!;
  return moves < 0
    ? null
    : { moves, spent: bfs.spentAt(goal), trace: () => bfs.trace(goal).reverse(), spendsLeast: true };
}

/**
 * Searches back from the goal for a route between the bounds. With none, the known one is optimal. The lower bound is
 * nearly always met and a tight limit prunes best, so the limit starts there. `mayGoOn` hears of the states so far.
 */
export function closeGap(
  trip: Trip,
  board: Board,
  { fewest, best, pass }: Bounds,
  mayGoOn: (entered: number) => boolean,
): Outcome {
  const { bandOf, costs, horizon, weights: { free, spending } } = pass;
  const [start, goal] = [board.place(trip.start), board.place(trip.goal)];

  const worthHaving = Math.min(trip.limit, best.moves - (trip.alternates ? 2 : 1));
  // Pruning that stops paying wastes only a share of the plain BFS that then follows.
  const mostStates = Math.max(board.area * trip.budget / 64, LEAST_PRUNED_STATES);
  let entered = 0;
  for (let slack = 2; fewest <= worthHaving; slack *= 8) {
    const most = Math.min(fewest + slack, worthHaving);
    // The lower bound again, now from the start to one cell. The pass stopped at the horizon.
    const isPromising = (cell: number, left: number, moves: number): boolean =>
      Math.min(costs[bandOf[cell]], horizon) - (spending - free) * left <= (most - moves) * free;
    const bfs = new BudgetBfs(board, {
      ...bfsOptions(trip),
      links: board.reversedLinks(),
      starts: [goal],
      isPromising,
    });
    let moves: number | undefined;
    while (moves === undefined) {
      if (entered + bfs.entered > mostStates || !mayGoOn(entered + bfs.entered)) return "undecided";
      moves = bfs.reach(start, most, bfs.entered + (board.area >> 5));
    }
    if (moves >= 0) return { moves, spent: bfs.spentAt(start), trace: () => bfs.trace(start), spendsLeast: true };
    fewest = roundUp(trip, most + 1);
    entered += bfs.entered;
  }
  return best.moves <= trip.limit ? best : null;
}

function bfsOptions({ grid: { cells }, budget, isTraced, meter }: Trip): Omit<BfsOptions, "links" | "starts"> {
  const history = isTraced ? Math.min(cells.length * (budget + 1), Math.max(cells.length, HISTORY)) : 0;
  return { budget, history, meter };
}
