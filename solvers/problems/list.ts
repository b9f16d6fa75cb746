import type { Problem } from "./problem.ts";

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
