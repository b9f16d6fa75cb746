/**
 * A lower bound on the cost to the nearest goal, for A*. It needs nothing of the moves. O(1) a query.
 *
 * Let a row be worth p and a column q, so little that no move gains more than it costs on the cheapest ground. Then the
 * rows and columns to go, at those rates, are a bound that no move lowers by more than its cost. So is the greater of
 * two such. One puts rows first and one columns, which gives the Manhattan, Chebyshev or octile distance as it should.
 */
import type { Cell } from "../grid/grid.ts";
import type { Terrain } from "./terrain.ts";

/** This keeps a bound within 31 bits. */
const MOST_BOUND = 2 ** 30;

export class Heuristic {
  readonly #rowsToGo: Int32Array;
  readonly #colsToGo: Int32Array;
  /** The p and q that put rows first, and then those that put columns first. */
  readonly #rates: Int32Array;

  constructor({ width, height, leastCost, links }: Terrain, goals: readonly Cell[]) {
    const mostRate = MOST_BOUND / (width + height);
    /** The highest rate along one axis, given that along the other. */
    function rateOf(axis: number, otherRate: number): number {
      const rates = links.filter(({ by }) => by[axis] !== 0).map(({ by, weight }) =>
        (weight * leastCost - otherRate * Math.abs(by[1 - axis])) / Math.abs(by[axis])
      );
      return rates.length > 0 ? Math.floor(rates.reduce((least, rate) => Math.min(least, rate), mostRate)) : 0;
    }
    const [perRow, perCol] = [rateOf(0, 0), rateOf(1, 0)];
    this.#rates = Int32Array.of(perRow, rateOf(1, perRow), rateOf(0, perCol), perCol);
    this.#rowsToGo = gapsTo(goals.map(({ row }) => row), height);
    this.#colsToGo = gapsTo(goals.map(({ col }) => col), width);
  }

  at(row: number, col: number): number {
    const rates = this.#rates;
    const rows = this.#rowsToGo[row];
    const cols = this.#colsToGo[col];
    return Math.max(
      (Math.imul(rows, rates[0]) + Math.imul(cols, rates[1])) | 0,
      (Math.imul(rows, rates[2]) + Math.imul(cols, rates[3])) | 0,
    );
  }
}

/** For each place on a line, how far the nearest of some places is. */
function gapsTo(places: readonly number[], length: number): Int32Array {
  const gaps = new Int32Array(length).fill(length);
  for (const place of places) gaps[place] = 0;
  for (let at = 1; at < length; at++) gaps[at] = Math.min(gaps[at], gaps[at - 1] + 1);
  for (let at = length - 2; at >= 0; at--) gaps[at] = Math.min(gaps[at], gaps[at + 1] + 1);
  return gaps;
}
