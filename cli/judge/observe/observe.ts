/** Watches a failed program's copy on a few small grids, and collects what was seen. */
import type { Roles } from "../../../solvers/judging/clues.ts";
import { type Comparison, isWrong, type Observation } from "../../../solvers/judging/habit.ts";
import { type Branch, branchesOf, isTaken, onlyWhenWrong } from "../../../solvers/judging/seen/branches.ts";
import { type Fact, negativeIndex, rolesIn } from "../../../solvers/judging/seen/facts.ts";
import type { Sample } from "../../../solvers/judging/seen/fitting.ts";
import { type RealSearch, realSearch } from "../../../solvers/judging/seen/real_search.ts";
import { searchesIn, type Trace } from "../../../solvers/judging/seen/trace.ts";
import { bySize } from "../../../solvers/judging/suite.ts";
import type { TestPlan } from "../../../solvers/judging/test_plan.ts";
import { fieldFor, type Puzzle, sizeOf } from "../../../solvers/text/format.ts";
import { phrase } from "../../../solvers/text/phrase.ts";
import { showProgress } from "../../output.ts";
import { type Contestant, PROBING, SMALL_CELLS } from "../run/contestant.ts";
import { inOrder } from "../run/slots.ts";
import type { Copy } from "./copy.ts";
import { countWork, rightSearchFor } from "./work.ts";

export interface Seen {
  readonly facts: readonly Fact[];
  /** A fact that it does far more work than it need. */
  readonly waste?: Fact;
  /** Whether its work was counted on every shape, and grew no faster than the usual method's. */
  readonly isInStep: boolean;
  readonly roles: Roles;
  readonly drawing?: Comparison;
}

export const NOTHING_SEEN: Seen = { facts: [], isInStep: false, roles: {} };

/** After this long no further run begins. */
const MOST_SECONDS = 60;
/** The traces are fitted to the grid on so many cases of these sizes. */
const SAMPLES = 3;
const LEAST_CELLS = 20;
const MOST_CELLS = 100;
/** Where the right method makes one search, so many on a small grid call for counting its work. */
const MANY_SEARCHES = 5;

/** The failing and the passing cases whose branches are compared, at most and at least. */
const CONTRASTED = [8, 24];
const LEAST_CONTRASTED = [3, 12];

/** Thrown when the copy does not do as the program does, is stuck where no search is logged, or takes too long. */
class UselessCopy extends Error {}

/** `known` is what the program did with other cases. `isSlow` is for a stall that has no other explanation. */
export async function observe(
  contestant: Contestant,
  plan: TestPlan,
  copy: Copy,
  failure: Observation,
  known: readonly Observation[],
  { isSlow, isNamed }: { isSlow: boolean; isNamed: boolean },
): Promise<Seen> {
  const { problem } = contestant;
  const deadline = performance.now() + 1000 * MOST_SECONDS;
  async function traceOf(puzzle: Puzzle): Promise<Trace> {
    if (performance.now() > deadline) throw new UselessCopy();
    showProgress(phrase("Watching its search", "탐색 관찰 중"), 0);
    const { ending, trace } = await copy.run(plan.write(puzzle));
    if (ending.stoppedFor && searchesIn(trace).length === 0) throw new UselessCopy();
    if (trace.isCutShort || ending.stoppedFor) return trace;
    const own = (await contestant.attempt(puzzle, PROBING)).ending;
    if (!own.stoppedFor && own.code === 0 && own.stdout !== ending.stdout) throw new UselessCopy();
    return trace;
  }
  async function withRight(observation: Observation): Promise<Omit<Sample, "trace">> {
    return { ...observation, right: await rightSearchFor(problem, observation.puzzle) };
  }

  /** Those that it gets right are best, and then those with the most to search. */
  async function samples(): Promise<Sample[]> {
    const roomy = known.filter(({ puzzle, reply }) =>
      !puzzle.cases && sizeOf(puzzle) >= LEAST_CELLS && sizeOf(puzzle) <= MOST_CELLS && reply !== "hang"
    );
    const reachOf = ({ right }: Omit<Sample, "trace">): number => right.waves.flat().length * right.entered.size;
    const chosen = (await Promise.all(roomy.map(withRight)))
      .sort((a, b) => Number(isWrong(a)) - Number(isWrong(b)) || reachOf(b) - reachOf(a)).slice(0, SAMPLES);
    return Promise.all(chosen.map(async (each) => ({ ...each, trace: await traceOf(each.puzzle) })));
  }

  try {
    const { puzzle, reply } = failure;
    const trace = sizeOf(puzzle) <= SMALL_CELLS ? await traceOf(puzzle) : undefined;
    const isDrawable = trace && !puzzle.cases && !fieldFor(problem.format, "layers") && reply !== "hang";
    const others = reply === "hang" ? [] : await samples();
    const real: RealSearch = isDrawable ? realSearch(plan, { ...await withRight(failure), trace }, others) : {};
    const searchesOften = plan.learner.audit && others.some((each) => searchesIn(each.trace).length >= MANY_SEARCHES);
    const { waste, isInStep } = await countWork(
      contestant,
      plan,
      traceOf,
      { puzzle, trace, hangs: reply === "hang" },
      isSlow || !!searchesOften,
    );
    const facts = [trace && negativeIndex(trace), real.fact, waste?.id === real.fact?.id ? undefined : waste];
    if (!isNamed && !facts.some(Boolean) && reply !== "hang") facts.push(await tellingBranch(known, traceOf));
    return {
      facts: facts.filter((fact) => fact !== undefined),
      waste,
      isInStep,
      roles: rolesIn([...trace ? [trace] : [], ...others.map((each) => each.trace)]),
      drawing: real.drawing,
    };
  } catch (error) {
    if (error instanceof UselessCopy) return NOTHING_SEEN;
    throw error;
  }
}

/** The first branch that all failing cases take and no passing one does. The largest passing ones take the most. */
async function tellingBranch(
  known: readonly Observation[],
  traceOf: (puzzle: Puzzle) => Promise<Trace>,
): Promise<Fact | undefined> {
  const answered = known.filter(({ puzzle, reply }) =>
    sizeOf(puzzle) <= MOST_CELLS && reply !== "hang" && reply !== "crash"
  );
  const [failing, passing] = [answered.filter(isWrong), answered.filter((each) => !isWrong(each))].map((cases, at) =>
    cases.filter((_, place) => place * CONTRASTED[at] % cases.length < CONTRASTED[at]).sort((a, b) =>
      bySize(b.puzzle, a.puzzle)
    )
  );
  if (failing.length < LEAST_CONTRASTED[0] || passing.length < LEAST_CONTRASTED[1]) return undefined;
  let branches: Branch[] | undefined;
  const cases = [failing.at(-1)!, ...passing, ...failing.slice(0, -1)];
  const traced = inOrder(cases, 2, async (each) => [each, await traceOf(each.puzzle)] as const);
  for await (const [observation, trace] of traced) {
    branches = (branches ?? branchesOf(trace)).filter((branch) => isTaken(branch, trace) === isWrong(observation));
    if (branches.length === 0 || trace.isCutShort) return undefined;
  }
  return onlyWhenWrong(branches![0], failing.length, passing.length);
}
