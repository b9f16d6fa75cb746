/** A* between two runs that were not peeled. It goes from junction to junction, and crosses a corridor in one move. */
import { BucketQueue } from "./bucket_queue.ts";
import { Corridors } from "./corridors.ts";
import type { Heuristic } from "./heuristic.ts";
import type { Runs, Spot } from "./runs.ts";
import type { Terrain } from "./terrain.ts";

interface Arrival extends Omit<Spot, "row"> {
  /** Where it came from, and by way of which neighbour of that. */
  readonly parent: Arrival | undefined;
  readonly via: number;
  /** The index of the last arrival at the same run, or -1. */
  readonly older: number;
  isBettered: boolean;
}

export class JunctionSearch {
  readonly #corridors: Corridors;
  readonly #queue: BucketQueue;
  /** By run, the index of the last arrival, or -1. */
  readonly #newest: Int32Array;
  #arrivals: Arrival[] = [];
  #work = 0;

  constructor(readonly terrain: Terrain, readonly runs: Runs, readonly stepCost: number) {
    this.#corridors = new Corridors(runs);
    this.#newest = new Int32Array(runs.rows.length).fill(-1);
    const longest = this.#corridors.steps.reduce((most, steps) => Math.max(most, steps), 0);
    // A loop with no junction may be longer, but its two arrivals can be taken in either order.
    this.#queue = new BucketQueue(2 * (longest + 2 * terrain.width));
  }

  /** What it has done since it was last asked, in cells of a search that would take as long. */
  takeWork(): number {
    const work = this.#work;
    this.#work = 0;
    return work;
  }

  /** A shortest way of at most so many steps, or null. */
  findWay(first: Spot, last: Spot, mostSteps: number, heuristic: Heuristic): number[] | null {
    const { runs } = this;
    const queue = this.#queue;
    const arrivals = this.#arrivals;
    queue.restart(this.#bound(heuristic, first.run, first.col));
    this.#arrive(heuristic, first.run, first.col, 0, undefined, first.run);
    for (const way of this.#waysOut(first.run, last.run)) {
      const { run, col, steps } = runs.walk(way, first.col);
      this.#arrive(heuristic, run, col, steps, arrivals[0], way[1]);
    }
    const exits = [[last.run], ...this.#waysOut(last.run)].map((way) => ({ way, spot: runs.walk(way, last.col) }));
    let best: { arrival: Arrival; way: number[] } | undefined;
    let least = mostSteps + 1;
    while (queue.size > 0) {
      const arrival = arrivals[queue.pop()];
      if (arrival.isBettered || queue.key >= least) continue;
      for (const { way, spot } of exits) {
        const total = arrival.steps + Math.abs(arrival.col - spot.col) + spot.steps;
        if (spot.run !== arrival.run || total >= least) continue;
        best = { arrival, way };
        least = total;
      }
      this.#leave(heuristic, arrival);
    }
    for (const { run } of arrivals) this.#newest[run] = -1;
    this.#work += 2 * arrivals.length;
    this.#arrivals = [];
    return best ? this.#traceBack(best.arrival, best.way).reverse() : null;
  }

  /** Both ways along the corridor that a run is within, if it is within one. */
  #waysOut(run: number, stop?: number): number[][] {
    const { runs } = this;
    if (runs.degrees[run] !== 2 || runs.isJunction(run)) return [];
    const side = this.#corridors.sides[run];
    return [side, runs.remaining[run] ^ side].map((via) => runs.follow(run, via, stop));
  }

  #leave(heuristic: Heuristic, arrival: Arrival): void {
    const { firsts, vias, ends, lows, highs, shifts, steps } = this.#corridors;
    for (let at = firsts[arrival.run]; at < firsts[arrival.run + 1]; at++) {
      const col = Math.min(Math.max(arrival.col, lows[at]), highs[at]);
      const total = arrival.steps + Math.abs(col - arrival.col) + steps[at];
      this.#arrive(heuristic, ends[at], col + shifts[at], total, arrival, vias[at]);
    }
  }

  /** An arrival is of no use if another can walk along the run to its cell in no more steps. */
  #arrive(
    heuristic: Heuristic,
    run: number,
    col: number,
    steps: number,
    parent: Arrival | undefined,
    via: number,
  ): void {
    const arrivals = this.#arrivals;
    const older = this.#newest[run];
    for (let at = older; at >= 0; at = arrivals[at].older) {
      const gap = Math.abs(arrivals[at].col - col);
      if (arrivals[at].steps + gap <= steps) return;
      if (steps + gap <= arrivals[at].steps) arrivals[at].isBettered = true;
    }
    this.#newest[run] = arrivals.length;
    this.#queue.reserve(1);
    this.#queue.push(arrivals.length, steps + this.#bound(heuristic, run, col));
    arrivals.push({ run, col, steps, parent, via, older, isBettered: false });
  }

  /** In steps. */
  #bound(heuristic: Heuristic, run: number, col: number): number {
    const { origin, stride } = this.terrain;
    const row = this.runs.rows[run];
    return (heuristic.at(origin + row * stride + col, row, col) / this.stepCost) | 0;
  }

  /** Extends a way that ends at an arrival, back to where the search began. */
  #traceBack(arrival: Arrival, way: number[]): number[] {
    for (; arrival.parent; arrival = arrival.parent) {
      const corridor = this.runs.follow(arrival.parent.run, arrival.via, arrival.run);
      while (corridor.length > 0) way.push(corridor.pop()!);
    }
    return way;
  }
}
