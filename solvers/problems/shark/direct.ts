/**
 * Whether the shark can swim between two cells without ever heading away from the second.
 * One addition carries it along a whole run of open water. O(rows × cols / 32) between the cells.
 */
import { has, MARKS, OPEN, type Sea } from "./sea.ts";

/** `across` is how far right `to` lies. It leaves in MARKS the cells that such swims reach from the leftmost of the two. */
export function canSwimDirectly({ bits, span, words }: Sea, from: number, to: number, across: number): boolean {
  // Carries only run rightwards, and a swim is as good in reverse.
  const left = across >= 0 ? from : to;
  const right = from + to - left;
  const breadth = ((left & 31) + Math.abs(across)) >> 5;
  const last = (right >> 5) - breadth;
  const onward = last > left >> 5 ? span : -span;
  const [opens, marks] = [OPEN * words, MARKS * words];
  for (let first = left >> 5, isFirstRow = true;; first += onward, isFirstRow = false) {
    let carry = isFirstRow ? 1 << left : 0;
    for (let word = first; word <= first + breadth; word++) {
      const open = bits[(opens + word) | 0];
      const entered = (carry | (isFirstRow ? 0 : bits[(marks + word - onward) | 0])) & open;
      const reached = (((open + entered) ^ open) & open) | entered;
      bits[(marks + word) | 0] = reached;
      carry = reached >>> 31;
    }
    if (first === last) return has(bits, marks, right);
  }
}

/** The cells of the swim that `canSwimDirectly` has just found, with both ends. */
export function traceDirect({ bits, span, words }: Sea, from: number, to: number): number[] {
  const stride = span << 5;
  const left = from % stride <= to % stride ? from : to;
  const cells = [from + to - left];
  for (let cell = cells[0]; cell !== left; cells.push(cell)) {
    const back = Math.sign(Math.floor(left / stride) - Math.floor(cell / stride)) * stride;
    cell += back !== 0 && has(bits, MARKS * words, cell + back) ? back : -1;
  }
  return left === from ? cells.reverse() : cells;
}
