/**
 * The ground as a graph of runs, the unbroken stretches of a row. Two are neighbours if a step up or down joins them.
 *
 * Peeling off the runs with one neighbour, again and again, leaves only the loops round islands. Most of their runs
 * have two neighbours, and make corridors. The others are junctions, at most two for each island. O(cells).
 *
 * A way is a list of runs, each the last one or its neighbour. A route along it does best to step sideways only when
 * the next run needs that, since such a step can always be made later.
 */
import type { Cell } from "../grid/grid.ts";
import type { Terrain } from "./terrain.ts";

/** A cell of a run, and the steps to it. */
export interface Spot extends Cell {
  readonly run: number;
  readonly steps: number;
}

export class Runs {
  /** By run, in reading order: its row, and its first and last columns. */
  readonly rows: Int32Array;
  readonly lefts: Int32Array;
  readonly rights: Int32Array;
  /** When each run was peeled, from 0, or the number of runs if it never was. */
  readonly ranks: Int32Array;
  /** How many neighbours each was left with, and the XOR of those. That is a lone one, or gives one from the other. */
  readonly degrees: Int32Array;
  readonly remaining: Int32Array;
  /** Where each row's runs begin. */
  readonly #firsts: Int32Array;

  constructor(terrain: Terrain) {
    const count = countRuns(terrain);
    this.rows = new Int32Array(count);
    this.lefts = new Int32Array(count);
    this.rights = new Int32Array(count);
    this.ranks = new Int32Array(count).fill(count);
    this.degrees = new Int32Array(count);
    this.remaining = new Int32Array(count);
    this.#firsts = new Int32Array(terrain.height + 1);
    for (let row = 0; row < terrain.height; row++) this.#readRow(terrain, row);
    this.forEachNeighbour((run, neighbour) => {
      this.degrees[run]++;
      this.remaining[run] ^= neighbour;
    });
    this.#peel();
  }

  /** The run that holds a cell of ground. */
  find({ row, col }: Cell): number {
    let low = this.#firsts[row];
    for (let high = this.#firsts[row + 1] - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (this.rights[middle] < col) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  isPeeled(run: number): boolean {
    return this.ranks[run] < this.ranks.length;
  }

  /** A scattered one in 64 of a corridor's runs counts too, so that no route must follow a long one to its end. */
  isJunction(run: number): boolean {
    return this.degrees[run] > 2 || (this.degrees[run] === 2 && Math.imul(run, 0x9e3779b1) >>> 26 === 0);
  }

  /** The column of a run that is nearest to one. */
  clamp(run: number, col: number): number {
    return Math.min(Math.max(col, this.lefts[run]), this.rights[run]);
  }

  /** Visits each pair both ways round. */
  forEachNeighbour(visit: (run: number, neighbour: number) => void): void {
    const { lefts, rights } = this;
    const firsts = this.#firsts;
    for (let row = 1; row + 1 < firsts.length; row++) {
      for (let upper = firsts[row - 1], lower = firsts[row]; upper < firsts[row] && lower < firsts[row + 1];) {
        if (lefts[upper] <= rights[lower] && lefts[lower] <= rights[upper]) {
          visit(upper, lower);
          visit(lower, upper);
        }
        if (rights[upper] < rights[lower]) upper++;
        else lower++;
      }
    }
  }

  /** The runs from one, by way of a neighbour, along a corridor to its end or to `stop`. */
  follow(from: number, via: number, stop = from): number[] {
    const way = [from, via];
    for (let run = via; !this.isJunction(run) && run !== stop && run !== from;) {
      run = this.remaining[run] ^ way[way.length - 2];
      way.push(run);
    }
    return way;
  }

  /** Where a way ends that begins at a column of its first run. */
  walk(way: readonly number[], from: number): Spot {
    let col = from | 0;
    let steps = 0;
    for (let at = 1; at < way.length; at++) {
      const next = this.clamp(way[at], col);
      steps += Math.abs(next - col) + (way[at] === way[at - 1] ? 0 : 1);
      col = next;
    }
    const run = way[way.length - 1];
    return { run, row: this.rows[run], col, steps };
  }

  #readRow({ width, stride, origin, cells }: Terrain, row: number): void {
    const first = origin + row * stride;
    let run = this.#firsts[row];
    for (let col = 0; col < width; col++) {
      if (cells[first + col] < 0) continue;
      this.rows[run] = row;
      this.lefts[run] = col;
      while (cells[first + col] >= 0) col++;
      this.rights[run++] = col - 1;
    }
    this.#firsts[row + 1] = run;
  }

  /** The last run of a tree has no neighbour, and so stays. */
  #peel(): void {
    const { ranks, degrees, remaining } = this;
    for (let leaf = 0, peeled = 0; leaf < ranks.length; leaf++) {
      for (let run = leaf; degrees[run] === 1 && !this.isPeeled(run); run = remaining[run]) {
        ranks[run] = peeled++;
        degrees[remaining[run]]--;
        remaining[remaining[run]] ^= run;
      }
    }
  }
}

/** Each ends at a wall, or at the rim. */
function countRuns({ cells }: Terrain): number {
  let count = 0;
  for (let place = 1; place < cells.length; place++) count += (cells[place] & ~cells[place - 1]) >>> 31;
  return count;
}
