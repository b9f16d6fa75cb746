/**
 * Whether the shark can swim between two cells without ever heading away from the second.
 * One addition carries it along a whole run of open water. O(rows × cols / 32) between the cells.
 */
import { has, LAYERS, MARKS, OPEN, type Sea } from "./sea.ts";

/** Leaves in MARKS the cells that such swims reach from the leftmost of the two. */
export function canSwimDirectly({ bits, span }: Sea, from: number, to: number): boolean {
  const stride = span << 5;
  const fromCol = from % stride;
  const toCol = to % stride;
  // Carries only run rightwards, and a swim is as good in reverse.
  const left = fromCol <= toCol ? from : to;
  const right = from + to - left;
  const words = Math.abs((toCol >> 5) - (fromCol >> 5));
  const last = (right >> 5) - words;
  const onward = last > left >> 5 ? span : -span;
  for (let first = left >> 5, isFirstRow = true;; first += onward, isFirstRow = false) {
    let carry = isFirstRow ? 1 << left : 0;
    for (let word = first; word <= first + words; word++) {
      const open = bits[word * LAYERS + OPEN];
      const entered = (carry | (isFirstRow ? 0 : bits[(word - onward) * LAYERS + MARKS])) & open;
      const reached = (((open + entered) ^ open) & open) | entered;
      bits[word * LAYERS + MARKS] = reached;
      carry = reached >>> 31;
    }
    if (first === last) return has(bits, MARKS, right);
  }
}

/** The cells of the swim that `canSwimDirectly` has just found, with both ends. */
export function traceDirect({ bits, span }: Sea, from: number, to: number): number[] {
  const stride = span << 5;
  const left = from % stride <= to % stride ? from : to;
  const cells = [from + to - left];
  for (let cell = cells[0]; cell !== left; cells.push(cell)) {
    const back = Math.sign(Math.floor(left / stride) - Math.floor(cell / stride)) * stride;
    cell += back !== 0 && has(bits, MARKS, cell + back) ? back : -1;
  }
  return left === from ? cells.reverse() : cells;
}
