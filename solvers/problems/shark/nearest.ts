/**
 * The nearest prey by Manhattan distance, as if nothing were in the way. Rows are read outwards
 * from the shark, a word at a time. O(d + d² / 32) for prey at distance d.
 */
import { has, LAYERS, PREY, type Sea } from "./sea.ts";

/** A meal's place, filled in by a search so that millions of meals allocate nothing. */
export interface Target {
  cell: number;
  /** The cell's row among the sea's bitset rows. */
  row: number;
  distance: number;
}

/** Moves `target` from the shark to the nearest prey, of which there must be some. */
export function aimAtNearest(sea: Sea, target: Target): void {
  const { bits, span } = sea;
  const { cell, row } = target;
  const stride = span << 5;
  target.distance = 1;
  if (has(bits, PREY, cell - stride)) {
    target.cell = cell - stride;
    target.row = row - 1;
  } else if (has(bits, PREY, cell - 1)) target.cell = cell - 1;
  else if (has(bits, PREY, cell + 1)) target.cell = cell + 1;
  else if (has(bits, PREY, cell + stride)) {
    target.cell = cell + stride;
    target.row = row + 1;
  } // A radius keeps a long empty row from being read to its end before a near row is tried.
  else for (let radius = 64; !aimWithin(sea, target, radius); radius *= 4);
}

function aimWithin({ bits, span, grid: { height } }: Sea, target: Target, radius: number): boolean {
  const from = target.row;
  const stride = span << 5;
  const col = target.cell - from * stride;
  const furthest = Math.max(from - 1, height - from);
  let bestRow = 0;
  let bestCol = 0;
  // Rows come in the order 0, -1, +1, -2, +2… so a row above wins a tie and a row below loses it.
  for (let away = 0; away <= radius && away <= furthest; away++) {
    if (away < from) {
      const found = nearestInRow(bits, (from - away) * span, span, col, radius - away);
      if (found >= 0) {
        radius = away + Math.abs(found - col);
        bestRow = from - away;
        bestCol = found;
      }
    }
    if (away > 0 && from + away <= height) {
      const found = nearestInRow(bits, (from + away) * span, span, col, radius - away - (bestRow > 0 ? 1 : 0));
      if (found >= 0) {
        radius = away + Math.abs(found - col);
        bestRow = from + away;
        bestCol = found;
      }
    }
  }
  if (bestRow === 0) return false;
  target.cell = bestRow * stride + bestCol;
  target.row = bestRow;
  target.distance = radius;
  return true;
}

/** The column of the row's nearest prey within `reach` of `col`, the left one on a tie, or -1. */
function nearestInRow(bits: Int32Array, firstWord: number, span: number, col: number, reach: number): number {
  const home = col >> 5;
  const here = bits[(firstWord + home) * LAYERS + PREY];
  let word = home;
  let prey = here & ~(-2 << col);
  while (prey === 0 && word > 0 && word << 5 > col - reach) prey = bits[(firstWord + --word) * LAYERS + PREY];
  let best = (word << 5) + 31 - Math.clz32(prey);
  if (prey !== 0 && col - best <= reach) reach = col - best - 1;
  else best = -1;

  word = home;
  prey = here & (-2 << col);
  while (prey === 0 && word + 1 < span && (word + 1) << 5 <= col + reach) {
    prey = bits[(firstWord + ++word) * LAYERS + PREY];
  }
  const right = (word << 5) + 31 - Math.clz32(prey & -prey);
  return prey !== 0 && right - col <= reach ? right : best;
}
