import type { Family } from "../generate/family.ts";
import type { Format, Puzzle } from "../text/format.ts";
import type { Story } from "../story/story.ts";
import type { Trials } from "../judging/suite.ts";
import type { Meter } from "../search/meter.ts";

/** All that a command may know of a problem. Parts that `solve` does not need load on demand. */
export interface Problem<P extends Puzzle = Puzzle> {
  readonly name: string;
  readonly format: Format<P>;
  solve(puzzle: P, meter: Meter): number;
  explain(puzzle: P, meter: Meter): Promise<Story>;
  families(): Promise<Readonly<Record<string, Family<P>>>>;
  trials(): Promise<Trials<P>>;
}

export interface Listing {
  readonly name: string;
  /** Its number on the Baekjoon Online Judge. */
  readonly number: string;
  load(): Promise<{ problem: Problem }>;
}

export const PROBLEMS: readonly Listing[] = [
  { name: "shark", number: "16236", load: () => import("./shark/problem.ts") },
  { name: "monkey", number: "1600", load: () => import("./monkey/problem.ts") },
];
