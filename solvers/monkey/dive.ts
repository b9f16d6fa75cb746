/**
 * Obstacles only lengthen a route, so one that is as short as open ground allows is optimal.
 * A dive looks for such a route depth first and soon gives up. O(width + height).
 */
import { type Board, locate } from "./board.ts";

/** Moves that make headway, as distances along the longer and the shorter way to the target. */
const ALONG = [1, 0, 2, 1, 2, -1];
const ACROSS = [0, 1, 1, 2, -1, 2];
const STEP_CHOICES = 2, CHOICES = 6;

/** A lower bound on the moves that cover the given rows and columns with at most `jumps` jumps. */
export function openGroundMoves(rows: number, cols: number, jumps: number): number {
  const sum = rows + cols, longer = Math.max(rows, cols);
  // A step gains 1 on either measure. A jump gains at most 3 on the sum and 2 on the longer way.
  const moves = Math.max(sum - 2 * jumps, (sum + 2) / 3 | 0, longer - jumps, longer + 1 >> 1);
  // Every move changes the colour of the square, as on a chessboard.
  return moves + (moves + sum & 1);
}

/** The cells of an optimal route, or undefined if the dive finds none. */
export function dive(board: Board, from: number, to: number): number[] | undefined {
  const { blocked, stride } = board;
  const source = locate(stride, from), target = locate(stride, to);
  let down = target.row - source.row, right = target.col - source.col, left = board.jumps;
  const moves = openGroundMoves(Math.abs(down), Math.abs(right), left);
  const patience = Math.min(2 * moves, board.area >> 5) + CHOICES;
  // Keyed by a hash of (cell, jumps left). A collision can cost a route, but never makes a wrong one.
  const deadEnds = new Set<number>();
  const route = [from], undo: number[] = [];

  for (let cell = from, tried = 0; cell !== to;) {
    if (tried === CHOICES) {
      if (route.length === 1 || deadEnds.size === patience) return undefined;
      deadEnds.add(cell ^ left << 20);
      route.pop();
      cell = route[route.length - 1];
      tried = undo.pop()!, left = undo.pop()!, right = undo.pop()!, down = undo.pop()!;
      continue;
    }
    const rows = Math.abs(down), cols = Math.abs(right);
    // Jumps are kept for obstacles, until there is barely room left to spend them all.
    const choice = (tried++ + (4 * left >= rows + cols ? STEP_CHOICES : 0)) % CHOICES;
    const byRows = (rows >= cols ? ALONG : ACROSS)[choice] * (down < 0 ? -1 : 1) | 0;
    const byCols = (rows >= cols ? ACROSS : ALONG)[choice] * (right < 0 ? -1 : 1) | 0;
    const next = cell + byRows * stride + byCols, kept = choice < STEP_CHOICES ? left : left - 1;
    if (kept < 0 || blocked[next]) continue;
    if (route.length + openGroundMoves(Math.abs(down - byRows), Math.abs(right - byCols), kept) > moves) continue;
    if (deadEnds.size > 0 && deadEnds.has(next ^ kept << 20)) continue;
    board.meter(1);
    undo.push(down, right, left, tried);
    route.push(cell = next);
    down -= byRows, right -= byCols, left = kept, tried = 0;
  }
  return route;
}
