/**
 * The BFS's hot loops, one for each kind of moves. Each stands alone, so that V8 keeps its values in registers, and
 * `| 0` spares it an overflow check.
 */
import { type Board, type Link, passes } from "./board.ts";
import { GROUND } from "./rules.ts";
import type { UnrolledLinks } from "./unrolled.ts";

/** Bytes, unless the budget is too large for them. */
export type Marks = Uint8Array | Uint32Array;

export interface Levels {
  readonly board: Board;
  readonly links: readonly Link[];
  readonly unrolled: UnrolledLinks;
  readonly isIrregular: boolean;
  /** For each cell, one more than the most budget left on any arrival: 0 if there was none, and all ones if closed. */
  readonly marks: Marks;
  /** Pairs of (cell, budget left). Level n is states[bounds[n]..bounds[n + 1]). */
  readonly states: Int32Array;
  readonly bounds: Int32Array;
}

/**
 * Adds at least one level after `level`, and returns the newest. It stops when `to` is entered, when a level is empty
 * or is the `last`, and when the next might not end before `full`.
 */
export function spread(levels: Levels, level: number, last: number, full: number, to: number): number {
  const { board, unrolled } = levels;
  const isOnGround = board.mostTerrain === GROUND && unrolled.others.length === 0;
  if (!isOnGround && !unrolled.isMirrored) return spreadAnyhow(levels, level);
  if (levels.isIrregular) return spreadIrregular(levels, level, last, full, to);
  if (isOnGround) return spreadOnGround(levels, level, last, full, to);
  return spreadMirrored(levels, level, last, full, to);
}

/**
 * A step may better a jump's arrival at a cell in the same level. Each level is read backwards, so that the later and
 * better of the two goes first, and the other enters nothing.
 */
function spreadOnGround(levels: Levels, level: number, last: number, full: number, to: number): number {
  const { marks, states, bounds, unrolled, links: { length: breadth } } = levels;
  const { 0: f0, 1: f1, 2: f2, 3: f3 } = unrolled.free;
  const { 0: s0, 1: s1, 2: s2, 3: s3, 4: s4, 5: s5, 6: s6, 7: s7 } = unrolled.spending;
  let head = bounds[level];
  let tail = bounds[level + 1];
  do {
    const end = tail;
    for (let at = (end - 2) | 0; at >= head; at = (at - 2) | 0) {
      const cell = states[at];
      const left = states[(at + 1) | 0];
      tail = enter(marks, states, tail, (cell + f0) | 0, left);
      tail = enter(marks, states, tail, (cell + f1) | 0, left);
      tail = enter(marks, states, tail, (cell + f2) | 0, left);
      tail = enter(marks, states, tail, (cell + f3) | 0, left);
      if (left === 0) continue;
      const kept = (left - 1) | 0;
      tail = enter(marks, states, tail, (cell + s0) | 0, kept);
      tail = enter(marks, states, tail, (cell + s1) | 0, kept);
      tail = enter(marks, states, tail, (cell + s2) | 0, kept);
      tail = enter(marks, states, tail, (cell + s3) | 0, kept);
      tail = enter(marks, states, tail, (cell + s4) | 0, kept);
      tail = enter(marks, states, tail, (cell + s5) | 0, kept);
      tail = enter(marks, states, tail, (cell + s6) | 0, kept);
      tail = enter(marks, states, tail, (cell + s7) | 0, kept);
    }
    head = end;
    level = (level + 1) | 0;
    bounds[(level + 1) | 0] = tail;
  } while (marks[to] === 0 && head < tail && level < last && Math.imul(breadth, tail - head) < ((full - tail) | 0));
  return level;
}

/**
 * What a move spends is the terrain that it lands on, which halves the tests. A wall's mark goes by the budget left
 * before paying, and so starts at 1: the terrain is then read only on entering.
 */
function spreadMirrored(levels: Levels, level: number, last: number, full: number, to: number): number {
  const { marks, states, bounds, unrolled, board: { terrain } } = levels;
  const { 0: f0, 1: f1, 2: f2, 3: f3 } = unrolled.free;
  let head = bounds[level];
  let tail = bounds[level + 1];
  do {
    const end = tail;
    for (let at = head; at < end; at = (at + 2) | 0) {
      const cell = states[at];
      const left = states[(at + 1) | 0];
      tail = enterAndPay(marks, terrain, states, tail, (cell + f0) | 0, left);
      tail = enterAndPay(marks, terrain, states, tail, (cell + f1) | 0, left);
      tail = enterAndPay(marks, terrain, states, tail, (cell + f2) | 0, left);
      tail = enterAndPay(marks, terrain, states, tail, (cell + f3) | 0, left);
    }
    head = end;
    level = (level + 1) | 0;
    bounds[(level + 1) | 0] = tail;
  } while (marks[to] === 0 && head < tail && level < last && (tail - head) << 2 < ((full - tail) | 0));
  return level;
}

