/** Tries edits on a failing case, and those that pass it on the other small ones. */
import { toAnswer } from "../../../solvers/text/answer.ts";
import { type Puzzle, sizeOf } from "../../../solvers/text/format.ts";
import { writeInput } from "../../../solvers/text/write.ts";
import { isStalled } from "../inquiry/examination.ts";
import { type Attempt, type Contestant, PROBING, SMALL_CELLS } from "../run/contestant.ts";
import { inOrder } from "../run/slots.ts";
import type { Edit } from "./edit.ts";
import type { Run, VariantBuilder } from "./variants.ts";

/** An edit that helps. */
export interface Outcome {
  readonly edit: Edit;
  /** The share of the failing cases that it mends, less any that it spoils. */
  readonly gain: number;
  /** A case that it still fails. */
  readonly failing?: Puzzle;
}

export interface Screening {
  readonly contestant: Contestant;
  readonly builder: VariantBuilder;
  readonly batches: readonly (readonly Edit[])[];
  readonly failing: Puzzle;
  /** From the smallest up. */
  readonly small: readonly Puzzle[];
  readonly signal: AbortSignal;
  onTry(): void;
}

type Test = Pick<Attempt, "puzzle" | "input" | "expected">;

/** An edit is scored on so many of the cases that the program fails, and may spoil so many that it passes by luck. */
const PANEL = 16;
const MOST_SPOILED = 1;
const MOST_STALLS = 2;
/** Most edits that loop are stopped on the first case, at so many times what the program takes. */
const SLOWDOWN = 4;
/** Java and Node are stopped by the clock, which goes on while they collect garbage. */
const PAUSE_SECONDS = 0.015;
/** The smallest edit is chosen among so many. */
const ROUND_EDITS = 150;

/** The edits that help, a round at a time. */
export async function* screen(screening: Screening): AsyncGenerator<Outcome[]> {
  const { contestant, builder, batches, failing, small, signal, onTry } = screening;
  const { problem, runner, limits } = contestant;
  const testOf = (puzzle: Puzzle): Test => ({
    puzzle,
    input: writeInput(problem.format, puzzle),
    expected: problem.solve(puzzle),
  });
  const first = testOf(failing);
  const known: Attempt[] = [];
  const sample = small.filter((_, at) => at % 2 === 0);
  for await (const attempt of contestant.attemptEach(sample, { ...PROBING, signal })) {
    known.push(attempt);
    if (known.filter(isStalled).length >= MOST_STALLS) break;
  }
  const passed: Test[] = known.filter(({ verdict }) => verdict === "AC");
  const failed = known.filter(({ verdict }) => verdict !== "AC").filter((_, at, { length }) =>
    at * PANEL % length < PANEL
  );
  const others = small.filter((puzzle) => ![...passed, ...failed].some((each) => each.puzzle === puzzle)).map(testOf);

  async function passes(run: Run, { puzzle, input, expected }: Test, seconds?: number): Promise<boolean> {
    const usual = sizeOf(puzzle) > SMALL_CELLS ? limits.seconds : contestant.stallSeconds;
    const { code, stoppedFor, stdout } = await run(input, seconds ?? usual);
    return code === 0 && !stoppedFor && toAnswer(stdout) === expected;
  }

  /** A case that stops one edit goes to the front, since it will stop others like it. */
  async function failuresAmong(run: Run, tests: Test[], most: number): Promise<Test[]> {
    const failures = [];
    for (const test of [...tests]) {
      if (await passes(run, test)) continue;
      tests.unshift(...tests.splice(tests.indexOf(test), 1));
      if (failures.push(test) > most) break;
    }
    return failures;
  }

  async function mendsAny(run: Run): Promise<boolean> {
    const some = failed.filter((_, at) => at % 3 === 0);
    return (await failuresAmong(run, some, Infinity)).length < some.length;
  }

  async function outcomeOf(edit: Edit, run: Run, seconds: number | undefined): Promise<Outcome | undefined> {
    onTry();
    const isPast = await passes(run, first, edit.cost === 0 ? undefined : seconds);
    // Two bugs may both show on the first case, so the few likeliest edits go on anyway.
    if (!isPast && (edit.cost > 0 || failed.some(isStalled) || !await mendsAny(run))) return undefined;
    const spoiled = await failuresAmong(run, passed, MOST_SPOILED);
    if (spoiled.length > MOST_SPOILED) return undefined;
    const left = await failuresAmong(run, failed, Infinity);
    const gain = failed.length === 0 ? 1 : 1 - (left.length + 2 * spoiled.length) / failed.length;
    const unmended = [...isPast ? [] : [first], ...left, ...spoiled];
    if (unmended.length === 0) unmended.push(...await failuresAmong(run, others, 0));
    const [smallest] = unmended.map(({ puzzle }) => puzzle).sort((a, b) => sizeOf(a) - sizeOf(b));
    return gain > 0 ? { edit, gain, failing: smallest } : undefined;
  }

  /** By the passing case that is nearest in size, since the program may crash or loop on the one that it fails. */
  async function secondsFor(plain: Run | undefined): Promise<number | undefined> {
    if (!plain || sizeOf(failing) > SMALL_CELLS) return undefined;
    const distance = ({ puzzle }: Test): number => Math.abs(Math.log(sizeOf(puzzle) / sizeOf(failing)));
    const [nearest = first] = passed.toSorted((a, b) => distance(a) - distance(b));
    let least = contestant.stallSeconds;
    for (let runs = 0; runs < 3; runs++) {
      const { clockSeconds, stoppedFor } = await plain(nearest.input, contestant.stallSeconds);
      if (!stoppedFor) least = Math.min(least, clockSeconds);
    }
    const growth = Math.max(1, sizeOf(failing) / sizeOf(nearest.puzzle));
    const pauses = /^java/.test(builder.language.grammar) ? PAUSE_SECONDS : 0;
    return Math.min(contestant.stallSeconds, SLOWDOWN * growth * least + pauses);
  }

  const built = inOrder(
    batches,
    runner.width,
    (edits, abandoned) => builder.build(edits, sizeOf(failing) > SMALL_CELLS, AbortSignal.any([abandoned, signal])),
  );
  for await (using batch of built) {
    const seconds = await secondsFor(batch.plain);
    for (let at = 0; at < batch.variants.length; at += ROUND_EDITS) {
      const round = batch.variants.slice(at, at + ROUND_EDITS);
      const outcomes = await Array.fromAsync(
        inOrder(round, 4 * runner.width, ({ edit, run }) => outcomeOf(edit, run, seconds)),
      );
      yield outcomes.filter((outcome) => outcome !== undefined);
    }
  }
}
