/** The flags that `judge` and `grade` share. */
import { MAX_SEED } from "../../solvers/generate/random.ts";
import {
  buildSuite,
  DEFAULT_RUNS,
  DEFAULT_SEED,
  MAX_RUNS,
  type NamedCase,
  randomCases,
} from "../../solvers/judging/suite.ts";
import type { JudgeLimits, TestPlan } from "../../solvers/judging/test_plan.ts";
import type { Problem } from "../../solvers/problems/problem.ts";
import { type Arguments, UsageError, wholeOption } from "../command.ts";
import { type Language, languageNamed } from "./build/languages.ts";
import { readOwnCases } from "./cases.ts";
import type { Limits } from "./run/verdict.ts";

/** A problem, and the cases that programs for it are run on. */
export interface Assignment {
  readonly problem: Problem;
  readonly plan: TestPlan;
  /** They are made when first asked for, which can be while a program builds. */
  cases(): readonly NamedCase[];
}

const MAX_LIMIT = 100_000;
const PERMISSIONS = ["run", "read", "write"] as const;

export const SHARED_OPTIONS = ["language", "time-limit", "memory-limit", "runs", "seed", "cases"];
export const SHARED_HELP = `  --language NAME        c, c++14, c++17, c++20, python, pypy, java, javascript
                         or typescript (default: by the file's extension)
  --time-limit SECONDS   For each case (default: Baekjoon's, for the language)
  --memory-limit MB      (default: Baekjoon's, for the language)
  --runs N               How many random cases (default: ${DEFAULT_RUNS})
  --seed S               Which random cases (default: ${DEFAULT_SEED})
  --cases PATH           Run your own cases instead: a folder of .in files with
                         their .out or .ans, or one file of cases`;

export function checkPermissions(): void {
  if (PERMISSIONS.every((name) => Deno.permissions.querySync({ name }).state === "granted")) return;
  throw new UsageError("Cannot run programs: run deno with --allow-run --allow-read --allow-write");
}

export async function chooseAssignment(problem: Problem, given: Arguments): Promise<Assignment> {
  const plan = await problem.testPlan();
  const runs = wholeOption(given, "runs", MAX_RUNS);
  const seed = wholeOption(given, "seed", MAX_SEED) ?? DEFAULT_SEED;
  const path = given.options.get("cases");
  let cases = path === undefined
    ? undefined
    : [...readOwnCases(problem, path), ...randomCases(plan, seed).take(runs ?? 0)];
  return { problem, plan, cases: () => cases ??= buildSuite(plan, runs, seed) };
}

export function chosenLanguage({ options }: Arguments): Language | undefined {
  return options.has("language") ? languageNamed(options.get("language")!) : undefined;
}

export function chooseLimits(
  { seconds, megabytes, hasNoExtraTime, secondsFor }: JudgeLimits,
  language: Language | undefined,
  given: Arguments,
): Limits {
  const usual = language?.allowance({ seconds, megabytes }) ?? { seconds, megabytes };
  return {
    seconds: limitOption(given, "time-limit") ?? secondsFor?.[language?.name ?? ""] ??
      (hasNoExtraTime ? seconds : usual.seconds),
    megabytes: limitOption(given, "memory-limit") ?? usual.megabytes,
  };
}

export function limitOption({ options }: Arguments, name: string): number | undefined {
  const value = options.get(name);
  if (value === undefined) return undefined;
  if (/^\d*\.?\d+$/.test(value) && Number(value) > 0 && Number(value) <= MAX_LIMIT) return Number(value);
  throw new UsageError(`--${name} is "${value}": give a number above 0, up to ${MAX_LIMIT}, with no unit`);
}
