/** Counts a copy's work on growing grids of several shapes. */
import { endlessLoop } from "../../../solvers/judging/seen/branches.ts";
import { type Fact, repeatedMark, repeatedState } from "../../../solvers/judging/seen/facts.ts";
import { type RightSearch, rightSearchOf } from "../../../solvers/judging/seen/fitting.ts";
import { explosionIn, isInStep, type Pair, slowCallIn } from "../../../solvers/judging/seen/growth.ts";
import type { Trace } from "../../../solvers/judging/seen/trace.ts";
import type { TestPlan } from "../../../solvers/judging/test_plan.ts";
import type { Problem } from "../../../solvers/problems/problem.ts";
import { statesIn } from "../../../solvers/story/illustration.ts";
import { fieldFor, type Puzzle, rangeOf, sidesOf, sizeOf } from "../../../solvers/text/format.ts";
import { type Phrase, phrase } from "../../../solvers/text/phrase.ts";
import { breach } from "../../../solvers/text/strict.ts";
import type { Contestant } from "../run/contestant.ts";

/** Any way of queueing a state twice has blown up by the first side. Growth is counted between the other two. */
const SIDES = [14, 16, 32];
/** On so few cells, no sound loop takes the steps that a log holds. */
const TINY_CELLS = 36;
/** For growth. With more, a larger grid would also have more layers to fill. */
const BUDGET = 3;

/** Unless `isThorough`, it only looks for a state that is queued again and again, on the first shape. */
export async function countWork(
  contestant: Contestant,
  plan: TestPlan,
  traceOf: (puzzle: Puzzle) => Promise<Trace>,
  failed: { puzzle: Puzzle; trace?: Trace; hangs: boolean },
  isThorough: boolean,
): Promise<{ waste?: Fact; isInStep: boolean }> {
  const { usualGrowth = 4 } = plan;
  // Where every choice is tried, a state is meant to come again.
  if (usualGrowth === Infinity) return { isInStep: false };
  async function repeatsIn(trace: Trace, puzzle: Puzzle): Promise<Fact | undefined> {
    const where = onGrid(contestant, puzzle);
    const queued = repeatedState(trace, sizeOf(puzzle) * (1 + (plan.budgetOf?.(puzzle) ?? 0)), where);
    const marked = queued || puzzle.cases ? undefined : repeatedMark(trace, where);
    // Where the right method passes over the grid many times, so may the program.
    return queued ?? (marked && (await rightSearchFor(contestant.problem, puzzle)).isOnlyPass ? marked : undefined);
  }
  const repeated = failed.trace && await repeatsIn(failed.trace, failed.puzzle);
  const isTiny = sizeOf(failed.puzzle) <= TINY_CELLS;
  const stuck = repeated ??
    (failed.hangs && isTiny ? endlessLoop(failed.trace!, onGrid(contestant, failed.puzzle)) : undefined);
  if (stuck) return { waste: stuck, isInStep: false };
  const shapes = await shapesOf(contestant);
  const pairs: Pair[] = [];
  for (const [first, small, large] of isThorough ? shapes : shapes.slice(0, 1)) {
    const fact = await repeatsIn(await traceOf(first), first);
    if (fact) return { waste: fact, isInStep: false };
    if (!isThorough) continue;
    const traces = await Promise.all([small, large].map(traceOf));
    const [fewer, more] = await Promise.all([small, large].map((puzzle) => statesEntered(contestant, puzzle)));
    const usual = Math.max(usualGrowth, more / fewer);
    const pair = {
      small: traces[0],
      large: traces[1],
      smallCells: sizeOf(small),
      usual,
      needsOneSearch: plan.learner.audit !== undefined,
      where: onGrid(contestant, small),
    };
    const slow = explosionIn(pair) ?? slowCallIn(pair);
    if (slow) return { waste: slow, isInStep: false };
    pairs.push(pair);
  }
  // A copy that logs less than once a cell has not shown its search.
  const isCounted = pairs.some(({ small, smallCells }) => small.events.length > smallCells);
  return { isInStep: isCounted && pairs.every(isInStep) };
}

export async function rightSearchFor(problem: Problem, puzzle: Puzzle): Promise<RightSearch> {
  return rightSearchOf(puzzle.grid, (await problem.explain(puzzle)).illustrate());
}

/** By the right search, which on one grid of a shape may end much sooner than on another. */
async function statesEntered({ problem }: Contestant, puzzle: Puzzle): Promise<number> {
  const scenes = (await problem.explain(puzzle)).illustrate().scenes();
  return scenes.reduce((sum, scene) => sum + statesIn(scene), 1);
}

/** The members of each family that has a legal one of each side. A random family's differ in more than size. */
async function shapesOf({ problem }: Contestant): Promise<Puzzle[][]> {
  const { format } = problem;
  const budgets = fieldFor(format, "budget");
  const budget = budgets && Math.min(budgets.most, Math.max(budgets.least, BUDGET));
  const mostSide = Math.min(rangeOf(format, "width").most, rangeOf(format, "height").most);
  const sides = mostSide < SIDES.at(-1)! ? [mostSide >> 1, mostSide >> 1, 2 * (mostSide >> 1)] : SIDES;
  const layers = fieldFor(format, "layers") ? 2 : undefined;
  return Object.entries(await problem.families()).filter(([name]) => name !== "random").flatMap(([, family]) => {
    try {
      const members = sides.map((width, at) =>
        family.make({ width, ...at > 0 && { budget }, ...layers && { layers } })
      );
      return members.some((member) => breach(format, member)) ? [] : [members];
    } catch (error) {
      if (error instanceof RangeError) return [];
      throw error;
    }
  });
}

function onGrid({ problem }: Contestant, puzzle: Puzzle): Phrase {
  const sides = sidesOf(problem.format, puzzle);
  return phrase(`on a grid of ${sides}`, `${sides} 격자에서`);
}
