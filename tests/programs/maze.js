const [header, ...rows] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const [n, m] = header.split(" ").map(Number);
const steps = [[1, 0], [-1, 0], [0, 1], [0, -1]];
const seen = rows.map(() => []);
const todo = [[0, 0, 1]];
seen[0][0] = true;
while (todo.length > 0) {
  const [r, c, cells] = todo.shift();
  if (r === n - 1 && c === m - 1) {
    console.log(cells);
    break;
  }
  for (const [down, right] of steps) {
    const nr = r + down;
    const nc = c + right;
    if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
    if (rows[nr][nc] === "1" && !seen[nr][nc]) {
      seen[nr][nc] = true;
      todo.push([nr, nc, cells + 1]);
    }
  }
}
