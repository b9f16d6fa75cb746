/**
 * Turns the budget into a price (Lagrangian relaxation). It needs nothing of the moves. O(cells) for each price tried.
 *
 * Let a move that spends cost 1 + λ. A route within a budget of K costs at most its moves + λK, so the least
 * cost − λK is a lower bound on the answer for every λ ≥ 0. The bound is highest at the λ whose cheapest routes
 * straddle K, and one of them that spends exactly K meets it.
 */
import type { Board } from "./board.ts";
import { spendingOfCheapest, traceCheapest } from "./cheapest.ts";
import { PriceSearch, type Tradeoff } from "./price_search.ts";
import { PricedPass, prohibitive } from "./priced_pass.ts";
import { type Found, roundUp, type Trip } from "./trip.ts";

export interface Bounds {
  /** No route has fewer moves. */
  readonly fewest: number;
  /** A cheapest route at the last price. One that was as short and spent less would be cheaper still. */
  readonly best: Found;
  /** The pass at that price. */
  readonly pass: PricedPass;
}

/**
 * Brackets the answer. It returns null when no route is within the limit, and is undecided if it may not go on after
 * the first price. `mayGoOn` hears how much the running pass has shown that every route spends. The budget is at
 * least 1.
 */
export function bracket(trip: Trip, board: Board, mayGoOn: (forced: number) => boolean): Bounds | null | "undecided" {
  const { budget, limit } = trip;
  const goal = board.place(trip.goal);
  const pass = new PricedPass(board, board.links, board.place(trip.start), trip.meter);
  const prices = new PriceSearch(trip, prohibitive(board));
  let fewest = 0;
  for (let round = 0; round === 0 || mayGoOn(0); round++) {
    const { free, spending } = prices.weights;
    const price = spending - free;
    // Under prohibitive weights, this cuts off all that needs more than the budget.
    const isTooDear = (): boolean => pass.horizon > limit * free + price * budget;
    // A price ignores the budget, so it could search far more than a start that the budget shuts in can reach.
    const mayBeShutIn = (): boolean => round === 0 && 4 * pass.count < board.area && pass.isPast(budget);
    // Under prohibitive weights, cells are reached in the order of their least spending.
    const isCalledOff = (): boolean =>
      prices.weights === prices.prohibitive && !mayGoOn(Math.floor(pass.horizon / spending));
    const cost = pass.run(prices.weights, goal, () => isTooDear() || mayBeShutIn() || isCalledOff());
    if (cost === Infinity && !pass.isOver && !isTooDear()) {
      prices.advance(undefined);
      continue;
    }
    fewest = Math.max(fewest, roundUp(trip, Math.ceil((cost - price * budget) / free)));
    if (fewest > limit) return null;

    const least = pass.spent[pass.bandOf[goal]];
    const routeSpending = (spent: number): Tradeoff => ({ moves: (cost - price * spent) / free, spent });
    let seen = routeSpending(least);
    if (least <= budget) {
      const isSettled = prices.isSettled(cost);
      // A route that spends more may tie. Looking for it is cheap beside the pass, unless it is long.
      const mayTie = seen.moves > fewest && (isSettled || !prices.isBracketing || 16 * seen.moves < board.area);
      if (mayTie) seen = routeSpending(spendingOfCheapest(pass, goal, budget));
      if (isSettled || seen.moves === fewest) {
        const route = trip.isTraced ? traceCheapest(pass, goal, mayTie ? budget : least) : undefined;
        return { fewest, best: { ...seen, trace: () => route!, spendsLeast: true }, pass };
      }
    }
    prices.advance(seen);
  }
  return "undecided";
}
