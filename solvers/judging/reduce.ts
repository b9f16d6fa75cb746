/** Ways to make a grid simpler, for shrinking a counterexample. */
import { fillGrid, type Grid } from "../grid/grid.ts";

/** A run of rows, columns or cells. */
export interface Run {
  readonly start: number;
  readonly length: number;
}

export const NO_RUN: Run = { start: 0, length: 0 };

/** Runs within `total` items: halves, then quarters, and so on down to single items. */
export function runsWithin(total: number): Run[] {
  const runs = [];
  for (let length = total >> 1; length > 0; length = length > 1 ? length + 1 >> 1 : 0) {
    for (let start = total - length; start > -length; start -= length) runs.push({ start: Math.max(start, 0), length });
  }
  return runs;
}

export function without({ width, height, cells }: Grid, rows: Run, cols: Run): Grid {
  const skip = (index: number, { start, length }: Run): number => index < start ? index : index + length;
  return fillGrid(
    width - cols.length,
    height - rows.length,
    (row, col) => cells[skip(row, rows) * width + skip(col, cols)],
  );
}

export function changed(grid: Grid, { start, length }: Run, change: (value: number) => number): Grid {
  const cells = grid.cells.slice();
  for (let cell = start; cell < start + length; cell++) cells[cell] = change(cells[cell]);
  return { ...grid, cells };
}
