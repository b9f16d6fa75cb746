/** Costs and moves, laid out with a rim that spares a search its bounds checks. A cell is one number, its place. */
import type { Cell, Sides } from "../grid/grid.ts";
import type { Move, Offset } from "../grid/moves.ts";
import { MOST_COST, type Rows, WALL } from "./costs.ts";

/** A move, in the terrain's terms. */
export interface Link extends Pick<Move, "name" | "by"> {
  readonly down: number;
  readonly right: number;
  readonly offset: number;
  readonly weight: number;
  /** The offsets, from the cell that it leaves, that must be ground. */
  readonly guards: Int32Array;
}

export interface Terrain extends Sides {
  readonly stride: number;
  /** The place of the top-left cell. */
  readonly origin: number;
  /** Each is its cost, or a WALL. So is the rim. */
  readonly cells: Int16Array;
  readonly links: readonly Link[];
}

/** O(cells). */
export function layOut({ width, height, copy }: Rows, moves: readonly Move[]): Terrain {
  const offsets = moves.flatMap(({ by, via = [] }) => [by, ...via]);
  const [down, right] = [0, 1].map((axis) => offsets.reduce((most, by) => Math.max(most, Math.abs(by[axis])), 0));
  // Neighbouring rows share their rim.
  const stride = width + right;
  const origin = down * stride + right;
  const cells = new Int16Array(height * stride + 2 * origin).fill(WALL);
  for (let row = 0; row < height; row++) copy(row, cells, origin + row * stride);
  const offsetOf = (by: Offset): number => (by[0] * stride + by[1]) | 0;
  const links = moves.map(({ name, by, weight = 1, via = [] }): Link => ({
    name,
    by: [by[0], by[1]],
    down: by[0] | 0,
    right: by[1] | 0,
    offset: offsetOf(by),
    weight,
    guards: Int32Array.from(via, offsetOf),
  }));
  return { width, height, stride, origin, cells, links };
}

/** One whose costs no longer follow the other's. */
export function copyOf(terrain: Terrain): Terrain {
  return { ...terrain, cells: terrain.cells.slice() };
}

export function placeOf({ origin, stride }: Terrain, { row, col }: Cell): number {
  return (origin + row * stride + col) | 0;
}

export function cellAt({ origin, stride }: Terrain, place: number): Cell {
  const row = ((place - origin) / stride) | 0;
  return { row, col: place - origin - row * stride };
}

export function isClear(cells: Int16Array, from: number, guards: Int32Array): boolean {
  for (let at = 0; at < guards.length; at++) if (cells[(from + guards[at]) | 0] < 0) return false;
  return true;
}

/** Infinity if the move cannot be made. */
export function costOfMove({ cells }: Terrain, from: number, { offset, weight, guards }: Link): number {
  const ground = cells[from + offset];
  return ground >= 0 && isClear(cells, from, guards) ? ground * weight : Infinity;
}

/** A number that grows with a cell's cost, and is greatest for a wall. */
export function dearness(cell: number): number {
  return cell & 0xffff;
}

/** Whether there are one to four, all of one weight, that ask nothing of other cells. */
export function areEven(links: readonly Link[]): boolean {
  return links.length > 0 && links.length <= 4 &&
    links.every(({ weight, guards }) => weight === links[0].weight && guards.length === 0);
}

export function leastCostOf({ cells }: Terrain): number {
  let least = MOST_COST;
  for (let place = 0; place < cells.length; place++) if (dearness(cells[place]) < least) least = cells[place];
  return least;
}

/** A prime, which few patterns keep step with. */
const SAMPLE_GAP = 61;

/** From a sample of the ground. */
export function estimateMeanCost({ cells }: Terrain): number {
  let sum = 0;
  let count = 0;
  for (let place = 0; place < cells.length; place += SAMPLE_GAP) {
    if (cells[place] < 0) continue;
    sum += cells[place];
    count++;
  }
  return sum / Math.max(count, 1);
}
