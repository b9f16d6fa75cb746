/**
 * Turns the budget into a price (Lagrangian relaxation). It needs nothing of the moves. O(cells) for each price tried.
 *
 * Let a move that spends cost 1 + λ. A route within a budget of K costs at most its moves + λK, so the least
 * cost − λK is a lower bound on the answer for every λ ≥ 0. The bound is highest at the λ whose cheapest routes
 * straddle K, and one of them that spends exactly K meets it.
 */
import { manhattan } from "../grid/grid.ts";
import type { Board } from "./board.ts";
import { cheapestRoute } from "./cheapest.ts";
import { OpenGround } from "./open_ground.ts";
import { PricedPass, prohibitive, type Tariff } from "./priced_pass.ts";
import { type Found, roundUp, type Trip } from "./trip.ts";

export interface Bounds {
  /** No route has fewer moves. */
  readonly fewest: number;
  /** A cheapest route at the last price. One that was as short and spent less would be cheaper still. */
  readonly best: Found;
  /** The pass at that price. */
  readonly pass: PricedPass;
}

/** The length of some route, and what it spends. */
interface Tradeoff {
  readonly moves: number;
  readonly spent: number;
}

const GUESSES = 5;

/**
 * Brackets the answer. It returns null when no route is within the limit, and undefined when it would need more than
 * so many `prices`. The budget is at least 1.
 */
export function bracket(trip: Trip, board: Board, prices: number): Bounds | null | undefined {
  const { budget, limit } = trip;
  const goal = board.place(trip.goal);
  const pass = new PricedPass(board, board.links, board.place(trip.start), trip.meter);
  const first = firstTariff(trip);
  let tariff = first;
  let fewest = 0;
  // The nearest cheapest routes seen so far that spend too much, and too little.
  let over: Tradeoff | undefined;
  let under: Tradeoff | undefined;
  for (let round = 0; round < prices; round++) {
    const { free, spending } = tariff;
    const price = spending - free;
    // Under a prohibitive tariff, this cuts off all that needs more than the budget.
    const isTooDear = (): boolean => pass.horizon > limit * free + price * budget;
    // A price ignores the budget, so it could search far more than a start that the budget shuts in can reach.
    const mayBeShutIn = (): boolean => round === 0 && 4 * pass.count < board.area && pass.isPast(budget);
    const cost = pass.run(tariff, goal, () => isTooDear() || mayBeShutIn());
    if (cost === Infinity && !pass.isOver && !isTooDear()) {
      tariff = prohibitive(board);
      continue;
    }
    fewest = Math.max(fewest, roundUp(trip, Math.ceil((cost - price * budget) / free)));
    if (fewest > limit) return null;

    const least = pass.spent[pass.bandOf[goal]];
    const moves = (cost - price * least) / free;
    if (least > budget) {
      const isGuessable = round < GUESSES && least < (over?.spent ?? Infinity) && least <= 2 * budget;
      over = { moves, spent: least };
      tariff = under ? breakEven(over, under) : isGuessable ? dearer(tariff, least / budget) : prohibitive(board);
      continue;
    }
    if (moves === fewest) {
      const route = trip.isTraced ? cheapestRoute(pass, goal, least) : undefined;
      return { fewest, best: { moves, spent: least, trace: () => route!, isThrifty: true }, pass };
    }
    // No price bounds better than one at which the two known routes are still the cheapest.
    const isBestPrice = over !== undefined && under !== undefined && cost === under.moves * free + price * under.spent;
    under = { moves, spent: least };
    // A route that spends more may tie. Looking for it is cheap beside the pass, unless it is long.
    if (isBestPrice || !over || 16 * moves < board.area) {
      const route = cheapestRoute(pass, goal, budget);
      under = { moves: route.length, spent: (cost - route.length * free) / price };
      if (isBestPrice || route.length === fewest) {
        return {
          fewest,
          best: { ...under, trace: () => route, isThrifty: true },
          pass,
        };
      }
    }
    tariff = over ? breakEven(over, under) : { free, spending: Math.min(first.spending, Math.ceil(spending / 2)) };
  }
}

/**
 * The right price on open ground: none if the budget lasts all the way, and otherwise the free moves that it spares.
 * A move that spares none there, such as breaking a wall, may spare the least detour.
 */
function firstTariff({ rules, start, goal, budget }: Trip): Tariff {
  const { free, best } = new OpenGround(rules).pace;
  if (free === 0 || best * budget >= manhattan(start, goal)) return { free: 1, spending: 1 };
  return { free: 1, spending: best > free ? Math.ceil(best / free) : 3 };
}

/**
 * Guesses the price at which routes stop wanting `excess` times the budget. Any higher price would be correct; a good
 * one spares rounds. Where colours alternate, spending saves an even number of moves, so routes tie at even prices.
 */
function dearer({ spending }: Tariff, excess: number): Tariff {
  const price = spending - 1;
  return { free: 1, spending: 1 + Math.max(price + 2, 2 * Math.round(price * excess ** 1.5 / 2)) };
}

/** The price at which two routes cost the same. Its cheapest routes lie between them in spending. */
function breakEven(over: Tradeoff, under: Tradeoff): Tariff {
  const free = over.spent - under.spent;
  return { free, spending: free + under.moves - over.moves };
}
