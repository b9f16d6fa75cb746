/** What follows a failure: the mistake is named and the case is shrunk, each within a bounded time. */
import { chooseProbes, diagnose, type Diagnosis, type Observation } from "../../solvers/judging/diagnosis.ts";
import { bySize, type TestPlan } from "../../solvers/judging/suite.ts";
import { UNMETERED } from "../../solvers/search/meter.ts";
import { breach } from "../../solvers/text/format.ts";
import { showProgress } from "../output.ts";
import type { Attempt, Contestant } from "./contestant.ts";

export interface Findings {
  readonly counterexample: Attempt;
  readonly diagnosis: Diagnosis | undefined;
}

/** Each stage gets this long, or as long as the program takes to start this often, up to the most. */
const STAGE_SECONDS = 1.5;
const STAGE_RUNS = 150;
const MOST_STAGE_SECONDS = 20;
/** Up to this size a sound program takes no time beyond starting, so a slow one is probably stuck. */
const SMALL_CELLS = 400;
/** Up to this size even a slow interpreter needs no time to speak of. */
const TINY_CELLS = 100;

export async function investigate(contestant: Contestant, plan: TestPlan, failure: Attempt): Promise<Findings> {
  // No known mistake floods the output or the memory.
  const probed = failure.verdict === "OLE" || failure.verdict === "MLE" ? [] : await probe(contestant, plan);
  const [smallest] = [failure, ...probed.filter(({ verdict }) => verdict === failure.verdict)].sort((a, b) =>
    bySize(a.puzzle, b.puzzle)
  );
  const isWorthShrinking = failure.verdict !== "TLE" || smallest.puzzle.grid.cells.length <= SMALL_CELLS;
  const shrunk = isWorthShrinking ? await shrink(contestant, plan, smallest) : smallest;
  const confirmed = await contestant.attempt(shrunk.puzzle);
  const counterexample = confirmed.verdict === failure.verdict ? confirmed : failure;
  // A run that was cut short may only have been slow, so it counts only where that is out of the question.
  const telling = probed.filter(({ wasHurried, puzzle }) => {
    return !wasHurried || (failure.verdict === "TLE" && puzzle.grid.cells.length <= TINY_CELLS);
  });
  return {
    counterexample,
    diagnosis: diagnose(plan.mistakes, [...new Set([counterexample, ...telling])].map(observe)),
  };
}

async function probe(contestant: Contestant, plan: TestPlan): Promise<Attempt[]> {
  const probes = chooseProbes(plan, (puzzle) => contestant.problem.solve(puzzle, UNMETERED));
  const attempts = [];
  const deadline = performance.now() + 1000 * MOST_STAGE_SECONDS;
  // Every probe matters to the diagnosis, so only those on which the program hangs use up the stage.
  let allowance = stageSeconds(contestant);
  for (const puzzle of probes) {
    if (allowance < 0 || performance.now() > deadline) break;
    showProgress(`Looking for the mistake: case ${attempts.length + 1} of ${probes.length}`, 0);
    const attempt = await contestant.attempt(puzzle, patienceFor(contestant));
    attempts.push(attempt);
    if (attempt.verdict === "TLE") allowance -= attempt.ending.seconds;
  }
  return attempts;
}

/** Takes every reduction that keeps the verdict, going round the list until none does. */
async function shrink(contestant: Contestant, plan: TestPlan, best: Attempt): Promise<Attempt> {
  const { format } = contestant.problem;
  const deadline = performance.now() + 1000 * stageSeconds(contestant);
  // A verdict that took long to reach, such as an MLE, needs as long again.
  const patience = patienceFor(contestant) + (best.verdict === "TLE" ? 0 : 2 * best.ending.seconds);
  let reductions = plan.reductions(best.puzzle);
  for (let at = 0, failures = 0; failures < reductions.length && performance.now() < deadline;) {
    const puzzle = reductions[at % reductions.length]();
    const attempt = puzzle && !breach(format, puzzle) ? await contestant.attempt(puzzle, patience) : undefined;
    if (attempt?.verdict === best.verdict && attempt.input !== best.input) {
      // A smaller grid has a different list, in which the bold reductions deserve another try.
      if (bySize(attempt.puzzle, best.puzzle) < 0) at = 0;
      best = attempt;
      reductions = plan.reductions(best.puzzle);
      failures = 0;
    } else {
      at++;
      failures++;
    }
    showProgress(`Shrinking: ${best.puzzle.grid.width}×${best.puzzle.grid.height}`, 0);
  }
  return best;
}

function stageSeconds({ startUp, limits }: Contestant): number {
  // A program that has never finished has shown nothing of its start-up.
  const slowStart = startUp < limits.seconds ? Math.min(STAGE_RUNS * startUp, MOST_STAGE_SECONDS) : 0;
  return Math.max(STAGE_SECONDS, slowStart);
}

function patienceFor({ startUp }: Contestant): number {
  return 0.1 + 4 * startUp;
}

function observe({ puzzle, expected, verdict, ending }: Attempt): Observation {
  if (verdict === "AC") return { puzzle, expected, outcome: expected };
  const printed = /^-?\d+\s*$/.test(ending.stdout) ? Number(ending.stdout) : NaN;
  // No answer runs to a million, so that is an untouched "infinity": the search broke down.
  return { puzzle, expected, outcome: verdict !== "WA" || printed >= 1e6 ? null : printed };
}
