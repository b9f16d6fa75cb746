/**
 * The corridors between junctions, each summed up so that it is crossed in O(1). O(runs).
 *
 * From column x, a corridor takes |x − c| + `steps`, where c is the nearest column from `low` to `high`. It comes out
 * at column c + `shift`.
 */
import type { Runs } from "./runs.ts";

export class Corridors {
  /** Those that leave a run are firsts[run]..firsts[run + 1]. Only a junction has any. */
  readonly firsts: Int32Array;
  /** By corridor: its first run after the junction, and the junction at its end. */
  readonly vias: Int32Array;
  readonly ends: Int32Array;
  readonly lows: Int32Array;
  readonly highs: Int32Array;
  readonly shifts: Int32Array;
  readonly steps: Int32Array;
  /** For a run within a corridor, one of its two neighbours there. */
  readonly sides: Int32Array;

  constructor(runs: Runs) {
    const { degrees } = runs;
    const firsts = new Int32Array(degrees.length + 1);
    let count = 0;
    for (let run = 0; run < degrees.length; run++) {
      if (runs.isJunction(run)) count += degrees[run];
      firsts[run] = count;
    }
    firsts[degrees.length] = count;
    // Each counts down from the end of its run's corridors, as they are filled in.
    this.firsts = firsts;
    this.vias = new Int32Array(count);
    this.ends = new Int32Array(count);
    this.lows = new Int32Array(count);
    this.highs = new Int32Array(count);
    this.shifts = new Int32Array(count);
    this.steps = new Int32Array(count);
    this.sides = new Int32Array(degrees.length);
    runs.forEachNeighbour((run, neighbour) => {
      if (runs.isPeeled(neighbour)) return;
      this.sides[run] = neighbour;
      if (runs.isJunction(run)) this.#sumUp(--firsts[run], runs, runs.follow(run, neighbour));
    });
  }

  #sumUp(corridor: number, runs: Runs, way: readonly number[]): void {
    let low = runs.lefts[way[0]];
    let high = runs.rights[way[0]];
    let shift = 0;
    let steps = 0;
    for (let at = 1; at < way.length; at++) {
      // Once no column goes straight through, `low` is `high`.
      const nextLow = Math.min(Math.max(runs.lefts[way[at]] - shift, low), high);
      high = Math.min(Math.max(runs.rights[way[at]] - shift, low), high);
      low = nextLow;
      const aside = runs.clamp(way[at], low + shift) - low - shift;
      shift += aside;
      steps += Math.abs(aside) + 1;
    }
    this.vias[corridor] = way[1];
    this.ends[corridor] = way[way.length - 1];
    this.lows[corridor] = low;
    this.highs[corridor] = high;
    this.shifts[corridor] = shift;
    this.steps[corridor] = steps;
  }
}
