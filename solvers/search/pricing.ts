/**
 * Turns the budget into a price (Lagrangian relaxation). It needs nothing of the moves. O(cells) for each price tried.
 *
 * Let a move that spends cost 1 + λ. A route within a budget of K costs at most its moves + λK, so the least
 * cost − λK is a lower bound on the answer for every λ ≥ 0. The bound is highest at the λ whose cheapest routes
 * straddle K, and one of them that spends exactly K meets it.
 */
import { manhattan } from "../grid/grid.ts";
import { CheapestRoutes } from "./cheapest.ts";
import type { OpenGround } from "./open_ground.ts";
import { PricedPass, prohibitive, type Tariff } from "./priced_pass.ts";
import { roundUp, type Trip } from "./trip.ts";

export interface Bounds {
  /** No route has fewer moves. */
  readonly fewest: number;
  /** The cells of the best route seen. */
  readonly route: Int32Array;
  /** The pass at the last price tried. */
  readonly pass: PricedPass;
}

/** The length of some route, and what it spends. */
interface Tradeoff {
  readonly moves: number;
  readonly spent: number;
}

const GUESSES = 4;

/** Brackets the answer, or returns null when no route has `limit` moves or fewer. The budget is at least 1. */
export function bracket(trip: Trip, openGround: OpenGround, limit: number): Bounds | null {
  const { board, budget } = trip;
  const pass = new PricedPass(trip);
  const cheapest = new CheapestRoutes(pass);
  let tariff = firstTariff(trip, openGround);
  let fewest = 0;
  let route: Int32Array | undefined;
  // The nearest cheapest routes seen so far that spend too much, and too little.
  let over: Tradeoff | undefined;
  let under: Tradeoff | undefined;
  for (let round = 0;; round++) {
    const cost = pass.run(tariff);
    const { free, spending } = tariff;
    const movesWith = (spent: number): number => (cost - (spending - free) * spent) / free;
    fewest = Math.max(fewest, Math.ceil(movesWith(budget)));
    // No shortest route is as long as the board has cells. Under a prohibitive tariff, this catches every goal that
    // needs more than the budget.
    if (fewest >= board.area) return null;
    fewest = roundUp(trip, fewest);
    if (fewest > limit) return null;

    const { least, most } = cheapest.survey();
    if (least > budget) over = { moves: movesWith(least), spent: least };
    else {
      const picked = cheapest.pick(spending === free ? least : budget);
      if (!route || picked.length < route.length) route = picked;
      if (most >= budget || route.length - 1 === fewest) return { fewest, route, pass };
      under = { moves: movesWith(most), spent: most };
    }

    if (!over) tariff = { free, spending: Math.ceil(spending / 2) };
    else if (under) tariff = breakEven(over, under);
    // With no tie at this price, the next price that changes anything is likely far off.
    else if (least === most || round >= GUESSES) tariff = prohibitive(board);
    else tariff = dearer(trip, tariff, least);
  }
}

/**
 * The right price on open ground: none if the budget lasts all the way, and otherwise the free moves that it spares.
 */
function firstTariff({ board, start, goal, budget }: Trip, { pace: { free, best } }: OpenGround): Tariff {
  const isAmple = free === 0 || best * budget >= manhattan(board.locate(start), board.locate(goal));
  return { free: 1, spending: isAmple ? 1 : Math.ceil(best / free) };
}

/**
 * Guesses the price at which routes stop wanting too much. Any higher price would be correct; a good one spares
 * rounds. Where colours alternate, spending saves an even number of moves, so routes tie at even prices.
 */
function dearer({ budget, board }: Trip, { spending }: Tariff, wanted: number): Tariff {
  const price = spending - 1;
  const guess = 2 * Math.round(price * (wanted / budget) ** 1.5 / 2);
  return { free: 1, spending: Math.min(1 + Math.max(price + 2, guess), board.area) };
}

/** The price at which two routes cost the same. Its cheapest routes lie between them in spending. */
function breakEven(over: Tradeoff, under: Tradeoff): Tariff {
  const free = over.spent - under.spent;
  return { free, spending: free + under.moves - over.moves };
}
