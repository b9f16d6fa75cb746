/** Looks for a small edit with which a program passes, and proves it. */
import { buildSuite, bySize, type NamedCase, randomCases } from "../../../solvers/judging/suite.ts";
import type { Phrase } from "../../../solvers/story/phrase.ts";
import { type Puzzle, sizeOf } from "../../../solvers/text/format.ts";
import { showProgress } from "../../output.ts";
import type { Language } from "../build/languages.ts";
import { sanitize } from "../inquiry/culprit.ts";
import type { Assignment } from "../options.ts";
import { type Attempt, Contestant, runToFailure, SMALL_CELLS } from "../run/contestant.ts";
import { Cancelled } from "../run/runner.ts";
import { SyntaxNode } from "../syntax/tree.ts";
import { applied, type Edit } from "./edit.ts";
import { editsOf, isNear, withDeclarations } from "./edits.ts";
import { type Outcome, screen } from "./screen.ts";
import { Workshop } from "./variants.ts";

export interface Mending {
  /** A source that has passed every case in fresh processes, and the reasons that have a name. */
  readonly mend?: { readonly source: string; readonly whys: readonly Phrase[]; readonly passed: number };
  /** Otherwise, the line of an edit that only moves the failure to a later case. */
  readonly partLine?: number;
  readonly ending: "searched" | "time" | "no-parser";
  readonly seconds: number;
}

export const MEND_SECONDS = 30;
/** Larger cases are left to the proof, since a schema is slow. */
const SCREENED_CELLS = 100;
const FRESH_CASES = 50;
const FRESH_SEED = 20_261;
/** A proof is slow, and edits that the small cases cannot tell apart mostly fail it alike. */
const MOST_PROOFS = 4;
const MOST_FIRST_EDITS = 2;
/** Once one edit has helped, others alone get this share of the time. */
const SINGLES_SHARE = 0.5;

/** A program to mend: the user's, or that with one edit already. */
interface Draft {
  readonly contestant: Contestant;
  readonly failing: Puzzle;
  readonly suspects: readonly number[];
  readonly edits: readonly Edit[];
}

export class Mender {
  readonly #cases: NamedCase[];
  readonly #clock = new AbortController();
  readonly #started = performance.now();
  #tried = 0;
  #partLine: number | undefined;
  #hasParser = true;

  /** `isClean` if the sanitizers found nothing in the program, and so must find nothing in a mend. */
  constructor(
    readonly assignment: Assignment,
    readonly language: Language,
    readonly seconds: number,
    readonly isClean: boolean,
  ) {
    const { plan } = assignment;
    const all = [...assignment.cases(), ...buildSuite(plan), ...randomCases(plan, FRESH_SEED).take(FRESH_CASES)];
    const distinct = [...Map.groupBy(all, ({ puzzle }) => plan.write(puzzle)).values()].map(([first]) => first);
    this.#cases = distinct.sort((a, b) => Number(a.group === "limits") - Number(b.group === "limits"));
  }

