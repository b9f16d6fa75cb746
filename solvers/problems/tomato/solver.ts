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
  // Only a ripe tomato beside an unripe one starts anything. The others are as good as empty, and stay out of the queue.
  const isUnripe = (row: number, col: number): boolean =>
    col >= 0 && col < width && cells[row * width + col] === UNRIPE;
  const walls = fillGrid(width, height, (row, col) => {
    if (cells[row * width + col] !== RIPE) return cells[row * width + col] === EMPTY;
    return !(isUnripe(row - 1, col) || isUnripe(row, col - 1) || isUnripe(row, col + 1) || isUnripe(row + 1, col));
  });
  const days = measureField({ grid: walls, moves: STEPS, budget: 0, starts: spreaders(grid, walls) }, meter);
  let lastDay = 0;
  let unripe = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === RIPE) days[cell] = 0;
    else if (days[cell] > lastDay) lastDay = days[cell];
    else if (days[cell] < 0 && cells[cell] === UNRIPE) unripe++;
  }
  return { days, lastDay, unripe, answer: unripe > 0 ? -1 : lastDay };
}

function* spreaders(grid: Grid, walls: Grid): Generator<Cell> {
  for (let cell = 0; cell < grid.cells.length; cell++) {
    if (grid.cells[cell] === RIPE && walls.cells[cell] === 0) yield cellAt(grid, cell);
  }
}
