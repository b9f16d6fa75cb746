// deno-lint-ignore no-unused-vars -- The site calls it.
function shortestPathBinaryMatrix(grid: number[][]): number {
  const last = grid.length - 1;
  if (grid[0][0] === 1) return -1;
  const queue: number[][] = [[0, 0, 1]];
  grid[0][0] = 1;
  for (const [row, col, cells] of queue) {
    if (row === last && col === last) return cells;
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = col - 1; c <= col + 1; c++) {
        if (grid[r]?.[c] !== 0) continue;
        grid[r][c] = 1;
        queue.push([r, c, cells + 1]);
      }
    }
  }
  return -1;
}
