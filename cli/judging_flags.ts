/** Reads the flags that `judge` and `grade` share. */
import { limitsFor } from "../judge/limits.ts";
import { MAX_SEED } from "../solvers/generate/random.ts";
import { buildSuite, DEFAULT_SEED, MAX_RUNS, type NamedCase, randomCases } from "../solvers/judging/suite.ts";
import type { JudgeLimits } from "../solvers/judging/test_plan.ts";
import { admitted, type Problem } from "../solvers/problems/problem.ts";
import { phrase } from "../solvers/text/phrase.ts";
import { type Arguments, badValue, wholeOption } from "./command.ts";
import { type Language, languageNamed } from "./host/build/languages.ts";
import { readOwnCases } from "./own_cases.ts";
import type { Assignment } from "../judge/trial.ts";
import type { Limits } from "../judge/verdict.ts";

const MAX_LIMIT = 100_000;

export async function chooseAssignment(problem: Problem, given: Arguments): Promise<Assignment> {
  const plan = await problem.testPlan();
  const runs = wholeOption(given, "runs", MAX_RUNS);
  const seed = wholeOption(given, "seed", MAX_SEED) ?? DEFAULT_SEED;
  const path = given.options.get("cases");
  const own = path === undefined ? undefined : await readOwnCases(problem, path);
  const make = (): NamedCase[] =>
    own ? [...own, ...randomCases(plan, seed).take(runs ?? 0)] : buildSuite(plan, runs, seed);
  let cases: Promise<NamedCase[]> | undefined;
  return { problem, plan, cases: () => cases ??= admitted(problem, make()) };
}

export function chosenLanguage({ options }: Arguments): Language | undefined {
  return options.has("language") ? languageNamed(options.get("language")!) : undefined;
}

export function chooseLimits(plan: JudgeLimits, language: Language | undefined, given: Arguments): Limits {
  const { seconds, megabytes } = limitsFor(plan, language?.name);
  return {
    seconds: limitOption(given, "time-limit") ?? seconds,
    megabytes: limitOption(given, "memory-limit") ?? megabytes,
  };
}

export function limitOption({ options }: Arguments, name: string): number | undefined {
  const value = options.get(name);
  if (value === undefined) return undefined;
  if (/^\d*\.?\d+$/.test(value) && Number(value) > 0 && Number(value) <= MAX_LIMIT) return Number(value);
  throw badValue(
    name,
    value,
    phrase(`a number above 0, up to ${MAX_LIMIT}, with no unit`, `0보다 크고 ${MAX_LIMIT} 이하인 수(단위 없이)`),
  );
}
