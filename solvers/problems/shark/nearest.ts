/**
 * The nearest prey by Manhattan distance, as if nothing were in the way. Rows are read outwards
 * from the shark, a word at a time. O(d + d² / 32) for prey at distance d.
 */
import type { Sea } from "./sea.ts";

/** A meal's place, filled in by a search so that millions of meals allocate nothing. */
export interface Target {
  /** Among the sea's bitset rows, of which the first is shore. */
  row: number;
  col: number;
  distance: number;
}

/** Moves `target` from the shark to the nearest prey, of which there must be some. */
export function aimAtNearest(sea: Sea, target: Target): void {
  // A radius keeps a long empty row from being read to its end before a near row is tried.
  for (let radius = 32; !aimWithin(sea, target, radius); radius *= 4);
}

function aimWithin(sea: Sea, target: Target, radius: number): boolean {
  const { bits, span, rows } = sea;
  const { row: from, col } = target;
  const furthest = Math.max(from - 1, rows - from);
  let bestRow = 0;
  let bestCol = 0;
  // The rows come in the order 0, -1, +1, -2, +2…
  for (let turn = 0, away = 0; away <= radius && away <= furthest; away = (++turn + 1) >> 1) {
    const row = (turn & 1) === 1 ? from - away : from + away;
    if (row < 1 || row > rows) continue;
    const across = span === 1
      ? nearestInWord(bits[row], col)
      : nearestInRow(bits, row * span, span, col, radius - away);
    const distance = away + Math.abs(across);
    if (distance > radius) continue;
    if (distance === radius && bestRow > 0 && sea.rank(row, col + across) > sea.rank(bestRow, bestCol)) continue;
    radius = distance;
    bestRow = row;
    bestCol = col + across;
  }
  if (bestRow === 0) return false;
  target.row = bestRow;
  target.col = bestCol;
  target.distance = radius;
  return true;
}

/** Further than any sea is wide. */
const NONE = 1 << 29;

/** How far to the right of `col` the nearest prey in a word is, the left one on a tie, or NONE. */
function nearestInWord(prey: number, col: number): number {
  if (prey === 0) return NONE;
  const after = prey >>> col;
  // Shifting by ~col, which is 31 − col, puts the column in the top bit. With no prey, a side gives 32 or more.
  const left = Math.clz32(prey << ~col);
  const right = (31 - Math.clz32(after & -after)) & 63;
  return left <= right && left < 32 ? -left | 0 : right;
}

/** The same for a row of words. Prey beyond `reach` may be missed. */
function nearestInRow(bits: Int32Array, first: number, span: number, col: number, reach: number): number {
  const home = col >> 5;
  const here = bits[first + home];
  let word = home;
  let prey = here & ~(-2 << col);
  while (prey === 0 && word > 0 && word << 5 > col - reach) prey = bits[first + --word];
  const left = prey === 0 ? NONE : col - (word << 5) - 31 + Math.clz32(prey);

  word = home;
  prey = here & (-2 << col);
  const last = Math.min(span - 1, (col + Math.min(reach, left)) >> 5);
  while (prey === 0 && word < last) prey = bits[first + ++word];
  const right = prey === 0 ? NONE : (word << 5) + 31 - Math.clz32(prey & -prey) - col;
  return left <= right ? -left | 0 : right;
}
