/**
 * A square unit stands at its top-left cell, and pays for the dearest cell that it covers. So it searches as a unit of
 * one cell would, on a terrain of those dearest costs.
 */
import type { Cell } from "../grid/grid.ts";
import { WALL } from "./costs.ts";
import { copyOf, dearness, placeOf, type Terrain } from "./terrain.ts";

export class Unit {
  /** What the unit pays to stand in each place. */
  readonly terrain: Terrain;
  readonly #level: Terrain;
  readonly #size: number;

  /** O(cells × size). */
  constructor(level: Terrain, size: number) {
    this.#level = level;
    this.#size = size;
    this.terrain = size === 1 ? level : copyOf(level);
    if (size === 1) return;
    this.terrain.cells.fill(WALL);
    this.#cover({ row: 0, col: 0 }, { row: level.height - 1, col: level.width - 1 });
  }

  /** Changes a cell of the level, and so the terrain in the `placesOver` it. O(size³). */
  set(cell: Cell, cost: number): void {
    this.#level.cells[placeOf(this.#level, cell)] = cost;
    if (this.#size > 1) this.#cover(this.#cornerOver(cell), cell);
  }

  /** Where the unit would cover any of some cells. */
  placesOver(cells: readonly Cell[]): number[] {
    const places = [];
    for (const cell of cells) {
      const corner = this.#cornerOver(cell);
      for (let { row } = corner; row <= cell.row; row++) {
        for (let { col } = corner; col <= cell.col; col++) places.push(placeOf(this.terrain, { row, col }));
      }
    }
    return places;
  }

  #cornerOver({ row, col }: Cell): Cell {
    return { row: Math.max(0, row - this.#size + 1), col: Math.max(0, col - this.#size + 1) };
  }

  /** Works out the terrain between two corners, wherever the unit is inside the grid. */
  #cover(first: Cell, last: Cell): void {
    const size = this.#size;
    const { width, height, stride, cells } = this.#level;
    const byColumn = new Int16Array(Math.min(last.col + size, width) - first.col);
    for (let { row } = first; row <= Math.min(last.row, height - size); row++) {
      const place = placeOf(this.#level, { row, col: first.col });
      for (let at = 0; at < byColumn.length; at++) byColumn[at] = dearestOf(cells, place + at, stride, size);
      for (let at = 0; at + size <= byColumn.length; at++) {
        this.terrain.cells[place + at] = dearestOf(byColumn, at, 1, size);
      }
    }
  }
}

function dearestOf(cells: Int16Array, first: number, gap: number, count: number): number {
  let most = 0;
  for (let at = 0; at < count; at++) most = Math.max(most, dearness(cells[first + at * gap]));
  return most;
}
