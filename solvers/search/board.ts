/**
 * A grid and its moves, laid out for searching. A cell is one integer and a move is an offset. A rim as thick as
 * the longest move stands in for bounds checks; neighbouring rows share theirs. O(cells).
 */
import type { Cell, Grid } from "../grid/grid.ts";
import type { Move } from "../grid/moves.ts";

/** What a cell of the terrain is. */
export const GROUND = 0;
export const WALL = 1;
const OUTSIDE = 2;

/** A move, in the board's terms. */
export interface Rule {
  readonly move: Move;
  readonly offset: number;
  /** What it takes from the budget: 0 or 1. */
  readonly spend: number;
  /** GROUND or WALL. */
  readonly onto: number;
  /** Pairs of (offset from the cell that it leaves, the terrain needed there). */
  readonly guards: readonly number[];
}

const NO_GUARDS: readonly number[] = [];

export class Board {
  readonly terrain: Uint8Array;
  /** The number of cells inside the rim. */
  readonly area: number;
  readonly stride: number;
  /** The moves that the grid has room for, the free ones first. */
  readonly rules: readonly Rule[];
  readonly entersWalls: boolean;
  /** Whether every move changes the colour of the square, as on a chessboard. Routes then differ in length by twos. */
  readonly alternates: boolean;
  /** The top-left cell. */
  readonly #origin: number;

  /** The grid's cells must be 0 or 1. */
  constructor(
    { width, height, cells }: Grid,
    moves: readonly Move[],
    allocate = (bytes: number): ArrayBuffer => new ArrayBuffer(bytes),
  ) {
    const usable = moves.filter((move) => extent(move, 0) < height && extent(move, 1) < width);
    const rim = (axis: number): number => usable.reduce((most, move) => Math.max(most, extent(move, axis)), 0);
    const stride = width + rim(1);
    const origin = rim(0) * stride + rim(1);
    const size = height * stride + 2 * origin;
    const terrain = new Uint8Array(allocate(size), 0, size);
    terrain.fill(OUTSIDE, 0, origin).fill(OUTSIDE, origin + (height - 1) * stride + width);
    terrain.set(cells, origin);
    // Moving the rows apart in place allocates nothing.
    for (let row = height - 1; row > 0; row--) {
      const first = origin + row * stride;
      terrain.copyWithin(first, origin + row * width, origin + (row + 1) * width);
      for (let cell = first - stride + width; cell < first; cell++) terrain[cell] = OUTSIDE;
    }
    this.terrain = terrain;
    this.area = cells.length;
    this.stride = stride;
    this.rules = usable.map((move) => toRule(move, stride)).sort((a, b) => a.spend - b.spend);
    this.entersWalls = usable.some(({ onto }) => onto === "wall");
    this.alternates = usable.every(({ by }) => (by[0] + by[1]) % 2 !== 0);
    this.#origin = origin;
  }

  place({ row, col }: Cell): number {
    return this.#origin + row * this.stride + col;
  }

  locate(cell: number): Cell {
    const row = ((cell - this.#origin) / this.stride) | 0;
    return { row, col: cell - this.#origin - row * this.stride };
  }

  /**
   * A byte a cell that is 0 where a move may land: a plane for ground and then, if any move enters walls, a plane for
   * walls. A search that marks these tests what a move lands on and whether it has been there, at once.
   */
  landings(): Uint8Array {
    const { terrain } = this;
    if (!this.entersWalls) return terrain;
    const planes = new Uint8Array(2 * terrain.length);
    planes.set(terrain);
    for (let cell = 0; cell < terrain.length; cell++) planes[terrain.length + cell] = terrain[cell] ^ WALL;
    return planes;
  }

  /** Whether a route could stand on the cell. */
  isFooting(cell: number): boolean {
    return this.terrain[cell] <= (this.entersWalls ? WALL : GROUND);
  }

  /** Whether the rule allows a move into `to`, which is inside the rim. */
  admits({ offset, onto, guards }: Rule, to: number): boolean {
    return this.isFooting(to - offset) && this.terrain[to] === onto && passes(this.terrain, guards, to - offset);
  }

  /** The cheapest rule that leads from one cell of a route to the next. */
  ruleBetween(from: number, to: number): Rule {
    const { rules } = this;
    let index = 0;
    while (rules[index].offset !== to - from || !this.admits(rules[index], to)) index++;
    return rules[index];
  }

  /** The rules of a search from the goal. What a move asked of its landing, it now asks of the cell that it leaves. */
  reversedRules(): Rule[] {
    return this.rules.flatMap((rule) => {
      const offset = -rule.offset;
      const guards = rule.guards.map((value, at) => at % 2 === 0 ? value + offset : value);
      if (!this.entersWalls) return { ...rule, offset, guards };
      return [GROUND, WALL].map((onto) => ({ ...rule, offset, onto, guards: [0, rule.onto, ...guards] }));
    });
  }
}

export function passes(terrain: Uint8Array, guards: readonly number[], from: number): boolean {
  for (let at = 0; at < guards.length; at += 2) {
    if (terrain[from + guards[at]] !== guards[at + 1]) return false;
  }
  return true;
}

/** How far apart, along one axis, the cells that a move involves lie. */
function extent({ by, via }: Move, axis: number): number {
  if (!via) return Math.abs(by[axis]);
  const distances = [0, by[axis], ...via.map((offset) => offset[axis])];
  return Math.max(...distances) - Math.min(...distances);
}

function toRule(move: Move, stride: number): Rule {
  const { by, spends, onto, via } = move;
  const guards = via?.flatMap(([down, right]) => [(down * stride + right) | 0, GROUND]) ?? NO_GUARDS;
  const offset = (by[0] * stride + by[1]) | 0;
  return { move, offset, spend: spends ? 1 : 0, onto: onto === "wall" ? WALL : GROUND, guards };
}
