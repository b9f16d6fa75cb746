// deno-lint-ignore no-unused-vars -- The site calls it.
function solution(maps) {
  const [rows, cols] = [maps.length, maps[0].length];
  const queue = [[0, 0, 1]];
  maps[0][0] = 0;
  for (const [row, col, cells] of queue) {
    if (row === rows - 1 && col === cols - 1) return cells;
    for (const [down, right] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      const [r, c] = [row + down, col + right];
      if (r < 0 || c < 0 || r >= rows || c >= cols || maps[r][c] === 0) continue;
      maps[r][c] = 0;
      queue.push([r, c, cells + 1]);
    }
  }
  return -1;
}
