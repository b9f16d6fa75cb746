/** The cases that a program is judged on. */
import { seeded } from "../generate/random.ts";
import { fillGrid, type Grid } from "../grid/grid.ts";
import { type Puzzle, sizeOf } from "../text/format.ts";
import type { TestPlan } from "./test_plan.ts";

export const GROUPS = ["samples", "traps", "random", "limits"] as const;

export interface NamedCase<P extends Puzzle = Puzzle> {
  readonly name: string;
  readonly puzzle: P;
  /** A user's own case has none. */
  readonly group?: typeof GROUPS[number];
}

export const DEFAULT_RUNS = 150;
export const DEFAULT_SEED = 1;

/** The whole suite, with small cases first so that a failure is found early and small. No input is in it twice. */
export function buildSuite<P extends Puzzle>(
  plan: TestPlan<P>,
  runs = DEFAULT_RUNS,
  seed = DEFAULT_SEED,
): NamedCase<P>[] {
  const inputs = new Set<string>();
  const isNew = ({ puzzle }: NamedCase<P>): boolean => inputs.size < inputs.add(plan.write(puzzle)).size;
  const samples = plan.samples.map((puzzle, at): NamedCase<P> => ({
    name: `sample-${at + 1}`,
    puzzle,
    group: "samples",
  }));
  const limits = Object.entries(plan.extremes())
    .map(([name, puzzle]): NamedCase<P> => ({ name: `limit-${name}`, puzzle, group: "limits" }));
  const [first, traps, last] = [samples, trapsOf(plan), limits].map((cases) => cases.filter(isNew));
  const small = [...traps, ...randomCases(plan, seed).filter(isNew).take(runs)];
  return [...first, ...small.sort((a, b) => bySize(a.puzzle, b.puzzle)), ...last];
}

export function trapsOf<P extends Puzzle>({ traps }: TestPlan<P>): NamedCase<P>[] {
  return traps.flatMap(({ cases }) => Object.entries(cases))
    .map(([name, puzzle]) => ({ name: `trap-${name}`, puzzle, group: "traps" }));
}

/** It never ends. */
export function* randomCases<P extends Puzzle>(plan: TestPlan<P>, seed: number): Generator<NamedCase<P>> {
  const random = seeded(seed);
  for (let number = 1;; number++) yield { name: `random-${number}`, puzzle: plan.random(random), group: "random" };
}

export function bySize(a: Puzzle, b: Puzzle): number {
  return sizeOf(a) - sizeOf(b);
}

/** A small grid, written as rows of digits with spaces between them. */
export function sketch(text: string): Grid {
  const rows = text.split(" ");
  return fillGrid(rows[0].length, rows.length, (row, col) => Number(rows[row][col]));
}

export function numbered<P>(name: string, puzzles: readonly P[]): Record<string, P> {
  return Object.fromEntries(puzzles.map((puzzle, at) => [`${name}-${at + 1}`, puzzle]));
}
