import { type Cell, STEPS } from "../grid/grid.ts";
import { JUMPS, type Monkey } from "../problems/monkey/puzzle.ts";
import type { Meter } from "./meter.ts";

/**
 * A checked puzzle laid out for searching. A cell is one integer and a move is an offset. A rim of
 * obstacles two cells thick stands in for bounds checks; neighbouring rows share theirs.
 */
export interface Board {
  /** 1 for an obstacle or the rim. */
  readonly blocked: Uint8Array;
  readonly stride: number;
  /** The number of cells inside the rim. */
  readonly area: number;
  /** The four steps, then the eight jumps. */
  readonly offsets: Int32Array;
  readonly start: number;
  readonly goal: number;
  readonly jumps: number;
  readonly meter: Meter;
}

export const FIRST_JUMP = STEPS.length;
const RIM = 2;

export function toBoard({ grid, jumps, start, goal }: Required<Monkey>, meter: Meter): Board {
  const { width, height, cells } = grid;
  // Under 5 columns, a step and a jump could share an offset.
  const stride = Math.max(width + RIM, 5);
  const blocked = new Uint8Array((height + 2 * RIM) * stride + 2 * RIM).fill(1);
  for (let row = 0; row < height; row++) {
    blocked.set(cells.subarray(row * width, (row + 1) * width), place(stride, { row, col: 0 }));
  }
  const offsets = Int32Array.from([...STEPS, ...JUMPS].map(([down, right]) => down * stride + right));
  const ends = { start: place(stride, start), goal: place(stride, goal) };
  // A single row or column has no room for a jump, and the bounds are tighter for knowing it.
  const usable = Math.min(width, height) > 1 ? jumps : 0;
  return { blocked, stride, area: cells.length, offsets, ...ends, jumps: usable, meter };
}

export function place(stride: number, { row, col }: Cell): number {
  return (row + RIM) * stride + col + RIM;
}

export function locate(stride: number, cell: number): Cell {
  return { row: (((cell - RIM) / stride) | 0) - RIM, col: (cell - RIM) % stride };
}

/** 1 if the move between two cells is a jump, 0 if it is a step, and -1 if there is no such move. */
export function jumpsBetween(stride: number, from: number, to: number): number {
  const gap = Math.abs(to - from);
  if (gap === 1 || gap === stride) return 0;
  return Math.abs(gap - stride) === 2 || Math.abs(gap - 2 * stride) === 1 ? 1 : -1;
}
