import { sidesFault } from "../grid/check.ts";
import type { Sides } from "../grid/grid.ts";
import { errorSaying, type Phrase, phrase, verbatim } from "../text/phrase.ts";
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

/** The command line can also ask for a box of several layers. */
export type LayeredOptions = FamilyOptions & { readonly layers?: number };

export interface Plan extends Sides {
  readonly random: Random;
  readonly budget: number | undefined;
}

const POSSIBLE_SIDES = phrase(
  "whole sides from 1 up, and at most 25,000,000 cells",
  "한 변이 1 이상이고 모두 25,000,000칸 이하인 크기",
);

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
  const size = sizeNamed(width, height);
  if (sidesFault(width, height)) throw cannotMake(size, POSSIBLE_SIDES);
  if (Math.min(width, height) < leastSide) {
    throw cannotMake(
      size,
      phrase(`sides of at least ${leastSide} for this family`, `한 변이 ${leastSide} 이상인 크기`),
    );
  }
  if (!Number.isInteger(seed) || seed < 0 || seed > MAX_SEED) {
    const wanted = phrase(`a whole number from 0 to ${MAX_SEED}`, `0~${MAX_SEED}의 정수`);
    throw cannotMake(phrase(`a seed of ${seed}`, `시드 ${seed}`), wanted);
  }
  if (budget !== undefined) {
    const given = verbatim(`K = ${budget}`);
    if (judgeBudget === undefined) {
      throw cannotMake(given, phrase("none, as this problem has no K", "없음(K가 없는 문제)"));
    }
    if (!Number.isInteger(budget) || budget < 0) {
      throw cannotMake(given, phrase("a whole number from 0 up", "0 이상의 정수"));
    }
  }
  return { width, height, random: seeded(seed), budget };
}

export function toSquarePlan(options: FamilyOptions, judgeSide: number, leastSide: number): Plan {
  const plan = toPlan(options, { width: judgeSide, height: judgeSide }, leastSide);
  if (plan.width !== plan.height) throw cannotMake(sizeNamed(plan.width, plan.height), phrase("a square", "정사각형"));
  return plan;
}

/** The same families, with each member in another form. */
export function remade<Name extends string, From, To>(
  families: Readonly<Record<Name, Family<From>>>,
  convert: (member: From) => To,
): Record<Name, Family<To>> {
  const entries = Object.entries<Family<From>>(families).map(([name, { stresses, make }]) => {
    return [name, { stresses, make: (options?: FamilyOptions) => convert(make(options)) }];
  });
  return Object.fromEntries(entries);
}

export function sizeNamed(...sides: number[]): Phrase {
  return phrase(`a size of ${sides.join("×")}`, `크기 ${sides.join("×")}`);
}

export function cannotMake(asked: Phrase, wanted: Phrase): RangeError {
  const says = phrase(
    `Cannot make grid: asked for ${asked.en}, expected ${wanted.en}`,
    `격자를 만들 수 없습니다. 요청한 것: ${asked.ko}, 가능한 것: ${wanted.ko}`,
  );
  return errorSaying(RangeError, says);
}
