import { sidesFault } from "../grid/check.ts";
import type { Sides } from "../grid/grid.ts";
import { MAX_SEED, type Random, seeded } from "./random.ts";

/** Which member of a family to make. The defaults are the judge's largest, with seed 1. */
export interface FamilyOptions {
  /** The number of columns. */
  readonly width?: number;
  /** The number of rows; by default, the width. A shark's sea is square. */
  readonly height?: number;
  /** K, for a problem that has one. */
  readonly budget?: number;
  /** The monkey's name for `budget`. */
  readonly jumps?: number;
  /** A whole number from 0 to 2³² − 1. A family that is a fixed pattern ignores it. */
  readonly seed?: number;
}

/** Puzzles of any size that are hard in one particular way. */
export interface Family<Puzzle> {
  /** What it stresses, in a line. */
  readonly stresses: string;
  /**
   * Makes a puzzle in O(cells) time. The same options always give the same puzzle.
   *
   * @throws {TypeError | RangeError} If an option is out of range, or the pattern does not fit the size.
   */
  make(options?: FamilyOptions): Puzzle;
}

export interface Plan extends Sides {
  readonly random: Random;
  readonly budget: number | undefined;
}

/**
 * Checks the options that all families share, and fills in their defaults. A problem with no budget has no default for
 * it.
 */
export function toPlan(options: FamilyOptions, judge: Sides, leastSide: number, judgeBudget?: number): Plan {
  const { width = options.height ?? judge.width, height = options.width ?? judge.height, seed = 1 } = options;
  const { jumps = judgeBudget, budget = jumps } = options;
  if (typeof options !== "object" || [width, height, seed].some((value) => typeof value !== "number")) {
    throw new TypeError("Cannot make grid: expected an object of options, each a number");
  }
  const fault = sidesFault(width, height);
  if (fault) throw cannotMake(fault);
  if (Math.min(width, height) < leastSide) {
    throw cannotMake(`a size of ${width}×${height}, expected sides of at least ${leastSide} for this family`);
  }
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    throw cannotMake(`a seed of ${seed}, expected a whole number from 0 to ${MAX_SEED}`);
  }
  if (budget !== undefined) {
    if (judgeBudget === undefined) throw cannotMake("a budget, which only the monkey and other problems with a K have");
    if (!Number.isInteger(budget) || budget < 0) throw cannotMake(`K = ${budget}, expected a whole number from 0 up`);
  }
  return { width, height, random: seeded(seed), budget };
}

export function toSquarePlan(options: FamilyOptions, judgeSide: number, leastSide: number): Plan {
  const plan = toPlan(options, { width: judgeSide, height: judgeSide }, leastSide);
  if (plan.width !== plan.height) throw cannotMake(`a size of ${plan.width}×${plan.height}, expected a square`);
  return plan;
}

export function cannotMake(found: string): RangeError {
  return new RangeError(`Cannot make grid: asked for ${found}`);
}
