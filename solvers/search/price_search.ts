/**
 * Chooses the prices to try. The dearer spending is, the less the cheapest routes spend, and the best price is where
 * that passes the budget. Any price gives a true bound, so only speed and the ending of the search depend on this.
 */
import { manhattan } from "../grid/grid.ts";
import { OpenGround } from "./open_ground.ts";
import type { Weights } from "./priced_pass.ts";
import type { Trip } from "./trip.ts";

/** The length of some route, and what it spends. */
export interface Tradeoff {
  readonly moves: number;
  readonly spent: number;
}

/** A route, and a price at which it is a cheapest one. */
interface PricedRoute extends Tradeoff {
  readonly price: number;
}

const GUESSES = 5;

export class PriceSearch {
  weights: Weights;
  readonly #first: Weights;
  #round = 0;
  /** The nearest routes seen so far that spend too much, and that do not. */
  #over: PricedRoute | undefined;
  #under: PricedRoute | undefined;

  constructor(readonly trip: Trip, readonly prohibitive: Weights) {
    this.weights = this.#first = firstWeights(trip);
  }

  /** Whether any route has been seen that spends too much. */
  get isBracketing(): boolean {
    return this.#over !== undefined;
  }

  /** No price bounds better than one at which the routes on both sides of the budget have the least cost. */
  isSettled(cost: number): boolean {
    const { free, spending } = this.weights;
    return [this.#over, this.#under].every((route) =>
      route && route.moves * free + route.spent * (spending - free) === cost
    );
  }

  /** Moves on to the next weights, given a cheapest route under these, or none if the pass was cut short. */
  advance(route: Tradeoff | undefined): void {
    const { free, spending } = this.weights;
    const { budget } = this.trip;
    const isNearer = route !== undefined && route.spent < (this.#over?.spent ?? Infinity) &&
      route.spent > (this.#under?.spent ?? -1);
    if (isNearer) {
      const priced = { ...route, price: spending / free - 1 };
      if (route.spent > budget) this.#over = priced;
      else this.#under = priced;
    }
    const [over, under, round] = [this.#over, this.#under, this.#round++];
    if (over && under) {
      this.weights = isNearer && round >= 3 ? interpolate(over, under, budget) : breakEven(over, under);
    } else if (under) this.weights = { free: 1, spending: Math.min(this.#first.spending, Math.ceil(spending / 2)) };
    else if (over && isNearer && round < GUESSES && over.spent <= 2 * budget) this.weights = dearer(over, budget);
    else this.weights = this.prohibitive;
  }
}

/**
 * The right price on open ground: none if the budget lasts all the way, and otherwise the free moves that it spares.
 * A move that spares none there, such as breaking a wall, may spare the least detour.
 */
function firstWeights({ rules, start, goal, budget }: Trip): Weights {
  const { free, best } = new OpenGround(rules).pace;
  if (free === 0 || best * budget >= manhattan(start, goal)) return { free: 1, spending: 1 };
  return { free: 1, spending: best > free ? Math.ceil(best / free) : 3 };
}

/** Where colours alternate, spending saves an even number of moves, so routes tie at even prices. */
function dearer({ price, spent }: PricedRoute, budget: number): Weights {
  return { free: 1, spending: 1 + Math.max(price + 2, 2 * Math.round(price * (spent / budget) ** 1.5 / 2)) };
}

/** The price at which two routes cost the same. It either settles the matter, or finds a route between them. */
function breakEven(over: Tradeoff, under: Tradeoff): Weights {
  const free = over.spent - under.spent;
  return { free, spending: free + under.moves - over.moves };
}

/**
 * Breaking even only halves the range of spending, so a budget near one end would take many rounds. This supposes that
 * the price falls steadily across the range.
 */
function interpolate(over: PricedRoute, under: PricedRoute, budget: number): Weights {
  const range = over.spent - under.spent;
  const offCentre = (over.spent + under.spent - 2 * budget) / range;
  if (range < 4 || Math.abs(offCentre) < 0.3) return breakEven(over, under);
  const middle = (under.moves - over.moves) / range;
  return {
    free: 1,
    spending: 1 + Math.round(middle + offCentre * Math.min(middle - over.price, under.price - middle)),
  };
}
