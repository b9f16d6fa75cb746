import { type Grid, STEPS } from "../grid.ts";
import { checkShark, SHARK, type SharkPuzzle, START_SIZE } from "./puzzle.ts";

/**
 * The answer of `solveShark` by the usual method: one BFS for each meal.
 * Takes O(cells × meals) time, so it suits the judge's sizes and little more.
 */
export function solveSharkTextbook(puzzle: SharkPuzzle): number {
  const { grid } = checkShark(puzzle), sea = { ...grid, cells: Uint8Array.from(grid.cells) };
  let shark = sea.cells.indexOf(SHARK), size = START_SIZE, eaten = 0, time = 0;
  while (true) {
    sea.cells[shark] = 0;
    const meal = findMeal(sea, shark, size);
    if (!meal) return time;
    shark = meal.cell;
    time += meal.distance;
    if (++eaten === size) [size, eaten] = [size + 1, 0];
  }
}

export function findMeal(sea: Grid, shark: number, size: number): { cell: number; distance: number } | null {
  const { width, height, cells } = sea, seen = new Uint8Array(cells.length);
  seen[shark] = 1;
  for (let level = [shark], distance = 0; level.length > 0; distance++) {
    const edible = level.filter((cell) => cells[cell] > 0 && cells[cell] < size);
    // Cells are numbered row by row, so the least is the topmost and then the leftmost.
    if (edible.length > 0) return { cell: Math.min(...edible), distance };
    const next: number[] = [];
    for (const from of level) {
      for (const [down, right] of STEPS) {
        const row = Math.floor(from / width) + down, col = from % width + right, cell = row * width + col;
        if (row < 0 || row >= height || col < 0 || col >= width) continue;
        if (cells[cell] > size || seen[cell]) continue;
        seen[cell] = 1;
        next.push(cell);
      }
    }
    level = next;
  }
  return null;
}
