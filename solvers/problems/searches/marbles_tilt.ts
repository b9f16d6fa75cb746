/** How the marbles roll. A state is blue's cell times the number of cells, plus red's. */
import type { Grid } from "../../grid/grid.ts";
import type { Offset } from "../../grid/moves.ts";

export const FLOOR = 0;
export const BLOCKED = 1;
export const HOLE = 2;
export const RED = 3;
export const BLUE = 4;

/**
 * Of two marbles that would end on one cell, which stays behind: red if above 0, and blue if below. `lead` is how far
 * blue is ahead along the tilt, and `atStart` how far it was at first.
 */
export type Follower = (lead: number, atStart: number, tilt: Offset) => number;

export interface Rolling {
  readonly follower: Follower;
  readonly bothMayDrop: boolean;
  /** The values that a marble cannot enter. */
  readonly stoppers: readonly number[];
}

export const ROLLING: Rolling = { follower: (lead) => lead, bothMayDrop: false, stoppers: [BLOCKED] };

export function firstState({ cells }: Grid): number {
  return cells.indexOf(BLUE) * cells.length + cells.indexOf(RED);
}

export function marblesIn({ cells }: Grid, state: number): { red: number; blue: number } {
  return { red: state % cells.length, blue: Math.floor(state / cells.length) };
}

/** Its result gives the state after a tilt, or -1 if that loses. */
export function tilterFor(grid: Grid, rules: Rolling): (state: number, tilt: Offset) => number {
  const { width, cells } = grid;
  const first = firstState(grid);

  function roll(cell: number, stride: number): number {
    while (cells[cell] !== HOLE && !rules.stoppers.includes(cells[cell + stride])) cell += stride;
    return cell;
  }

  function leadIn(state: number, [down, right]: Offset): number {
    const { red, blue } = marblesIn(grid, state);
    return down * (Math.floor(blue / width) - Math.floor(red / width)) + right * (blue % width - red % width);
  }

  return (state, tilt) => {
    const stride = tilt[0] * width + tilt[1];
    const from = marblesIn(grid, state);
    let red = roll(from.red, stride);
    let blue = roll(from.blue, stride);
    if (cells[blue] === HOLE && !(rules.bothMayDrop && red === blue)) return -1;
    if (red === blue && cells[red] !== HOLE) {
      const behind = rules.follower(leadIn(state, tilt), leadIn(first, tilt), tilt);
      if (behind > 0) red -= stride;
      if (behind < 0) blue -= stride;
    }
    return blue * cells.length + red;
  };
}

/** Without the cell that the marble leaves. */
export function cellsRolled({ width }: Grid, from: number, to: number): number[] {
  const stride = Math.sign(to - from) * (Math.abs(to - from) < width ? 1 : width);
  return Array.from({ length: (to - from) / stride || 0 }, (_, at) => from + (at + 1) * stride);
}
