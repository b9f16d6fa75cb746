/**
 * Runs the BFS's levels a whole tile at a time, for as long as its tiles are full enough for that to pay. It takes over
 * from a level and gives one back, so the BFS can change between the two at any level. O(tiles) a level.
 *
 * A level reads one copy of the marks and writes the other. They differ only where the last level changed them, and
 * those tiles are active again. The last tile of a row runs on into the next, where it writes what any other would.
 */
import { COUNT_SHIFT, type Kernel, type Stencil, TILE_COLS, TILE_ROWS } from "./kernel.ts";
import { type Machine, machineFor } from "./machine.ts";
import type { Meter } from "./meter.ts";
import { GROUND } from "./rules.ts";
import type { Levels } from "./spread.ts";
import { ActiveTiles } from "./tiles.ts";

/** A level's time, in states of the BFS: for each tile, and for itself. */
const TILE_WORK = 8;
const LEVEL_WORK = 4;
/** It begins only with this many times the states that would pay for it, so that it is not soon left again. */
const MARGIN = 1.25;
/** How many levels' worth of gains it may lose again before it gives up. */
const PATIENCE = 4;
const CLOSED = 255;

interface Limits {
  /** It stops once this cell is entered. */
  readonly to: number;
  readonly mostLevels: number;
  readonly mostWork: number;
}

export interface Swept {
  readonly levels: number;
  readonly work: number;
  /** The states of the last level. */
  readonly newest: Int32Array;
  /** Whether it stopped only for a limit. */
  readonly isPaying: boolean;
}

export function hasKernel({ board, marks, unrolled, links }: Levels): boolean {
  const isOnGround = board.mostTerrain === GROUND && links.every(({ guards }) => guards.length === 0);
  return marks instanceof Uint8Array && (isOnGround || unrolled.isMirrored);
}

export class Sweep {
  readonly #stencil: Stencil;
  readonly #tiles: ActiveTiles;
  /** The bytes of the terrain and of each copy of the marks, which lie in that order before the kernel's jobs. */
  readonly #size: number;
  #machine: Machine | undefined;

  constructor(readonly levels: Pick<Levels, "board" | "links" | "unrolled" | "marks">, readonly meter: Meter) {
    const { board, unrolled: { isMirrored } } = levels;
    const links = levels.links
      .filter(({ spend }) => !isMirrored || spend === 0)
      .map(({ down, right, spend }) => ({ down, right, spend }));
    const down = links.reduce((most, link) => Math.max(most, Math.abs(link.down)), 0);
    const right = links.reduce((most, link) => Math.max(most, Math.abs(link.right)), 0);
    const tileRows = Math.min(TILE_ROWS, board.height);
    this.#stencil = { links, paysTerrain: isMirrored, tileRows, reach: [down, right] };
    this.#tiles = new ActiveTiles(board, this.#stencil);
    this.#size = (board.terrain.length + tileRows * board.stride + 2 * TILE_COLS) & ~3;
  }

  /** Goes on from a level, unless that would not pay. */
  run(newest: Int32Array, { to, mostLevels, mostWork }: Limits): Swept | undefined {
    const tiles = this.#tiles;
    const size = this.#size;
    const { marks, board: { terrain } } = this.levels;
    tiles.nextTurn();
    for (let at = 0; at < newest.length; at += 2) tiles.addAroundCell(newest[at]);
    if (newest.length / 2 < MARGIN * this.#nextWork()) return undefined;
    const firstJob = 3 * size;
    this.#machine ??= machineFor(this.#stencil, firstJob + tiles.list.byteLength);
    if (!this.#machine) return undefined;

    const { run, buffer } = this.#machine;
    const bytes = new Uint8Array(buffer);
    const jobs = new Int32Array(buffer, firstJob, tiles.list.length);
    if (this.#stencil.paysTerrain) bytes.set(terrain);
    bytes.set(marks, size);
    bytes.fill(CLOSED, size + terrain.length, 2 * size);
    bytes.copyWithin(2 * size, size, 2 * size);
    let from = size;
    let levels = 0;
    let work = 0;
    let gain = this.#nextWork();
    while (bytes[from + to] === 0 && tiles.count > 0 && gain >= 0 && levels < mostLevels && work <= mostWork) {
      const cost = this.#nextWork();
      gain = Math.min(gain + this.#sweepLevel(run, jobs, from) - cost, PATIENCE * cost);
      from = this.#otherCopy(from);
      levels++;
      work += cost;
      this.meter(cost);
    }
    marks.set(bytes.subarray(from, from + terrain.length));
    return { levels, work, newest: this.#changes(bytes.subarray(this.#otherCopy(from))), isPaying: gain >= 0 };
  }

  #otherCopy(copy: number): number {
    return copy === this.#size ? 2 * this.#size : this.#size;
  }

  #nextWork(): number {
    return TILE_WORK * this.#tiles.count + LEVEL_WORK;
  }

  /** Returns the states that it entered. */
  #sweepLevel(run: Kernel, jobs: Int32Array, from: number): number {
    const tiles = this.#tiles;
    const { count, corners, board: { stride } } = tiles;
    const { reach } = this.#stencil;
    const behind = reach[0] * stride + reach[1];
    const swept = tiles.nextTurn();
    for (let at = 0; at < count; at++) jobs[at] = corners[swept[at]];
    run(jobs.byteOffset, jobs.byteOffset + 4 * count, from - behind, -behind, this.#otherCopy(from), stride);
    let entered = 0;
    for (let at = 0; at < count; at++) {
      if (jobs[at] === 0) continue;
      entered += jobs[at] >>> COUNT_SHIFT;
      tiles.addAround(swept[at], jobs[at]);
    }
    return entered;
  }

  /** The states of the newest level, given the marks before it. */
  #changes(before: Uint8Array): Int32Array {
    const { marks, board: { terrain, stride } } = this.levels;
    const { list, count, corners } = this.#tiles;
    const states: number[] = [];
    for (let at = 0; at < count; at++) {
      for (let row = 0, first = corners[list[at]]; row < this.#stencil.tileRows; row++, first += stride) {
        for (let cell = first; cell < Math.min(first + TILE_COLS, terrain.length); cell++) {
          if (marks[cell] !== before[cell]) states.push(cell, marks[cell] - 1 - terrain[cell]);
        }
      }
    }
    return Int32Array.from(states);
  }
}
