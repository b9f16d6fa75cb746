/**
 * A lower bound on the cost to the nearest goal, for A*. No move lowers it by more than the move costs. O(1) a query.
 *
 * Let a row be worth p and a column q, so little that no move gains more than it costs on the cheapest ground. Then the
 * rows and columns to go, at those rates, are such a bound. So is the greatest of several. One puts rows first and one
 * columns, which gives the Manhattan, Chebyshev or octile distance as it should. Landmarks give two more.
 */
import type { Cell } from "../grid/grid.ts";
import type { Terrain } from "./terrain.ts";

/** The p and q that put rows first, and then those that put columns first. */
export type Rates = readonly [number, number, number, number];

/** Each place's cost to one landmark and from one, with the goals' greatest of the first and least of the second. */
export interface Bearings {
  readonly to: Int32Array;
  readonly from: Int32Array;
  readonly goalTo: number;
  readonly goalFrom: number;
}

/** This keeps a bound within 31 bits. */
const MOST_BOUND = 2 ** 30;

export function ratesOf({ width, height, links }: Terrain, leastCost: number): Rates {
  const mostRate = MOST_BOUND / (width + height);
  /** The highest rate along one axis, given that along the other. */
  function rateOf(axis: number, otherRate: number): number {
    const rates = links.filter(({ by }) => by[axis] !== 0).map(({ by, weight }) =>
      (weight * leastCost - otherRate * Math.abs(by[1 - axis])) / Math.abs(by[axis])
    );
    return rates.length > 0 ? rates.reduce((least, rate) => Math.min(least, rate), mostRate) | 0 : 0;
  }
  const [perRow, perCol] = [rateOf(0, 0), rateOf(1, 0)];
  return [perRow, rateOf(1, perRow), rateOf(0, perCol), perCol];
}

export class Heuristic {
  readonly #rates: Rates;
  readonly #bearings: Bearings | undefined;
  /** The box round the goals. */
  readonly #top: number;
  readonly #bottom: number;
  readonly #left: number;
  readonly #right: number;

  /** There is at least one goal. */
  constructor(rates: Rates, goals: readonly Cell[], bearings: Bearings | undefined) {
    this.#rates = rates;
    this.#bearings = bearings;
    this.#top = goals.reduce((least, { row }) => Math.min(least, row), goals[0].row) | 0;
    this.#bottom = goals.reduce((most, { row }) => Math.max(most, row), 0) | 0;
    this.#left = goals.reduce((least, { col }) => Math.min(least, col), goals[0].col) | 0;
    this.#right = goals.reduce((most, { col }) => Math.max(most, col), 0) | 0;
  }

  at(place: number, row: number, col: number): number {
    const rates = this.#rates;
    const bearings = this.#bearings;
    const rows = Math.max((this.#top - row) | 0, (row - this.#bottom) | 0, 0);
    const cols = Math.max((this.#left - col) | 0, (col - this.#right) | 0, 0);
    const bound = Math.max(
      (Math.imul(rows, rates[0]) + Math.imul(cols, rates[1])) | 0,
      (Math.imul(rows, rates[2]) + Math.imul(cols, rates[3])) | 0,
    );
    if (bearings === undefined) return bound;
    const { to, from, goalTo, goalFrom } = bearings;
    return Math.max(bound, (to[place] - goalTo) | 0, (goalFrom - from[place]) | 0);
  }
}
