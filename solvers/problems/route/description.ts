/** A route problem as data: from the top-left cell to the bottom-right one, with some moves under a budget. */
import { DIAGONALS, KNIGHT_JUMPS, type Move, STEPS, WALL_BREAKS } from "../../grid/moves.ts";
import { countMoves } from "../../search/answers.ts";
import { type Meter, UNMETERED } from "../../search/meter.ts";
import type { CheckedQuery } from "../../search/trip.ts";
import type { Puzzle } from "../../text/format.ts";
import type { Phrase } from "../../text/phrase.ts";

export const PRESETS = { STEPS, DIAGONALS, KNIGHT_JUMPS, WALL_BREAKS };

export interface HeaderField {
  readonly name: string;
  readonly means: "width" | "height" | "budget";
  /** The judge's limits. */
  readonly least: number;
  readonly most: number;
}

/** All but the samples. docs/problems.md describes each field. */
export interface RouteRules {
  readonly name: string;
  readonly seconds: number;
  readonly megabytes: number;
  readonly header: readonly (readonly HeaderField[])[];
  readonly rows: "spaced" | "unspaced";
  readonly ground: 0 | 1;
  readonly moves: readonly Move[];
  /** Where the header has none. */
  readonly budget?: number;
  readonly countsStart: boolean;
  readonly alwaysHasRoute?: boolean;
  /** What a wall is called, and a move that spends in Korean. */
  readonly wall?: string;
  readonly korean?: string;
  /** For the statement of a problem that has no file. */
  readonly examples?: readonly string[];
  /** The budget of worst cases, where the judge's most would make them easy. It is never more than the cells. */
  readonly usualBudget?: number;
  judgeFault?(puzzle: RoutePuzzle): Phrase | undefined;
}

/** Whatever the problem's text has, its cells are 0 for ground and 1 for a wall. */
export interface RoutePuzzle extends Puzzle {
  readonly budget: number;
}

export function fieldFor({ header }: RouteRules, means: HeaderField["means"]): HeaderField | undefined {
  return header.flat().find((field) => field.means === means);
}

/** The least and the most that the judge allows. */
export function rangeOf(rules: RouteRules, means: HeaderField["means"]): { least: number; most: number } {
  return fieldFor(rules, means) ?? { least: rules.budget ?? 0, most: rules.budget ?? 0 };
}

/** What the moves that spend are called. */
export function spendingName({ moves }: RouteRules): string {
  const names = new Set(moves.filter(({ spends }) => spends).map(({ name }) => name));
  return names.size === 1 ? [...names][0] : "special move";
}

export function toQuery({ moves }: RouteRules, { grid, budget }: RoutePuzzle): CheckedQuery {
  return { grid, moves, budget, start: { row: 0, col: 0 }, goal: { row: grid.height - 1, col: grid.width - 1 } };
}

export function answerOf(rules: RouteRules, puzzle: RoutePuzzle, meter: Meter = UNMETERED): number {
  const moves = countMoves(toQuery(rules, puzzle), meter);
  return moves >= 0 && rules.countsStart ? moves + 1 : moves;
}
