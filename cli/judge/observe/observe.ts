/** Watches a failed program's copy on a few small grids, and collects what was seen. */
import { type Fact, negativeIndex, repeatedState } from "../../../solvers/judging/seen/facts.ts";
import { explosionIn, isInStep, type Pair, slowCallIn } from "../../../solvers/judging/seen/growth.ts";
import { searchesIn, type Trace } from "../../../solvers/judging/seen/trace.ts";
import type { TestPlan } from "../../../solvers/judging/test_plan.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import { statesIn } from "../../../solvers/story/illustration.ts";
import { type Phrase, phrase } from "../../../solvers/story/phrase.ts";
import { isLayered, type Puzzle, sidesOf, sizeOf } from "../../../solvers/text/format.ts";
import { breach } from "../../../solvers/text/strict.ts";
import { showProgress } from "../../output.ts";
import { type Contestant, SMALL_CELLS } from "../run/contestant.ts";
import type { Copy } from "./copy.ts";

export interface Seen {
  readonly facts: readonly Fact[];
  /** Whether its work was counted on every shape, and grew no faster than the usual method's. */
  readonly isInStep: boolean;
}

export const NOTHING_SEEN: Seen = { facts: [], isInStep: false };

/** Any way of queueing a state twice has blown up by the first side. Growth is counted between the other two. */
const SIDES = [14, 16, 32];
/** For growth. With more, a larger grid would also have more layers to fill. */
const BUDGET = 3;

/** After this long no further run begins. */
const MOST_SECONDS = 60;

/** Thrown when the copy does not do as the program does, is stuck where no search is logged, or takes too long. */
class UselessCopy extends Error {}

/** Every shape is tried only if `isSlow`, which is for a stall that has no other explanation. */
export async function observe(
  contestant: Contestant,
  plan: TestPlan,
  copy: Copy,
  puzzle: Puzzle,
  isSlow: boolean,
): Promise<Seen> {
  const deadline = performance.now() + 1000 * MOST_SECONDS;
  async function traceOf(puzzle: Puzzle): Promise<Trace> {
    if (performance.now() > deadline) throw new UselessCopy();
    showProgress("Watching its search", 0);
    const { ending, trace } = await copy.run(plan.write(puzzle));
    if (ending.stoppedFor && searchesIn(trace).length === 0) throw new UselessCopy();
    if (trace.isCutShort || ending.stoppedFor) return trace;
    const own = (await contestant.attempt(puzzle, { isHurried: true })).ending;
    if (!own.stoppedFor && own.code === 0 && own.stdout !== ending.stdout) throw new UselessCopy();
    return trace;
  }
  try {
    return await gather(contestant, plan, puzzle, isSlow, traceOf);
  } catch (error) {
    if (error instanceof UselessCopy) return NOTHING_SEEN;
    throw error;
  }
}

async function gather(
  contestant: Contestant,
  { usualGrowth = 4 }: TestPlan,
  failed: Puzzle,
  isSlow: boolean,
  traceOf: (puzzle: Puzzle) => Promise<Trace>,
): Promise<Seen> {
  const own = sizeOf(failed) <= SMALL_CELLS ? await traceOf(failed) : undefined;
  const facts = [own && negativeIndex(own)].filter((fact) => fact !== undefined);
  const ending = (fact?: Fact): Seen => ({ facts: fact ? [...facts, fact] : facts, isInStep: false });
  // Where every choice is tried, a state is meant to come again.
  if (usualGrowth === Infinity) return ending();

  const repeated = own && repeatedState(own, onGrid(failed));
  if (repeated) return ending(repeated);
  const shapes = await shapesOf(contestant);
  const pairs: Pair[] = [];
  for (const [first, small, large] of isSlow ? shapes : shapes.slice(0, 1)) {
    const fact = repeatedState(await traceOf(first), onGrid(first));
    if (fact) return ending(fact);
    if (!isSlow) continue;
    const traces = await Promise.all([small, large].map(traceOf));
    const [fewer, more] = await Promise.all([small, large].map((puzzle) => statesEntered(contestant, puzzle)));
    const usual = Math.max(usualGrowth, more / fewer);
    const pair = { small: traces[0], large: traces[1], smallCells: sizeOf(small), usual, where: onGrid(small) };
    const slow = explosionIn(pair) ?? slowCallIn(pair);
    if (slow) return ending(slow);
    pairs.push(pair);
  }
  // A copy that logs less than once a cell has not shown its search.
  const isCounted = pairs.some(({ small, smallCells }) => small.events.length > smallCells);
  return { facts, isInStep: isCounted && pairs.every(isInStep) };
}

/** By the right search, which on one grid of a shape may end much sooner than on another. */
async function statesEntered({ problem }: Contestant, puzzle: Puzzle): Promise<number> {
  const scenes = (await problem.explain(puzzle, UNMETERED)).illustrate().scenes();
  return Iterator.from(scenes).reduce((sum, scene) => sum + statesIn(scene), 1);
}

/** The members of each family that has a legal one of each side. A random family's differ in more than size. */
async function shapesOf({ problem }: Contestant): Promise<Puzzle[][]> {
  const fields = problem.format.header.flat();
  const budget = fields.find(({ means }) => means === "budget")?.judge.reduce((least, most) =>
    Math.min(most, Math.max(least, BUDGET))
  );
  const mostSide = Math.min(
    ...fields.flatMap(({ means = "", judge }) => /side|width|height/.test(means) ? judge[1] : []),
  );
  const sides = mostSide < SIDES.at(-1)! ? [mostSide >> 1, mostSide >> 1, 2 * (mostSide >> 1)] : SIDES;
  const layers = isLayered(problem.format) ? 2 : undefined;
  return Object.entries(await problem.families()).filter(([name]) => name !== "random").flatMap(([, family]) => {
    try {
      const members = sides.map((width, at) =>
        family.make({ width, ...at > 0 && { budget }, ...layers && { layers } })
      );
      return members.some((member) => breach(problem.format, member)) ? [] : [members];
    } catch (error) {
      if (error instanceof RangeError) return [];
      throw error;
    }
  });
}

function onGrid(puzzle: Puzzle): Phrase {
  return phrase(`on a grid of ${sidesOf(puzzle)}`, `${sidesOf(puzzle)} 격자에서`);
}
