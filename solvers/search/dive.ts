/**
 * Walls only lengthen a route, so one that is as short as open ground allows is optimal. A dive looks for such a
 * route depth first, and soon gives up. It needs nothing of the moves. O(width + height).
 */
import { offsetBetween } from "../grid/grid.ts";
import type { OpenGround } from "./open_ground.ts";
import { allows, type Rule } from "./rules.ts";
import type { Found, Trip } from "./trip.ts";

/** Which way a dive goes: from the start, or back from the goal. */
export const FORWARDS = 1;
export const BACKWARDS = -1;

/** A route of exactly `moves` moves, if one is soon found. */
export function dive(trip: Trip, openGround: OpenGround, moves: number, direction: number): Found | undefined {
  const { grid, rules, start, goal, meter } = trip;
  const [down, right] = offsetBetween(start, goal);
  const rowSign = down < 0 ? -1 : 1;
  const colSign = right < 0 ? -1 : 1;
  const choices = preferences(rules, rowSign, colSign);
  const breadth = choices.length >> 2;
  const roomToSpend = openGround.pace.best + 1;
  const mostDeadEnds = Math.min(moves, grid.cells.length >> 8) + rules.length;
  /** At each depth, an index into the choices. */
  const made = new Int32Array(moves);
  // Keyed by a hash of (cell, budget left). A collision can cost a route, but never makes a wrong one.
  const deadEnds = new Set<number>();
  // The offset still to be covered, which is the same from either end.
  let downToGo = down | 0;
  let rightToGo = right | 0;
  let left = trip.budget;
  let depth = 0;
  let undone = -1;
  while (depth < moves) {
    const rows = Math.imul(downToGo, rowSign);
    const cols = Math.imul(rightToGo, colSign);
    // The budget is kept for walls, until there is barely room left to spend it all.
    const first = breadth * ((roomToSpend * left >= rows + cols ? 2 : 0) + (rows >= cols ? 0 : 1));
    let index = undone < 0 ? first : undone + 1;
    for (; index < first + breadth; index++) {
      const rule = choices[index];
      const nextDown = downToGo - rule.down;
      const nextRight = rightToGo - rule.right;
      if (rule.spend > left) continue;
      const row = direction === FORWARDS ? goal.row - downToGo : start.row + nextDown;
      const col = direction === FORWARDS ? goal.col - rightToGo : start.col + nextRight;
      if (!allows(grid, rule, row, col)) continue;
      if (!openGround.covers(nextDown, nextRight, moves - depth - 1, left - rule.spend)) continue;
      if (deadEnds.size === 0 || !deadEnds.has(hash(nextDown, nextRight, left - rule.spend))) break;
    }
    if (index < first + breadth) {
      made[depth++] = index;
      downToGo -= choices[index].down;
      rightToGo -= choices[index].right;
      left -= choices[index].spend;
      undone = -1;
    } else {
      if (depth === 0 || deadEnds.size >= mostDeadEnds) break;
      deadEnds.add(hash(downToGo, rightToGo, left));
      undone = made[--depth];
      downToGo += choices[undone].down;
      rightToGo += choices[undone].right;
      left += choices[undone].spend;
    }
  }
  meter(depth + deadEnds.size);
  if (depth < moves) return undefined;
  const trace = (): Int32Array => (direction === FORWARDS ? made : made.reverse()).map((index) => choices[index].id);
  return { moves, spent: trip.budget - left, trace, spendsLeast: false };
}

function hash(down: number, right: number, left: number): number {
  return (Math.imul(down, 0x9e3779b1) + Math.imul(left, 0x85ebca6b) + right) | 0;
}

/**
 * The moves that make headway, four times over: free ones first and then spending ones first, each leaning to rows
 * and then to columns.
 */
function preferences(rules: readonly Rule[], rowSign: number, colSign: number): Rule[] {
  const headway = ({ down, right }: Rule): number => Math.imul(down, rowSign) + Math.imul(right, colSign);
  const useful = rules.filter((rule) => headway(rule) > 0);
  const order = (spendSign: number, lean: number): Rule[] =>
    useful.toSorted((a, b) =>
      Math.imul(a.spend - b.spend, spendSign) || headway(b) - headway(a) || Math.imul(b.down - a.down, lean)
    );
  return order(1, rowSign).concat(order(1, -rowSign), order(-1, rowSign), order(-1, -rowSign));
}
