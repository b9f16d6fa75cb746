/**
 * How far moves could go with no wall in the way, which bounds any route. It needs nothing of the moves. O(1) a query.
 *
 * Distance has four measures: rows, columns and the two diagonals. No move gains more on a measure than the best of its
 * kind, so n moves gain at most n free gains, and a bonus for each that spends.
 */
import { offsetBetween } from "../grid/grid.ts";
import type { Rule } from "./rules.ts";
import { roundUp, type Trip } from "./trip.ts";

class Measure {
  readonly free: number = 0;
  readonly bonus: number = 0;

  constructor(rules: readonly Rule[], perRow: number, perCol: number) {
    let free = 0;
    let best = 0;
    for (const { down, right, spend } of rules) {
      const gain = Math.abs(Math.imul(down, perRow) + Math.imul(right, perCol));
      best = Math.max(best, gain);
      if (spend === 0) free = Math.max(free, gain);
    }
    this.free = free;
    this.bonus = best - free;
  }

  covers(distance: number, moves: number, spent: number): boolean {
    return Math.abs(distance) <= moves * this.free + spent * this.bonus;
  }

  fewestMoves(distance: number, budget: number): number {
    if (distance === 0) return 0;
    const allSpending = Math.ceil(Math.abs(distance) / (this.free + this.bonus));
    return allSpending <= budget ? allSpending : Math.ceil((Math.abs(distance) - budget * this.bonus) / this.free);
  }
}

export class OpenGround {
  readonly #rows: Measure;
  readonly #cols: Measure;
  readonly #falling: Measure;
  readonly #rising: Measure;

  constructor(rules: readonly Rule[]) {
    this.#rows = new Measure(rules, 1, 0);
    this.#cols = new Measure(rules, 0, 1);
    this.#falling = new Measure(rules, 1, 1);
    this.#rising = new Measure(rules, 1, -1);
  }

  /** The most that a free move gains on a diagonal measure, and the most that any move does. */
  get pace(): { free: number; best: number } {
    const { free, bonus } = this.#falling;
    return { free, best: free + bonus };
  }

  /** False if so many moves cannot cover the distance. */
  covers(down: number, right: number, moves: number, budget: number): boolean {
    const spent = Math.min(moves, budget);
    return this.#falling.covers(down + right, moves, spent) && this.#rising.covers(down - right, moves, spent) &&
      this.#rows.covers(down, moves, spent) && this.#cols.covers(right, moves, spent);
  }

  /** No route is shorter. It is Infinity if the moves cannot cover the distance at all. */
  fewestMoves(trip: Trip): number {
    const { start, goal, budget } = trip;
    const [down, right] = offsetBetween(start, goal);
    const moves = Math.max(
      this.#rows.fewestMoves(down, budget),
      this.#cols.fewestMoves(right, budget),
      this.#falling.fewestMoves(down + right, budget),
      this.#rising.fewestMoves(down - right, budget),
    );
    return roundUp(trip, moves);
  }
}
