/** A tomato ripens on the day that is its distance from the nearest ripe one. O(cells). */
import { type Cell, cellAt, fillGrid, type Grid } from "../../grid/grid.ts";
import { STEPS } from "../../grid/moves.ts";
import { measureField } from "../../search/field.ts";
import type { Meter } from "../../search/meter.ts";
import type { Puzzle } from "../../text/format.ts";
import { EMPTY, RIPE, UNRIPE } from "./format.ts";

export interface Ripening {
  /** For each cell, the day on which it ripens, or -1. */
  readonly days: Int32Array;
  readonly lastDay: number;
  /** How many never ripen. */
  readonly unripe: number;
  readonly answer: number;
}

export function ripen({ grid }: Puzzle, meter: Meter): Ripening {
  const { width, height, cells } = grid;
  const walls = fillGrid(width, height, (row, col) => cells[row * width + col] === EMPTY);
  const days = measureField({ grid: walls, moves: STEPS, budget: 0, starts: ripeCells(grid) }, meter);
  let lastDay = 0;
  let unripe = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (days[cell] > lastDay) lastDay = days[cell];
    else if (days[cell] < 0 && cells[cell] === UNRIPE) unripe++;
  }
  return { days, lastDay, unripe, answer: unripe > 0 ? -1 : lastDay };
}

function* ripeCells(grid: Grid): Generator<Cell> {
  for (let cell = 0; cell < grid.cells.length; cell++) if (grid.cells[cell] === RIPE) yield cellAt(grid, cell);
}
