import { monkeyFamilies, sharkFamilies } from "../mod.ts";
import type { Monkey } from "../solvers/problems/monkey/puzzle.ts";
import type { Shark } from "../solvers/problems/shark/puzzle.ts";

/** Ways to get a puzzle's answer, by name. The first is the baseline. */
export type Entrants<Puzzle> = Record<string, (puzzle: Puzzle, timer?: Deno.BenchContext) => number>;

/** Registers one group, once all of its entrants agree on the answer. */
export function race<Puzzle>(group: string, puzzle: Puzzle, entrants: Entrants<Puzzle>): void {
  const answers = Object.entries(entrants).map(([name, solve]) => [name, solve(puzzle)]);
  if (answers.some(([, answer]) => answer !== answers[0][1])) {
    throw new Error(`${group} disagrees: ${answers.join("; ")}`);
  }
  for (const [index, [name, solve]] of Object.entries(entrants).entries()) {
    // --filter sees only names, so each carries its group.
    Deno.bench(`${group}: ${name}`, { group, baseline: index === 0 }, (timer) => void solve(puzzle, timer));
  }
}

export function monkeys(width: number, jumps: number): [group: string, puzzle: Monkey][] {
  return Object.entries(monkeyFamilies).map((
    [name, family],
  ) => [`monkey ${width} K=${jumps} ${name}`, family.make({ width, jumps })]);
}

export function sharks(width: number): [group: string, puzzle: Shark][] {
  return Object.entries(sharkFamilies).map(([name, family]) => [`shark ${width} ${name}`, family.make({ width })]);
}
