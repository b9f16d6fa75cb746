import { type Cell, indexOf } from "../../grid/grid.ts";
import { type Meter, UNMETERED } from "../../search/meter.ts";
import { Hunt } from "./hunt.ts";
import type { SharkPuzzle } from "./puzzle.ts";
import { Sea } from "./sea.ts";

/** One fish eaten. */
export interface Meal {
  /** Where the fish was. */
  readonly cell: Cell;
  /** The size of the fish. */
  readonly fish: number;
  /** The seconds swum since the last meal. */
  readonly distance: number;
  /** The seconds since the hunt began. The last meal's time is the answer. */
  readonly time: number;
  /** The shark's size after eating. */
  readonly size: number;
  /** The `distance` cells swum: without the cell that the shark left, and ending in `cell`. */
  readonly swim: readonly Cell[];
}

/**
 * The shark's meals in order, each found only when it is asked for. The whole hunt takes a small
 * multiple of the time of `solveShark`, and O(cells) memory however many meals there are.
 * Leave the grid unchanged until the hunt is over.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const [first, second] = huntShark({ grid: [[1, 0, 9, 1]] });
 * assertEquals([first.cell, first.time], [{ row: 0, col: 3 }, 1]);
 * assertEquals([second.distance, second.time, second.size], [3, 4, 3]);
 * ```
 *
 * @throws {TypeError | RangeError} At once, if the puzzle breaks a rule of {@linkcode SharkPuzzle}.
 */
export function huntShark(puzzle: SharkPuzzle): IterableIterator<Meal> {
  return meals(new Hunt(new Sea(puzzle), UNMETERED));
}

function* meals(hunt: Hunt): Generator<Meal> {
  const { sea } = hunt;
  const { width, cells } = sea.grid;
  let { row, col } = sea.locate(hunt.cell);
  for (let from = hunt.cell; hunt.eat(); from = hunt.cell) {
    const { distance, time, size } = hunt;
    const cell = sea.locate(hunt.cell);
    const swim = distance === 1
      ? [cell]
      : hunt.trace(from)?.slice(1).map(sea.locate, sea) ?? swimDirectly(row, col, cell, distance);
    // The meal is the caller's to change, so the next swim starts from a copy.
    row = cell.row;
    col = cell.col;
    yield { cell, fish: cells[row * width + col], distance, time, size, swim };
  }
}

/** The meals without their swims, which can run to millions of cells. */
export function* mealsAlone(puzzle: SharkPuzzle, meter: Meter): Generator<Omit<Meal, "swim">> {
  const hunt = new Hunt(new Sea(puzzle), meter);
  const { sea } = hunt;
  while (hunt.eat()) {
    const { distance, time, size } = hunt;
    const cell = sea.locate(hunt.cell);
    yield { cell, fish: sea.grid.cells[indexOf(sea.grid, cell)], distance, time, size };
  }
}

/** Every cell swum, with the start. A long swim is never held as objects. */
export function* cellsSwum(puzzle: SharkPuzzle, meter: Meter): Generator<Cell> {
  const hunt = new Hunt(new Sea(puzzle), meter);
  const { sea } = hunt;
  yield sea.locate(hunt.cell);
  for (let from = hunt.cell; hunt.eat(); from = hunt.cell) {
    const { row, col } = sea.locate(from);
    const detour = hunt.trace(from);
    if (!detour) yield* swimDirectly(row, col, sea.locate(hunt.cell), hunt.distance);
    else for (let at = 1; at < detour.length; at++) yield sea.locate(detour[at]);
  }
}

/** Meets no other prey on the way, since that would have been nearer. */
function swimDirectly(row: number, col: number, to: Cell, distance: number): Cell[] {
  const swim = new Array<Cell>(distance);
  for (let second = 0; second < distance; second++) {
    if (row !== to.row) row += row < to.row ? 1 : -1;
    else col += col < to.col ? 1 : -1;
    swim[second] = { row, col };
  }
  return swim;
}
