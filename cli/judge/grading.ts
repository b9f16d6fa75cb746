/** One submission put to every case, in a bounded time. */
import { counted } from "../../solvers/grid/words.ts";
import type { Habit } from "../../solvers/judging/habit.ts";
import { GROUPS, type NamedCase } from "../../solvers/judging/suite.ts";
import { UsageError } from "../command.ts";
import { languageOf } from "./build/languages.ts";
import { examine, isStalled, mistakesOf } from "./inquiry/examination.ts";
import { isOnlySlow } from "./inquiry/investigate.ts";
import type { Assignment } from "./options.ts";
import { type Attempt, Contestant } from "./run/contestant.ts";
import type { Runner } from "./run/runner.ts";
import type { Verdict } from "./run/verdict.ts";
import { type Entry, peaks, prepare } from "./trial.ts";

export interface Tally {
  readonly passed: number;
  readonly total: number;
}

export interface Grade extends Tally {
  readonly file: string;
  /** That of its first failing case, as `judge` gives it. */
  readonly verdict: Verdict;
  /** A user's own cases are under "own". */
  readonly groups: Readonly<Record<string, Tally>>;
  /** The cases that were not run, because it had stalled too often. They count as failed. */
  readonly skipped: number;
  readonly mistakes: readonly string[];
  readonly seconds: number;
  readonly megabytes: number | null;
  readonly notes: readonly string[];
}

/** A submission may spend so many of its time limits on cases where it stalls. */
const STALL_LIMITS = 4;

export async function gradeProgram(runner: Runner, assignment: Assignment, entry: Entry): Promise<Grade> {
  const cases = assignment.cases();
  let attempts: readonly Attempt[] = [];
  const notes: string[] = [];
  let mistakes: readonly Habit[] = [];
  try {
    // Only a file that was named outright can have no language, and this says so.
    const built = await prepare(runner, assignment.problem, {
      ...entry,
      language: entry.language ?? languageOf(entry.path!),
    });
    notes.push(...built.warnings?.map(({ en }) => en) ?? []);
    if ("program" in built) {
      using contestant = new Contestant(assignment.problem, entry.limits, runner, built.program);
      attempts = await runEveryCase(contestant, cases);
      const failure = attempts.find(({ verdict }) => verdict !== "AC");
      if (failure && !isOnlySlow(failure)) mistakes = mistakesOf(await examine(contestant, assignment.plan, failure));
    }
  } catch (error) {
    // A missing compiler or an unreadable file stops this submission alone.
    if (!(error instanceof UsageError)) throw error;
    notes.push(error.message);
  }
  const marked = cases.map(({ group = "own" }, at) => ({ group, isPassed: attempts[at]?.verdict === "AC" }));
  const tally = (cases: typeof marked): Tally => ({
    passed: cases.filter(({ isPassed }) => isPassed).length,
    total: cases.length,
  });
  const groups = ["own", ...GROUPS].map((name) => [name, tally(marked.filter(({ group }) => group === name))] as const);
  const skipped = attempts.length > 0 ? cases.length - attempts.length : 0;
  return {
    file: entry.path!,
    verdict: attempts.length === 0 ? "CE" : attempts.find(({ verdict }) => verdict !== "AC")?.verdict ?? "AC",
    ...tally(marked),
    groups: Object.fromEntries(groups.filter(([, { total }]) => total > 0)),
    skipped,
    mistakes: mistakes.map(({ mistake }) => mistake.id),
    ...peaks(attempts),
    notes: skipped > 0 ? [...notes, `It stalled too often, so ${counted(skipped, "case")} did not run.`] : notes,
  };
}

/** Once it has stalled at its full limit, small cases are hurried. */
async function runEveryCase(contestant: Contestant, cases: readonly NamedCase[]): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  let allowance = STALL_LIMITS * contestant.limits.seconds;
  for (const isHurried of [false, true]) {
    for await (const attempt of contestant.judgeEach(cases.slice(attempts.length), isHurried)) {
      attempts.push(attempt);
      if (!isStalled(attempt)) continue;
      allowance -= attempt.ending.clockSeconds;
      if (!isHurried || allowance <= 0) break;
    }
  }
  return attempts.every((attempt) => contestant.trusts(attempt)) ? attempts : runEveryCase(contestant, cases);
}