  async mend(contestant: Contestant, failing: Puzzle, suspects: readonly number[]): Promise<Mending> {
    const timeout = setTimeout(() => this.#clock.abort(), 1000 * this.seconds);
    const mend = await this.#search({ contestant, failing, suspects, edits: [] }).catch((error) => {
      contestant.runner.throwIfClosed();
      if (!(error instanceof Cancelled)) throw error;
    }).finally(() => clearTimeout(timeout));
    const ending = !this.#hasParser ? "no-parser" : this.#clock.signal.aborted ? "time" : "searched";
    return { ...mend ? { mend } : { partLine: this.#partLine }, ending, seconds: this.seconds };
  }

  get #elapsed(): number {
    return (performance.now() - this.#started) / 1000;
  }

  async #search(draft: Draft): Promise<Mending["mend"]> {
    const { contestant, failing } = draft;
    const { program, runner } = contestant;
    const { grammar } = this.language;
    const root = await SyntaxNode.parse(runner, grammar, program.source!.text);
    if (!root) return void (this.#hasParser = false);
    const suspects = withDeclarations(root, draft.suspects);
    const isLarge = sizeOf(failing) > SMALL_CELLS;
    const edits = editsOf(root, grammar, suspects).filter((edit) =>
      !isLarge || edit.isForScale || isNear(edit, suspects)
    );
    const workshop = new Workshop(program, this.language, root);
    const small = this.#cases.map(({ puzzle }) => puzzle).filter((puzzle) => sizeOf(puzzle) <= SCREENED_CELLS).sort(
      bySize,
    );
    const onTry = (): void =>
      showProgress(
        `Looking for an edit: ${++this.#tried} tried, ${Math.max(0, this.seconds - this.#elapsed).toFixed(0)} s left`,
        0,
      );

    const helpful: (Outcome & { failing: Puzzle })[] = [];
    let proofs = 0;
    const batches = workshop.plan(
      edits,
      isLarge,
      (edit) => edit.cost === 0 || (edit.cost === 1 && isNear(edit, suspects)),
    );
    for await (
      const outcomes of screen({ contestant, workshop, batches, failing, small, onTry, signal: this.#clock.signal })
    ) {
      helpful.push(...outcomes.flatMap((each) => each.failing ? { ...each, failing: each.failing } : []));
      const passing = outcomes.filter((each) => !each.failing).sort((a, b) =>
        sizeOfEdit(a.edit, suspects) - sizeOfEdit(b.edit, suspects)
      );
      for (const { edit } of passing) {
        if (++proofs > MOST_PROOFS || this.#clock.signal.aborted) break;
        const source = applied(edit, grammar === "python");
        const proof = await this.#prove(contestant, source);
        if (proof === "passed") {
          return { source, whys: [...draft.edits, edit].flatMap(({ why }) => why ?? []), passed: this.#cases.length };
        }
        const isLater = proof && sizeOf(proof.puzzle) > sizeOf(failing);
        if (isLater) helpful.push({ edit, gain: 1, failing: proof.puzzle });
      }
      const best = helpful.sort((a, b) => b.gain - a.gain)[0];
      if (draft.edits.length > 0 || !best) continue;
      if (best.gain >= CONVINCING) this.#partLine = best.edit.changes[0].node.line;
      if (proofs >= MOST_PROOFS || this.#elapsed > SINGLES_SHARE * this.seconds) break;
    }

    for (const { edit, failing } of draft.edits.length > 0 ? [] : helpful.slice(0, MOST_FIRST_EDITS)) {
      using next = await this.#contestantFor(contestant, applied(edit, grammar === "python"));
      const mend = next &&
        await this.#search({
          contestant: next,
          failing,
          suspects: [edit.changes[0].node.line, ...draft.suspects],
          edits: [edit],
        });
      if (mend) return mend;
    }
  }

  async #contestantFor(
    { problem, limits, runner, program }: Contestant,
    text: string,
  ): Promise<Contestant | undefined> {
    const built = await this.language.build(program.source!.edited(text));
    return "program" in built ? new Contestant(problem, limits, runner, built.program) : undefined;
  }

  /** The case that it fails, if it builds. A proof that has begun is finished, whatever the time. */
  async #prove(original: Contestant, text: string): Promise<"passed" | Attempt | undefined> {
    using contestant = await this.#contestantFor(original, text);
    if (!contestant) return undefined;
    const screened = await runToFailure(contestant, this.#cases);
    const last = screened.at(-1)!;
    if (last.verdict !== "AC") {
      // The next edit meets it first.
      this.#cases.unshift(...this.#cases.splice(screened.length - 1, 1));
      return last;
    }
    // An edit may pass by luck, by reading outside an array.
    const checked = this.isClean && await contestant.program.buildChecked?.();
    const inputs = screened.filter(({ puzzle }, at) => at % 10 === 0 && sizeOf(puzzle) <= SMALL_CELLS).map((
      { input },
    ) => input);
    if (checked && typeof await sanitize(contestant.program.source!, checked, inputs) === "object") return undefined;
    let passed = 0;
    for await (const attempt of contestant.attemptEach(this.#cases.map(({ puzzle }) => puzzle))) {
      if (attempt.verdict !== "AC") return attempt;
      showProgress(`Proving an edit: case ${++passed} of ${this.#cases.length}`, 0);
    }
    return "passed";
  }
}

/** An edit that mends this share of the failing cases is taken for half of the cure, and not for luck. */
const CONVINCING = 0.3;

/** The lines that it touches count most, then how unlikely it is, and then whether it is far from the suspects. */
function sizeOfEdit(edit: Edit, suspects: readonly number[]): number {
  const lines = new Set(edit.changes.map(({ node, side }) => `${node.line} ${side}`));
  return 8 * lines.size + 2 * edit.cost + Number(!isNear(edit, suspects));
}
