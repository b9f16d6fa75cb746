const [k, w, h, ...field] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const down = [-1, 0, 0, 1, -2, -2, -1, -1, 1, 1, 2, 2];
const right = [0, -1, 1, 0, -1, 1, -2, 2, -2, 2, -1, 1];
const seen = new Uint8Array(w * h * 31);

function solve() {
  for (let level = [[0, 0, 0]], moves = 0; level.length > 0; moves++) {
    const next = [];
    for (const [r, c, used] of level) {
      if (r === h - 1 && c === w - 1) return moves;
      for (let i = 0; i < (used < k ? 12 : 4); i++) {
        const row = r + down[i];
        const col = c + right[i];
        const spent = used + Number(i >= 4);
        const slot = (row * w + col) * 31 + spent;
        if (col < 0 || col >= w || field[row * w + col] !== 0 || seen[slot]) continue;
        seen[slot] = 1;
        next.push([row, col, spent]);
      }
    }
    level = next;
  }
  return -1;
}

console.log(solve());
