import { KNIGHT_JUMPS, offsetsOf, STEPS } from "../../grid/moves.ts";
import { checkMonkey, type MonkeyPuzzle } from "./puzzle.ts";

const STEP_OFFSETS = offsetsOf(STEPS);
const JUMP_OFFSETS = offsetsOf(KNIGHT_JUMPS);

/**
 * The answer of `solveMonkey` by the usual method: BFS over (cell, jumps used).
 * Takes O(cells × K) time and memory, so it suits the judge's sizes and little more.
 */
export function solveMonkeyTextbook(puzzle: MonkeyPuzzle): number {
  const { grid: { width, height, cells }, budget, start, goal } = checkMonkey(puzzle);
  // A shortest route visits no cell twice, so further jumps could never be used.
  const jumps = Math.min(budget, cells.length);
  const seen = new Uint8Array(width * height * (jumps + 1));
  let next: { row: number; col: number; used: number }[] = [];

  function enter(row: number, col: number, used: number): void {
    if (row < 0 || row >= height || col < 0 || col >= width) return;
    const cell = row * width + col;
    const state = used * width * height + cell;
    if (cells[cell] === 1 || seen[state]) return;
    seen[state] = 1;
    next.push({ row, col, used });
  }

  enter(start.row, start.col, 0);
  for (let moves = 0; next.length > 0; moves++) {
    const level = next;
    next = [];
    for (const { row, col, used } of level) {
      if (row === goal.row && col === goal.col) return moves;
      for (const [down, right] of STEP_OFFSETS) enter(row + down, col + right, used);
      if (used === jumps) continue;
      for (const [down, right] of JUMP_OFFSETS) enter(row + down, col + right, used + 1);
    }
  }
  return -1;
}
