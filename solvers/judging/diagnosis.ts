/**
 * Names a program's mistake from its answers alone. A model fits if it gives the program's answers,
 * the right ones and the wrong ones, on cases chosen to tell the models apart.
 */
import type { Puzzle } from "../text/format.ts";
import { bySize, type Mistake, type Model, type Outcome, randomCases, type TestPlan } from "./suite.ts";

export interface Observation {
  readonly puzzle: Puzzle;
  readonly expected: number;
  /** NaN if the program printed something other than a number. */
  readonly outcome: Outcome;
}

export interface Diagnosis {
  readonly mistake: Mistake;
  /** How many of the program's wrong outcomes the model also gives, and how many there are. */
  readonly explained: number;
  readonly wrong: number;
  /** The cases compared, and how many of them contradict the model. */
  readonly compared: number;
  readonly contradicted: number;
}

const POOL = 600;
const POOL_SEED = 7;
const PROBES_A_MODEL = 4;
/** Models are as slow as a learner's program, so larger cases are left out. */
const MAX_EVIDENCE_CELLS = 20_000;
const MAX_SEARCHED_CELLS = 500;
const LEAST_EXPLAINED = 3;
/** The cases that may contradict a model, as a share of the wrong ones: no real program is quite the model. */
const TOLERANCE = 0.05;

/** Cases that tell the models from a right program, and from each other. */
export function chooseProbes(plan: TestPlan, solve: (puzzle: Puzzle) => number): Puzzle[] {
  const pool = randomCases(plan, POOL, POOL_SEED).map(({ puzzle }) => puzzle);
  const probes = new Set([...plan.samples, ...Object.values(plan.traps)]);
  for (const model of plan.mistakes.flatMap(({ models }) => models)) {
    // Cases that are already chosen come first, so that one case serves many models.
    const telling = [...new Set([...probes, ...pool])].values().filter(({ grid }) =>
      grid.cells.length <= MAX_SEARCHED_CELLS
    ).filter((puzzle) => !model(puzzle).includes(solve(puzzle)));
    for (const puzzle of telling.take(PROBES_A_MODEL)) probes.add(puzzle);
  }
  for (const puzzle of pool.slice(0, 30)) probes.add(puzzle);
  return [...probes].sort(bySize);
}

/** The one mistake that fits the observations well and better than any other, if there is one. */
export function diagnose(mistakes: readonly Mistake[], observations: readonly Observation[]): Diagnosis | undefined {
  // Small cases come first, so that most models are ruled out cheaply.
  const evidence = observations.filter(({ puzzle }) => puzzle.grid.cells.length <= MAX_EVIDENCE_CELLS)
    .sort((a, b) => bySize(a.puzzle, b.puzzle));
  const [best, ...others] = mistakes
    .flatMap((mistake) => mistake.models.flatMap((model) => score(mistake, model, evidence) ?? []))
    .sort((a, b) => a.contradicted - b.contradicted);
  const isTied = others.some(({ mistake, contradicted }) =>
    mistake !== best.mistake && contradicted === best.contradicted
  );
  return isTied ? undefined : best;
}

function score(mistake: Mistake, model: Model, evidence: readonly Observation[]): Diagnosis | undefined {
  const wrong = evidence.filter(({ expected, outcome }) => outcome !== expected).length;
  let explained = 0;
  let contradicted = 0;
  for (const { puzzle, expected, outcome } of evidence) {
    if (model(puzzle).includes(outcome)) explained += Number(outcome !== expected);
    else if (++contradicted > TOLERANCE * wrong) return undefined;
  }
  return explained >= LEAST_EXPLAINED
    ? { mistake, explained, wrong, compared: evidence.length, contradicted }
    : undefined;
}
