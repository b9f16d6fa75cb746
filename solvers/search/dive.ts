/**
 * Obstacles only lengthen a route, so one that is as short as open ground allows is optimal.
 * A dive looks for such a route depth first and soon gives up. O(width + height).
 */
import type { Cell } from "../grid/grid.ts";
import { type Board, jumpsBetween, locate } from "./board.ts";

/** Moves that make headway, as distances along the longer and the shorter way to the target. */
const ALONG = [1, 0, 2, 1, 2, -1];
const ACROSS = [0, 1, 1, 2, -1, 2];
const STEP_CHOICES = 2;
const CHOICES = 6;

/** A lower bound on the moves that cover the given rows and columns with at most `jumps` jumps. */
export function openGroundMoves(rows: number, cols: number, jumps: number): number {
  const sum = rows + cols;
  const longer = Math.max(rows, cols);
  // A step gains 1 on either measure. A jump gains at most 3 on the sum and 2 on the longer way.
  const moves = Math.max(sum - 2 * jumps, ((sum + 2) / 3) | 0, longer - jumps, (longer + 1) >> 1);
  // Every move changes the colour of the square, as on a chessboard.
  return moves + ((moves + sum) & 1);
}

/** The cells of an optimal route, or undefined if the dive finds none. */
export function dive(board: Board, from: number, to: number): Int32Array | undefined {
  const diver = new Diver(board, from, to);
  const patience = Math.min(diver.route.length, board.area >> 5) + CHOICES;
  while (diver.route[diver.depth] !== to) {
    if (diver.advance()) continue;
    if (diver.depth === 0 || diver.deadEnds.size >= patience) return undefined;
    diver.retreat();
  }
  return diver.route;
}

class Diver {
  /** As long as the bound, and filled up to `depth`. */
  readonly route: Int32Array;
  depth = 0;
  /** Keyed by a hash of (cell, jumps left). A collision can cost a route, but never makes a wrong one. */
  readonly deadEnds = new Set<number>();
  /** How many choices have been tried at each depth. */
  readonly #tried: Uint8Array;
  readonly #target: Cell;
  #down = 0;
  #right = 0;
  #left: number;

  constructor(readonly board: Board, from: number, to: number) {
    this.#target = locate(board.stride, to);
    this.#left = board.jumps;
    this.#standAt(from);
    this.route = new Int32Array(openGroundMoves(Math.abs(this.#down), Math.abs(this.#right), board.jumps) + 1);
    this.route[0] = from;
    this.#tried = new Uint8Array(this.route.length);
  }

  /** Makes the next untried move that keeps to the bound, if there is one. */
  advance(): boolean {
    const { route, depth, board } = this;
    const down = this.#down;
    const right = this.#right;
    const left = this.#left;
    const rows = Math.abs(down);
    const cols = Math.abs(right);
    // Jumps are kept for obstacles, until there is barely room left to spend them all.
    const first = 4 * left >= rows + cols ? STEP_CHOICES : 0;
    while (this.#tried[depth] < CHOICES) {
      const choice = (first + this.#tried[depth]++) % CHOICES;
      const kept = choice < STEP_CHOICES ? left : left - 1;
      const byRows = Math.imul((rows >= cols ? ALONG : ACROSS)[choice], down < 0 ? -1 : 1);
      const byCols = Math.imul((rows >= cols ? ACROSS : ALONG)[choice], right < 0 ? -1 : 1);
      const next = route[depth] + byRows * board.stride + byCols;
      if (kept < 0 || board.blocked[next]) continue;
      if (depth + 1 + openGroundMoves(Math.abs(down - byRows), Math.abs(right - byCols), kept) >= route.length) {
        continue;
      }
      if (this.deadEnds.has(next ^ (kept << 20))) continue;
      route[++this.depth] = next;
      this.#tried[this.depth] = 0;
      this.#down -= byRows;
      this.#right -= byCols;
      this.#left = kept;
      board.meter(1);
      return true;
    }
    return false;
  }

  retreat(): void {
    const deadEnd = this.route[this.depth--];
    const cell = this.route[this.depth];
    this.deadEnds.add(deadEnd ^ (this.#left << 20));
    this.#left += jumpsBetween(this.board.stride, cell, deadEnd);
    this.#standAt(cell);
  }

  #standAt(cell: number): void {
    const { row, col } = locate(this.board.stride, cell);
    this.#down = this.#target.row - row;
    this.#right = this.#target.col - col;
  }
}
