/**
 * Links in the form that the hot loops want. Up to four free moves and eight that spend have their offsets held in
 * locals and their tests written out, which is twice as fast as a loop over them. Any others go through such a loop.
 */
import type { Link } from "./board.ts";
import { GROUND, WALL } from "./rules.ts";

export interface UnrolledLinks {
  /** Four offsets onto ground. A spare one is 0, which enters nothing: the cell itself is marked already. */
  readonly free: readonly number[];
  /**
   * Eight offsets, whose last four are spare unless `hasEight`. A spare one is 0 too. A repeated one would be listed
   * twice by `spreadIrregular`, which has room for only one state a link.
   */
  readonly spending: readonly number[];
  readonly hasEight: boolean;
  /** Where those eight land: GROUND or WALL. */
  readonly onto: number;
  readonly others: readonly Link[];
  /** Whether the only moves are free ones, and the same ones into walls for 1 each. */
  readonly isMirrored: boolean;
}

export function unroll(links: readonly Link[]): UnrolledLinks {
  const plain = links.filter(({ guards }) => guards.length === 0);
  const onto = plain.find(({ spend }) => spend === 1)?.onto ?? GROUND;
  const free = plain.filter((link) => link.spend === 0 && link.onto === GROUND).slice(0, 4);
  const spending = plain.filter((link) => link.spend === 1 && link.onto === onto).slice(0, 8);
  const others = links.filter((link) => !free.includes(link) && !spending.includes(link));
  const listOf = (some: Link[]): string => some.map(({ offset }) => offset).sort().join();
  return {
    free: Array.from({ length: 4 }, (_, at) => free[at]?.offset ?? 0),
    spending: Array.from({ length: 8 }, (_, at) => spending[at]?.offset ?? 0),
    hasEight: spending.length > 4,
    onto,
    others,
    isMirrored: onto === WALL && others.length === 0 && listOf(free) === listOf(spending),
  };
}
