/** The plain BFS from some cells to all others, for up to four free moves over ground. O(cells). */
import type { Sides } from "../grid/grid.ts";
import type { Board } from "./board.ts";
import { scratch } from "./scratch.ts";

/** Returning this often lets V8 compile the hot loop sooner and better than it does a running one. */
const CELLS_A_CALL = 4096;
const buffer = scratch();

interface Flood {
  /** The board's own, in which a cell that is entered becomes a wall. */
  readonly terrain: Uint8Array;
  readonly offsets: readonly number[];
  readonly queue: Int32Array;
  /** By the board's cells. */
  readonly moves: Int32Array;
}

/** It spoils the board. A spare offset is 0. */
export function plainField(
  board: Board,
  sides: Sides,
  offsets: readonly number[],
  starts: readonly number[],
): Int32Array {
  const { terrain } = board;
  const bytes = buffer(8 * terrain.length);
  const [queue, moves] = [0, 4].map((part) => new Int32Array(bytes, part * terrain.length, terrain.length));
  const flood = { terrain, offsets, queue, moves: moves.fill(-1) };
  let tail = starts.reduce((tail, cell) => enter(terrain, queue, moves, tail, cell, 0), 0);
  for (let head = 0; head < tail; head += CELLS_A_CALL) tail = spread(flood, head, tail);
  return board.withoutRim(moves, sides);
}

/** Gives so many cells of the queue their turn, or all that there are. Returns its new end. */
function spread({ terrain, offsets, queue, moves }: Flood, head: number, tail: number): number {
  const { 0: f0, 1: f1, 2: f2, 3: f3 } = offsets;
  for (const end = (head + CELLS_A_CALL) | 0; head < end && head < tail; head = (head + 1) | 0) {
    const cell = queue[head];
    const made = (moves[cell] + 1) | 0;
    tail = enter(terrain, queue, moves, tail, (cell + f0) | 0, made);
    tail = enter(terrain, queue, moves, tail, (cell + f1) | 0, made);
    tail = enter(terrain, queue, moves, tail, (cell + f2) | 0, made);
    tail = enter(terrain, queue, moves, tail, (cell + f3) | 0, made);
  }
  return tail;
}

function enter(
  terrain: Uint8Array,
  queue: Int32Array,
  moves: Int32Array,
  tail: number,
  cell: number,
  made: number,
): number {
  if (terrain[cell] !== 0) return tail;
  terrain[cell] = 1;
  moves[cell] = made;
  queue[tail] = cell;
  return (tail + 1) | 0;
}