/**
 * Either of those, state for state, where the processor cannot guess which tests will pass. It first lists the moves
 * that pass, the free ones with no branch, and then enters them, which seldom fails. Among other walls that takes twice
 * as long.
 */
function spreadIrregular(levels: Levels, level: number, last: number, full: number, to: number): number {
  const { marks, states, bounds, unrolled, links: { length: breadth }, board: { terrain } } = levels;
  const { isMirrored, free: { 0: f0, 1: f1, 2: f2, 3: f3 } } = unrolled;
  const { 0: s0, 1: s1, 2: s2, 3: s3, 4: s4, 5: s5, 6: s6, 7: s7 } = unrolled.spending;
  let head = bounds[level];
  let tail = bounds[level + 1];
  do {
    const end = tail;
    let listed = end;
    for (let read = head; read < end; read = (read + 2) | 0) {
      const at = isMirrored ? read : (head + end - 2 - read) | 0;
      const cell = states[at];
      const left = states[(at + 1) | 0];
      listed = list(marks, states, listed, (cell + f0) | 0, left);
      listed = list(marks, states, listed, (cell + f1) | 0, left);
      listed = list(marks, states, listed, (cell + f2) | 0, left);
      listed = list(marks, states, listed, (cell + f3) | 0, left);
      if (isMirrored || left === 0) continue;
      const kept = (left - 1) | 0;
      listed = listSeldom(marks, states, listed, (cell + s0) | 0, kept);
      listed = listSeldom(marks, states, listed, (cell + s1) | 0, kept);
      listed = listSeldom(marks, states, listed, (cell + s2) | 0, kept);
      listed = listSeldom(marks, states, listed, (cell + s3) | 0, kept);
      listed = listSeldom(marks, states, listed, (cell + s4) | 0, kept);
      listed = listSeldom(marks, states, listed, (cell + s5) | 0, kept);
      listed = listSeldom(marks, states, listed, (cell + s6) | 0, kept);
      listed = listSeldom(marks, states, listed, (cell + s7) | 0, kept);
    }
    for (let at = end; at < listed; at = (at + 2) | 0) {
      tail = enterAndPay(marks, terrain, states, tail, states[at], states[(at + 1) | 0]);
    }
    head = end;
    level = (level + 1) | 0;
    bounds[(level + 1) | 0] = tail;
  } while (marks[to] === 0 && head < tail && level < last && Math.imul(breadth, tail - head) < ((full - tail) | 0));
  return level;
}

function spreadAnyhow({ marks, states, bounds, links, board: { terrain } }: Levels, level: number): number {
  const head = bounds[level];
  const end = bounds[level + 1];
  let tail = end;
  for (let index = 0; index < links.length; index++) {
    const { offset, spend, onto, guards } = links[index];
    for (let at = end - 2; at >= head; at -= 2) {
      const next = states[at] + offset;
      const kept = states[at + 1] - spend;
      if (marks[next] > kept || terrain[next] !== onto || !passes(terrain, guards, states[at])) continue;
      tail = enter(marks, states, tail, next, kept);
    }
  }
  bounds[level + 2] = tail;
  return level + 1;
}

/** Returns the new end of the states. */
export function enter(marks: Marks, states: Int32Array, tail: number, cell: number, left: number): number {
  if (marks[cell] > left) return tail;
  marks[cell] = (left + 1) | 0;
  states[tail] = cell;
  states[(tail + 1) | 0] = left;
  return (tail + 2) | 0;
}

/** Writes a state at the end of a list, and keeps it only if it could be entered. */
function list(marks: Marks, states: Int32Array, end: number, cell: number, left: number): number {
  states[end] = cell;
  states[(end + 1) | 0] = left;
  return (end + (Number(marks[cell] <= left) << 1)) | 0;
}

/** Few jumps pass, so their test is easy to guess, and a branch is quicker. */
function listSeldom(marks: Marks, states: Int32Array, end: number, cell: number, left: number): number {
  return marks[cell] > left ? end : list(marks, states, end, cell, left);
}

function enterAndPay(
  marks: Marks,
  terrain: Uint8Array,
  states: Int32Array,
  tail: number,
  cell: number,
  left: number,
): number {
  if (marks[cell] > left) return tail;
  marks[cell] = (left + 1) | 0;
  states[tail] = cell;
  states[(tail + 1) | 0] = (left - terrain[cell]) | 0;
  return (tail + 2) | 0;
}
