/** What the Baekjoon Online Judge allows each language, and what our own judge allows itself. */
import type { JudgeLimits } from "../solvers/judging/test_plan.ts";
import type { Limits } from "./verdict.ts";

/** How long the search for an edit that mends goes on, by default. */
export const MEND_SECONDS = 30;

/** The seconds are multiplied and added to, and the memory is doubled and added to. */
const ALLOWANCES: Readonly<Record<string, readonly [times: number, seconds: number, megabytes: number]>> = {
  python: [3, 2, 32],
  pypy: [3, 2, 128],
  java: [2, 1, 16],
  javascript: [3, 2, 0],
  typescript: [3, 2, 0],
};

export function limitsFor({ seconds, megabytes, hasNoExtraTime, secondsFor }: JudgeLimits, language = ""): Limits {
  if (!Object.hasOwn(ALLOWANCES, language)) return { seconds, megabytes };
  const [times, moreSeconds, moreMegabytes] = ALLOWANCES[language];
  return {
    seconds: secondsFor?.[language] ?? (hasNoExtraTime ? seconds : times * seconds + moreSeconds),
    megabytes: 2 * megabytes + moreMegabytes,
  };
}
