/**
 * Walls only lengthen a route, so one that is as short as open ground allows is optimal. A dive looks for such a
 * route depth first, and soon gives up. It needs nothing of the moves. O(width + height).
 */
import { offsetBetween } from "../grid/grid.ts";
import type { Rule } from "./board.ts";
import type { OpenGround } from "./open_ground.ts";
import type { Trip } from "./trip.ts";

/** A rule, as made in the direction of the dive. Its distances count towards the target. */
interface Choice {
  readonly rule: Rule;
  readonly offset: number;
  readonly rows: number;
  readonly cols: number;
}

/** The cells of a route of exactly `moves` moves, found from either end, or undefined. */
export function dive(trip: Trip, openGround: OpenGround, moves: number): Int32Array | undefined {
  return diveFrom(trip, openGround, moves, 1) ?? diveFrom(trip, openGround, moves, -1)?.reverse();
}

/** `direction` is 1 from the start, and -1 from the goal. */
function diveFrom(trip: Trip, openGround: OpenGround, moves: number, direction: number): Int32Array | undefined {
  const { board, start, goal, meter } = trip;
  const [from, to] = direction > 0 ? [start, goal] : [goal, start];
  const [down, right] = offsetBetween(board.locate(from), board.locate(to));
  const rowSign = down < 0 ? -1 : 1;
  const colSign = right < 0 ? -1 : 1;
  const orders = preferences(board.rules, direction, rowSign, colSign);
  const roomToSpend = openGround.pace.best + 1;
  const patience = Math.min(moves, board.area >> 5) + board.rules.length;
  const route = new Int32Array(moves + 1).fill(from, 0, 1);
  // At each depth, the choice made and how many have been tried.
  const made: Choice[] = [];
  const tried: number[] = [];
  // Keyed by a hash of (cell, budget left). A collision can cost a route, but never makes a wrong one.
  const deadEnds = new Set<number>();
  let rows = Math.abs(down);
  let cols = Math.abs(right);
  let left = trip.budget;
  let index = 0;
  while (made.length < moves) {
    const cell = route[made.length];
    // The budget is kept for walls, until there is barely room left to spend it all.
    const choices = orders[(roomToSpend * left >= rows + cols ? 2 : 0) + (rows >= cols ? 0 : 1)];
    if (index === choices.length) {
      if (made.length === 0 || deadEnds.size >= patience) break;
      deadEnds.add(cell ^ (left << 20));
      const undone = made.pop()!;
      rows += undone.rows;
      cols += undone.cols;
      left += undone.rule.spend;
      index = tried.pop()!;
      continue;
    }
    const choice = choices[index++];
    const next = cell + choice.offset;
    const kept = left - choice.rule.spend;
    if (kept < 0 || !board.isFooting(next) || !board.admits(choice.rule, direction > 0 ? next : cell)) continue;
    const downToGo = Math.imul(rows - choice.rows, rowSign);
    const rightToGo = Math.imul(cols - choice.cols, colSign);
    if (!openGround.covers(downToGo, rightToGo, moves - made.length - 1, kept)) continue;
    if (deadEnds.size > 0 && deadEnds.has(next ^ (kept << 20))) continue;
    route[made.push(choice)] = next;
    tried.push(index);
    rows -= choice.rows;
    cols -= choice.cols;
    left = kept;
    index = 0;
  }
  meter(made.length + deadEnds.size);
  return made.length === moves ? route : undefined;
}

/**
 * The moves that make headway, in four orders: free ones first or spending ones first, each leaning to rows and
 * to columns.
 */
function preferences(rules: readonly Rule[], direction: number, rowSign: number, colSign: number): Choice[][] {
  const byRows = rules.map((rule): Choice => ({
    rule,
    offset: Math.imul(rule.offset, direction),
    rows: Math.imul(rule.move.by[0], direction * rowSign),
    cols: Math.imul(rule.move.by[1], direction * colSign),
  })).filter(({ rows, cols }) => rows + cols > 0);
  byRows.sort((a, b) => b.rows + b.cols - a.rows - a.cols || b.rows - a.rows);
  const byCols = byRows.toSorted((a, b) => b.rows + b.cols - a.rows - a.cols || b.cols - a.cols);
  const preferring = (choices: Choice[], spend: number): Choice[] =>
    choices.filter(({ rule }) => rule.spend === spend).concat(choices.filter(({ rule }) => rule.spend !== spend));
  return [preferring(byRows, 0), preferring(byCols, 0), preferring(byRows, 1), preferring(byCols, 1)];
}
