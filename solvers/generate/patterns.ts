/** Arrangements of walls that make long routes, for either problem. */
import type { Grid } from "../grid/grid.ts";

/** Whether a cell is a wall. */
export type Pattern = (row: number, col: number) => boolean;

type Sides = Pick<Grid, "width" | "height">;

/**
 * `lane` open rows, then `wall` closed ones with a gap at
 * alternate ends. The last row is always open.
 */
export function serpentine({ width, height }: Sides, lane: number, wall: number): Pattern {
  const period = lane + wall;
  return (row, col) => {
    const turn = Math.floor(row / period);
    return row % period >= lane && (turn + 1) * period < height && col !== (turn % 2 === 0 ? width - 1 : 0);
  };
}

/** Walls along every third diagonal, with a gap at alternate ends: a way through two cells in every three. */
export function staircase({ width, height }: Sides): Pattern {
  return (row, col) => {
    const isUpperEnd = row === 0 || col === width - 1;
    const isLowerEnd = col === 0 || row === height - 1;
    return (row + col) % 3 === 2 && !((row + col) % 2 === 0 ? isUpperEnd : isLowerEnd);
  };
}
