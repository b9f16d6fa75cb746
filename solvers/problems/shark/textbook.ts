import type { Grid } from "../../grid/grid.ts";
import { offsetsOf, STEPS } from "../../grid/moves.ts";
import { checkShark, SHARK, type SharkPuzzle, START_SIZE } from "./puzzle.ts";

const STEP_OFFSETS = offsetsOf(STEPS);

/**
 * The answer of `solveShark` by the usual method: one BFS for each meal.
 * Takes O(cells × meals) time, so it suits the judge's sizes and little more.
 */
export function solveSharkTextbook(puzzle: SharkPuzzle): number {
  const { grid } = checkShark(puzzle);
  const sea = { ...grid, cells: Uint8Array.from(grid.cells) };
  let shark = sea.cells.indexOf(SHARK);
  let size = START_SIZE;
  let eaten = 0;
  let time = 0;
  while (true) {
    sea.cells[shark] = 0;
    const { levels, prey } = searchForPrey(sea, shark, size);
    if (prey.length === 0) return time;
    // Cells are numbered row by row, so the least is the topmost and then the leftmost.
    shark = Math.min(...prey);
    time += levels.length - 1;
    if (++eaten === size) [size, eaten] = [size + 1, 0];
  }
}

/** The cells at each distance from the shark, up to the first level with prey, and that prey. */
export function searchForPrey(sea: Grid, shark: number, size: number): { levels: number[][]; prey: number[] } {
  const { width, height, cells } = sea;
  const seen = new Uint8Array(cells.length);
  const levels = [[shark]];
  seen[shark] = 1;
  while (true) {
    const level: number[] = [];
    for (const from of levels[levels.length - 1]) {
      for (const [down, right] of STEP_OFFSETS) {
        const row = Math.floor(from / width) + down;
        const col = from % width + right;
        const cell = row * width + col;
        if (row < 0 || row >= height || col < 0 || col >= width) continue;
        if (cells[cell] > size || seen[cell]) continue;
        seen[cell] = 1;
        level.push(cell);
      }
    }
    if (level.length === 0) return { levels, prey: [] };
    levels.push(level);
    const prey = level.filter((cell) => cells[cell] > 0 && cells[cell] < size);
    if (prey.length > 0) return { levels, prey };
  }
}
