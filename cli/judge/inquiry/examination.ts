/** Finds a program's slips of input and output, and then the habits beneath them. */
import { diagnose, type Diagnosis, probesOf } from "../../../solvers/judging/diagnosis.ts";
import type { Habit, Observation, Reply } from "../../../solvers/judging/habit.ts";
import { fileUse, hasExtraOutput, numberIn, type Place, SLIPS } from "../../../solvers/judging/slips.ts";
import type { TestPlan } from "../../../solvers/judging/test_plan.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import { type Puzzle, writeCase } from "../../../solvers/text/format.ts";
import { showProgress } from "../../output.ts";
import { type Attempt, type Contestant, SMALL_CELLS } from "../run/contestant.ts";

export interface Examination {
  readonly slips: readonly Habit[];
  /** The line that opens a file. */
  readonly line?: number;
  /** Missing if no answer of its own can be had from the program. */
  readonly diagnosis?: Diagnosis;
  /** The runs whose input was as the judge's. */
  readonly attempts: readonly Attempt[];
  replyOf(attempt: Attempt): Reply;
}

const SCREENED = 8;
/** Each stall costs a wait, so a batch of cases ends at so many. */
const MOST_STALLS = 6;

/** Another form of the input, which a program may have been written for. */
interface Dialect {
  readonly slip: Habit;
  write(puzzle: Puzzle): string;
}

export async function examine(contestant: Contestant, plan: TestPlan, failure: Attempt): Promise<Examination> {
  const probes = probesOf(plan);
  const source = contestant.program.source?.text ?? contestant.program.text;
  // These have answers that are not hit by chance, and are spread over the small sizes.
  const telling = probes.filter((puzzle) =>
    puzzle.grid.cells.length <= SMALL_CELLS && contestant.problem.solve(puzzle, UNMETERED) > 1
  );
  const screen = (telling.length > 0 ? telling : probes).filter((_, at, { length }) =>
    at * SCREENED % length < SCREENED
  );
  const screened = await attemptAll(contestant, screen);
  const outline = { attempts: [failure], replyOf: (attempt: Attempt): Reply => replyOf(attempt, "last") };

  const isLost = 2 * rightAmong(screened) < screen.length;
  const dialect = await dialectOf(contestant, failure, screened, isLost);
  if (isLost && !dialect) {
    const use = source === undefined ? undefined : fileUse(source);
    const isSilent = screened.every(({ verdict, ending }) => verdict === "WA" && ending.stdout.trim() === "");
    const lacksFile = screened.every(({ ending }) => /FileNotFound|NoSuchFile|ENOENT/.test(ending.stderr));
    if (lacksFile || (use && ((isSilent && use.takesOutput) || !await contestant.waitsForInput()))) {
      return { ...outline, slips: [SLIPS.readsFile], line: use?.line };
    }
    if (isSilent && failure.ending.stdout.trim() === "") return { ...outline, slips: [SLIPS.noOutput] };
    if (screened.every(({ verdict }) => verdict !== "AC" && verdict !== "WA")) {
      // A program that cannot answer the smallest cases either has nothing more to tell.
      const smallest = await attemptAll(contestant, probes.slice(0, 4));
      const slips = failure.verdict === "OLE" ? [SLIPS.extraOutput] : [];
      if (smallest.every(({ verdict }) => verdict === failure.verdict)) {
        return { ...outline, slips, attempts: [failure, ...smallest] };
      }
    }
  }

  const probed = await attemptAll(contestant, probes, dialect);
  const attempts = dialect ? probed : [...new Set([failure, ...screened, ...probed])];
  const place = rightAmong(attempts, ["first"]) > rightAmong(attempts, ["last"]) ? "first" : "last";
  const observe = (attempt: Attempt): Observation => ({ ...attempt, reply: replyOf(attempt, place) });
  const diagnosis = await diagnose(plan, {
    source,
    async observe(puzzles) {
      const fresh = await attemptAll(contestant, puzzles, dialect);
      attempts.push(...fresh);
      return fresh.map(observe);
    },
  }, attempts.map(observe));
  const isChatty = attempts.some(({ verdict, ending, expected }) =>
    verdict === "OLE" || (verdict === "WA" && hasExtraOutput(ending.stdout, expected))
  );
  const slips = [...dialect ? [dialect.slip] : [], ...isChatty ? [SLIPS.extraOutput] : []];
  return { slips, diagnosis, attempts: dialect ? [failure] : attempts, replyOf: (attempt) => replyOf(attempt, place) };
}

/** The form of input on which it does clearly better, if there is one. */
async function dialectOf(
  contestant: Contestant,
  failure: Attempt,
  screened: readonly Attempt[],
  isLost: boolean,
): Promise<Dialect | undefined> {
  if (screened.every(({ verdict }) => verdict === "TLE")) return undefined;
  const { format } = contestant.problem;
  const counted: Dialect = { slip: SLIPS.expectsCount, write: (puzzle) => `1\n${writeCase(format, puzzle)}` };
  const spaced: Dialect = {
    slip: SLIPS.expectsSpaces,
    write: (puzzle) => writeCase({ ...format, isUnspaced: false }, puzzle),
  };
  const asGiven = [...new Set([failure, ...screened])];
  const right = rightAmong(asGiven);
  for (const dialect of [...isLost ? [counted] : [], ...format.isUnspaced ? [spaced] : []]) {
    const better = rightAmong(await attemptAll(contestant, asGiven.map(({ puzzle }) => puzzle), dialect));
    if (better > 2 + 2 * right || (better === asGiven.length && better > right)) return dialect;
  }
}

async function attemptAll(contestant: Contestant, puzzles: readonly Puzzle[], dialect?: Dialect): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const isSmall of [true, false]) {
    const batch = puzzles.filter(({ grid }) => grid.cells.length <= SMALL_CELLS === isSmall);
    for await (const attempt of contestant.attemptEach(batch, { isHurried: true, write: dialect?.write })) {
      showProgress("Looking for the mistake", 0);
      attempts.push(attempt);
      if (attempts.filter(isStalled).length >= (isSmall ? MOST_STALLS : 1)) return attempts;
    }
    // A large case gets the whole limit, which a program that stalls would take.
    if (attempts.some(isStalled)) break;
  }
  return attempts;
}

/** Slips of input and output first, and then habits. */
export function mistakesOf({ slips, diagnosis }: Examination): Habit[] {
  return [...slips, ...diagnosis?.habits ?? []];
}

export function isStalled({ verdict }: Attempt): boolean {
  return verdict === "TLE" || verdict === "MLE" || verdict === "OLE";
}

function replyOf({ verdict, ending }: Attempt, place: Place): Reply {
  // A run that was only slow has still answered.
  if (ending.code === 0 && !ending.stoppedFor) return numberIn(ending.stdout, place);
  return verdict === "RE" ? "crash" : "hang";
}

function rightAmong(attempts: readonly Attempt[], places: readonly Place[] = ["first", "last"]): number {
  return attempts.filter((attempt) => places.some((place) => replyOf(attempt, place) === attempt.expected)).length;
}
