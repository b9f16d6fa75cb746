/**
 * A grid and its rules, laid out for searching. A cell is one integer and a move is an offset. A rim as thick as
 * the longest move stands in for bounds checks; neighbouring rows share theirs. O(cells).
 */
import type { Cell, Grid, Sides } from "../grid/grid.ts";
import { extent, GROUND, type Rule, WALL } from "./rules.ts";

/** Besides GROUND and WALL, the terrain has a rim. */
const OUTSIDE = 2;

/** A rule, in the board's terms. */
export interface Link extends Pick<Rule, "id" | "down" | "right" | "spend" | "onto"> {
  readonly offset: number;
  /** Pairs of (offset from the cell that it leaves, the terrain needed there). */
  readonly guards: readonly number[];
}

const NO_GUARDS: readonly number[] = [];

export class Board {
  /** Its length is a multiple of four. */
  readonly terrain: Uint8Array;
  /** The number of cells inside the rim. */
  readonly area: number;
  readonly stride: number;
  readonly height: number;
  readonly links: readonly Link[];
  /** The most terrain that a route can stand on: GROUND or WALL. */
  readonly mostTerrain: number;
  /** The top-left cell. */
  readonly origin: number;

  /** The grid's cells must be 0 or 1. */
  constructor({ width, height, cells }: Grid, rules: readonly Rule[]) {
    const rim = (axis: number): number => rules.reduce((most, { move }) => Math.max(most, extent(move, axis)), 0);
    const stride = width + rim(1);
    const origin = rim(0) * stride + rim(1);
    const terrain = new Uint8Array((height * stride + 2 * origin + 3) & ~3);
    terrain.fill(OUTSIDE, 0, origin).fill(OUTSIDE, origin + (height - 1) * stride + width);
    terrain.set(cells, origin);
    // Moving the rows apart in place allocates nothing.
    for (let row = stride > width ? height - 1 : 0; row > 0; row--) {
      const first = origin + row * stride;
      terrain.copyWithin(first, origin + row * width, origin + (row + 1) * width);
      for (let cell = first - stride + width; cell < first; cell++) terrain[cell] = OUTSIDE;
    }
    this.terrain = terrain;
    this.area = cells.length;
    this.stride = stride;
    this.height = height;
    this.links = rules.map((rule) => toLink(rule, stride));
    this.mostTerrain = rules[0]?.mostTerrain ?? GROUND;
    this.origin = origin;
  }

  place({ row, col }: Cell): number {
    return this.origin + row * this.stride + col;
  }

  /** The cell's index in the grid. */
  indexOf(cell: number, width: number): number {
    const inside = cell - this.origin;
    return inside - ((inside / this.stride) | 0) * (this.stride - width);
  }

  /** A number for each of the grid's cells, from one for each of the board's, which it spoils. */
  withoutRim(numbers: Int32Array, { width, height }: Sides): Int32Array {
    for (let row = 0, first = this.origin; row < height; row++, first += this.stride) {
      numbers.copyWithin(row * width, first, first + width);
    }
    return numbers.slice(0, this.area);
  }

  /** Fills a byte a cell with 255 where no route can stand. Elsewhere it has 0, or the terrain if `keepsWalls`. */
  markClosed(marks: Uint8Array, keepsWalls: boolean): void {
    const from = new Int32Array(this.terrain.buffer);
    const to = new Int32Array(marks.buffer);
    const kept = keepsWalls ? -1 : 0;
    // Four cells at a time: this sets bit 1 of each byte that is more than a route can stand on.
    const carry = Math.imul(1 - this.mostTerrain, 0x01010101);
    for (let at = 0; at < from.length; at++) {
      to[at] = Math.imul(((from[at] + carry) >> 1) & 0x01010101, 255) | (from[at] & kept);
    }
  }

  /**
   * Fills a byte a cell with 0 where a move may land: a plane for ground and then, if any move enters walls, a plane
   * for walls. A search that marks these tests what a move lands on and whether it has been there, at once.
   */
  markLandings(planes: Uint8Array): void {
    planes.set(this.terrain);
    if (this.mostTerrain === GROUND) return;
    const from = new Int32Array(this.terrain.buffer);
    const to = new Int32Array(planes.buffer, this.terrain.length);
    for (let at = 0; at < from.length; at++) to[at] = from[at] ^ (WALL * 0x01010101);
  }

  /** Whether the link leads from a cell to where it lands. */
  admits({ offset, onto, guards }: Link, from: number): boolean {
    return this.terrain[from + offset] === onto && passes(this.terrain, guards, from);
  }

  /** The links of a search from the goal. What a move asked of its landing, it now asks of the cell that it leaves. */
  reversedLinks(): Link[] {
    return this.links.flatMap((link) => {
      const back = { ...link, down: -link.down | 0, right: -link.right | 0, offset: -link.offset };
      const guards = link.guards.map((value, at) => at % 2 === 0 ? value + back.offset : value);
      if (this.mostTerrain === GROUND) return { ...back, guards };
      return [GROUND, WALL].map((onto) => ({ ...back, onto, guards: [0, link.onto, ...guards] }));
    });
  }
}

export function passes(terrain: Uint8Array, guards: readonly number[], from: number): boolean {
  for (let at = 0; at < guards.length; at += 2) {
    if (terrain[from + guards[at]] !== guards[at + 1]) return false;
  }
  return true;
}

function toLink({ move: { via }, id, down, right, spend, onto }: Rule, stride: number): Link {
  const guards = via?.flatMap((by) => [(by[0] * stride + by[1]) | 0, GROUND]) ?? NO_GUARDS;
  return { id, down, right, spend, onto, offset: (down * stride + right) | 0, guards };
}
