import { MAX_SEED } from "../solvers/generate/random.ts";
import {
  buildSuite,
  DEFAULT_RUNS,
  DEFAULT_SEED,
  type NamedCase,
  randomCases,
  type TestPlan,
} from "../solvers/judging/suite.ts";
import type { Problem } from "../solvers/problems/problem.ts";
import { type Arguments, type Command, fileError, loadProblem, UsageError, wholeOption } from "./command.ts";
import { readOwnCases } from "./judge/cases.ts";
import { type Attempt, Contestant, type Limits } from "./judge/contestant.ts";
import { investigate } from "./judge/investigate.ts";
import { build, languageOf, runtimeOf } from "./judge/languages.ts";
import { repeatCommand } from "./judge/repeat.ts";
import { type Result, toReportJson, toReportText } from "./judge/report.ts";
import { Runner } from "./judge/runner.ts";
import { print, showProgress, toJson } from "./output.ts";
import { currentScreen } from "./view/terminal.ts";

const MAX_RUNS = 100_000;
const MAX_LIMIT = 100_000;
const PERMISSIONS = ["run", "read", "write"] as const;

export const command: Command = {
  help: `Test your program. On a failure, shrink the case and name the likely mistake.

Usage: gridbfs judge <problem> SOURCE [options]
       gridbfs judge <problem> [options] -- COMMAND [ARG…]

SOURCE is C, C++, Python, Java, JavaScript or TypeScript. The program is NOT
sandboxed: it runs as you, so judge only code that you would run yourself.

Options:
  --time-limit SECONDS   For each case (default: t = 2; 3t + 2 for Python,
                         JavaScript and TypeScript; 2t + 1 for Java)
  --memory-limit MB      (default: 512 for the shark, 256 for the monkey)
  --runs N               How many random cases (default: ${DEFAULT_RUNS})
  --seed S               Which random cases (default: ${DEFAULT_SEED})
  --cases PATH           Run your own cases instead: a folder of .in files with
                         their .out or .ans, or one file of cases
  --save FILE            Write the failing input to FILE
  --json                 Print the result as one JSON object

Examples:
  deno run -A cli.ts judge monkey main.cpp
  deno run -A cli.ts judge shark --time-limit 5 -- pypy3 shark.py

Permissions: --allow-run --allow-read --allow-write.
Exit codes: 0 for AC, 1 for WA, TLE, MLE, RE, OLE or CE, 2 for bad usage.
`,
  switches: ["json"],
  options: ["time-limit", "memory-limit", "runs", "seed", "cases", "save"],

  async run(given) {
    const problem = await loadProblem(given.words[0]);
    const savePath = given.options.get("save");
    checkUsage(given);
    const result = await judge(problem, given);
    const code = result.verdict === "AC" ? 0 : 1;
    // A closed pipe must not turn a failure into a success.
    Deno.exitCode = code;
    const report = given.switches.has("json")
      ? `${toJson(toReportJson(result, repeatCommand()))}\n`
      : await toReportText(problem, result, repeatCommand(), currentScreen());
    try {
      if (savePath && result.failure) Deno.writeTextFileSync(savePath, result.failure.counterexample.input);
    } catch (error) {
      throw fileError(`write ${savePath}`, "--allow-write", error);
    } finally {
      print(report);
    }
    return code;
  },
};

function checkUsage({ words, afterDashes, options }: Arguments): void {
  if (words.length !== (afterDashes.length > 0 ? 1 : 2)) {
    throw new UsageError("Give one program to judge: a SOURCE file, or -- and then a COMMAND");
  }
  if (Deno.build.os === "windows") throw new UsageError("judge needs Linux or macOS: on Windows, run it under WSL");
  if (PERMISSIONS.some((name) => Deno.permissions.querySync({ name }).state !== "granted")) {
    throw new UsageError("Cannot run programs: run deno with --allow-run --allow-read --allow-write");
  }
  const save = options.get("save");
  const target = save && realPath(save);
  if (target && [words[1], options.get("cases"), ...afterDashes].some((path) => path && realPath(path) === target)) {
    throw new UsageError(`--save would overwrite ${save}, which this run reads: choose another file`);
  }
}

function realPath(path: string): string | undefined {
  try {
    return Deno.realPathSync(path);
  } catch {
    return undefined;
  }
}

async function judge(problem: Problem, given: Arguments): Promise<Result> {
  const plan = await problem.testPlan();
  const source: string | undefined = given.words[1];
  const language = source === undefined ? runtimeOf(given.afterDashes[0]) : languageOf(source);
  const limits: Limits = {
    seconds: limitOption(given, "time-limit") ?? language?.allowance?.(plan.seconds) ?? plan.seconds,
    megabytes: limitOption(given, "memory-limit") ?? plan.megabytes,
  };
  const cases = chooseCases(problem, plan, given);
  const attempts: Attempt[] = [];
  const outline = { limits, total: cases.length, attempts };

  using runner = new Runner();
  showProgress("Building", 0);
  const built = source === undefined ? { command: given.afterDashes } : await build(runner, source, limits.megabytes);
  if ("errors" in built) return { ...outline, verdict: "CE", errors: built.errors };
  const contestant = await Contestant.enter(problem, limits, runner, built);
  for (const { name, puzzle } of cases) {
    showProgress(`Running case ${attempts.length + 1} of ${cases.length}`, 0);
    const attempt = await contestant.attempt(puzzle);
    attempts.push(attempt);
    if (attempt.verdict === "AC") continue;
    const findings = await investigate(contestant, plan, attempt);
    return { ...outline, verdict: attempt.verdict, failure: { ...findings, name, whenSlow: plan.whenSlow } };
  }
  return { ...outline, verdict: "AC" };
}

function chooseCases(problem: Problem, plan: TestPlan, given: Arguments): NamedCase[] {
  const runs = wholeOption(given, "runs", MAX_RUNS);
  const seed = wholeOption(given, "seed", MAX_SEED) ?? DEFAULT_SEED;
  const path = given.options.get("cases");
  if (path === undefined) return buildSuite(plan, runs, seed);
  return [...readOwnCases(problem, path), ...randomCases(plan, runs ?? 0, seed)];
}

function limitOption({ options }: Arguments, name: string): number | undefined {
  const value = options.get(name);
  if (value === undefined) return undefined;
  if (/^\d*\.?\d+$/.test(value) && Number(value) > 0 && Number(value) <= MAX_LIMIT) return Number(value);
  throw new UsageError(`--${name} is "${value}": give a number above 0, up to ${MAX_LIMIT}, with no unit`);
}
