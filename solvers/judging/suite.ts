/** What it takes to test somebody's program on a problem. */
import { type Random, seeded } from "../generate/random.ts";
import { fillGrid, type Grid } from "../grid/grid.ts";
import type { Puzzle } from "../text/format.ts";

/** A program's answer, or null if it crashes or never ends. */
export type Outcome = number | null;

/**
 * One way to make a mistake. It gives several outcomes where they depend on details, such as move order.
 * It is typed as a method so that, like the rest of the contract, it can be held without naming P.
 */
export type Model<P = Puzzle> = { outcomes(puzzle: P): readonly Outcome[] }["outcomes"];

export interface Mistake<P = Puzzle> {
  readonly id: string;
  /** Completes "It answers like a program that…". */
  readonly habit: string;
  readonly fix: string;
  /** The ways to make it. */
  readonly models: readonly Model<P>[];
}

/** Makes a simpler puzzle on demand, or undefined if it would break the problem's rules. */
export type Reduction<P> = () => P | undefined;

export interface TestPlan<P extends Puzzle = Puzzle> {
  /** The judge's limits for C and C++. */
  readonly seconds: number;
  readonly megabytes: number;
  readonly samples: readonly P[];
  /** Small cases, by name, that each hang on one rule. */
  readonly traps: Readonly<Record<string, P>>;
  /** Cases at the judge's limits, by name. */
  extremes(): Record<string, P>;
  /** A small random case. */
  random(random: Random): P;
  /** Ways to simplify a puzzle, the boldest first. */
  reductions(puzzle: P): Reduction<P>[];
  readonly mistakes: readonly Mistake<P>[];
  /** What usually lies behind a program that is too slow or too large. */
  readonly whenSlow: string;
}

export interface NamedCase<P extends Puzzle = Puzzle> {
  readonly name: string;
  readonly puzzle: P;
}

export const DEFAULT_RUNS = 150;
export const DEFAULT_SEED = 1;

/** The whole suite, with small cases first so that a failure is found early and small. */
export function buildSuite<P extends Puzzle>(
  plan: TestPlan<P>,
  runs = DEFAULT_RUNS,
  seed = DEFAULT_SEED,
): NamedCase<P>[] {
  const named = (kind: string, cases: Record<string, P>): NamedCase<P>[] =>
    Object.entries(cases).map(([name, puzzle]) => ({ name: `${kind}-${name}`, puzzle }));
  return [
    ...plan.samples.map((puzzle, index) => ({ name: `sample-${index + 1}`, puzzle })),
    ...[...named("trap", plan.traps), ...randomCases(plan, runs, seed)].sort((a, b) => bySize(a.puzzle, b.puzzle)),
    ...named("limit", plan.extremes()),
  ];
}

export function randomCases<P extends Puzzle>(plan: TestPlan<P>, runs: number, seed: number): NamedCase<P>[] {
  const random = seeded(seed);
  return Array.from({ length: runs }, (_, index) => ({ name: `random-${index + 1}`, puzzle: plan.random(random) }));
}

export function bySize(a: Puzzle, b: Puzzle): number {
  return a.grid.cells.length - b.grid.cells.length;
}

/** A small grid, written as rows of digits with spaces between them. */
export function sketch(text: string): Grid {
  const rows = text.split(" ");
  return fillGrid(rows[0].length, rows.length, (row, col) => Number(rows[row][col]));
}
