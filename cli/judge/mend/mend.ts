/** Looks for a small edit with which a program passes, and proves it. */
import { buildSuite, bySize, type NamedCase, randomCases } from "../../../solvers/judging/suite.ts";
import { type Puzzle, sizeOf } from "../../../solvers/text/format.ts";
import { type Phrase, phrase } from "../../../solvers/text/phrase.ts";
import { showProgress } from "../../output.ts";
import type { Language } from "../build/languages.ts";
import { sanitize } from "../inquiry/fault.ts";
import { isOnlySlow } from "../inquiry/investigate.ts";
import type { Assignment } from "../options.ts";
import { type Attempt, Contestant, runToFailure, SMALL_CELLS } from "../run/contestant.ts";
import { Cancelled } from "../run/runner.ts";
import { SyntaxNode } from "../syntax/tree.ts";
import { applied, type Edit } from "./edit.ts";
import { editsOf, isNear, withDeclarations } from "./edits.ts";
import { type Outcome, screen } from "./screen.ts";
import { VariantBuilder } from "./variants.ts";

export interface Mending {
  /** A source that has passed every case in fresh processes, and the reasons that have a name. */
  readonly mend?: { readonly source: string; readonly whys: readonly Phrase[]; readonly passed: number };
  /** Otherwise, an edit that only moves the failure to a later case. */
  readonly part?: { readonly line: number; readonly isSlow: boolean };
  readonly ending: "searched" | "time" | "no-parser";
  readonly seconds: number;
}

export const MEND_SECONDS = 30;
/** Larger cases are left to the proof, since a schema is slow. */
const SCREENED_CELLS = 100;
const FRESH_CASES = 50;
const FRESH_SEED = 20_261;
/** A proof is slow, and edits that the small cases cannot tell apart mostly fail it alike. */
const MOST_PROOFS = 8;
const MOST_FIRST_EDITS = 3;
/** After so many edits alone, one that helps is tried with a second. */
const LIKELY_EDITS = 450;
/** An edit that mends this share of the failing cases is taken for half of the cure, and not for luck. */
const CONVINCING = 0.3;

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
  #part: Mending["part"];
  #mostGain = 0;
  #hasParser = true;

  /** `harmless` is a line where the sanitizers find a fault even on a case that passes. A mend may keep no other. */
  constructor(
    readonly assignment: Assignment,
    readonly language: Language,
    readonly seconds: number,
    readonly harmless: string | undefined,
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
    return { ...mend ? { mend } : { part: this.#part }, ending, seconds: this.seconds };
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
    const edits = editsOf(root, grammar, suspects, contestant.problem.solve(failing)).filter((edit) =>
      !isLarge || edit.isForScale || isNear(edit, suspects)
    );
    const builder = new VariantBuilder(program, this.language, root);
    const small = this.#cases.map(({ puzzle }) => puzzle).filter((puzzle) => sizeOf(puzzle) <= SCREENED_CELLS).sort(
      bySize,
    );
    const onTry = (): void => {
      const tried = ++this.#tried;
      const left = Math.max(0, this.seconds - this.#elapsed).toFixed(0);
      const text = phrase(
        `Looking for an edit: ${tried} tried, ${left} s left`,
        `고치는 방법 찾는 중: ${tried}개 시도, ${left}초 남음`,
      );
      showProgress(text, 0);
    };

    const batches = builder.plan(
      edits,
      isLarge,
      (edit) => edit.cost < 2 && isNear(edit, suspects),
    );
    const isSecond = draft.edits.length > 0;
    const helpful: Outcome[] = [];
    const before = this.#tried;
    const enough = before + Math.min(LIKELY_EDITS, edits.length / 2);
    let proofs = 0;
    const { signal } = this.#clock;
    for await (const outcomes of screen({ contestant, builder, batches, failing, small, onTry, signal })) {
      helpful.push(...outcomes.filter((each) => each.failing));
      const passing = outcomes.filter((each) => !each.failing).map(({ edit }) => edit);
      for (const edit of passing.sort((a, b) => sizeOfEdit(a, suspects) - sizeOfEdit(b, suspects))) {
        if (++proofs > MOST_PROOFS || signal.aborted) break;
        const source = applied(edit, grammar === "python");
        const proof = await this.#prove(contestant, source, failing);
        if (proof === "passed") {
          return { source, whys: [...draft.edits, edit].flatMap(({ why }) => why ?? []), passed: this.#cases.length };
        }
        if (!proof || sizeOf(proof.puzzle) <= sizeOf(failing)) continue;
        helpful.push({ edit, gain: 1, failing: proof.puzzle });
        this.#part ??= { line: edit.changes[0].node.line, isSlow: isOnlySlow(proof) };
        // No other small edit to the same method would be much faster.
        if (isOnlySlow(proof)) proofs = MOST_PROOFS;
      }
      const isOver = proofs >= MOST_PROOFS;
      if (isSecond && (isOver || this.#tried >= enough + (enough - before) / 2)) return undefined;
      if (isSecond || (this.#tried < enough && !isOver)) continue;
      const mend = await this.#searchAfter(draft, helpful);
      if (mend || isOver) return mend;
    }
    return isSecond ? undefined : this.#searchAfter(draft, helpful);
  }

  /** Empties `helpful`, and looks for a second edit to go with the best of them. */
  async #searchAfter({ contestant, suspects }: Draft, helpful: Outcome[]): Promise<Mending["mend"]> {
    const ranked = helpful.splice(0).filter(({ gain }) => gain > this.#mostGain).sort((a, b) =>
      b.gain - a.gain || a.edit.cost - b.edit.cost
    );
    this.#mostGain = ranked[0]?.gain ?? this.#mostGain;
    for (const { edit, gain, failing } of ranked.slice(0, MOST_FIRST_EDITS)) {
      const { line } = edit.changes[0].node;
      if (gain >= CONVINCING) this.#part ??= { line, isSlow: false };
      using next = await this.#contestantFor(contestant, applied(edit, this.language.grammar === "python"));
      const mend = next &&
        await this.#search({ contestant: next, failing: failing!, suspects: [line, ...suspects], edits: [edit] });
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
  async #prove(original: Contestant, text: string, failing: Puzzle): Promise<"passed" | Attempt | undefined> {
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
    const checked = await contestant.program.buildChecked?.();
    const some = screened.filter(({ puzzle }, at) => at % 10 === 0 && sizeOf(puzzle) <= SMALL_CELLS);
    const inputs = [this.assignment.plan.write(failing), ...some.map(({ input }) => input)];
    const found = checked && await sanitize(contestant.program.source!, checked, inputs);
    if (typeof found === "object" && found.text !== this.harmless) return undefined;
    let passed = 0;
    for await (const attempt of contestant.attemptEach(this.#cases.map(({ puzzle }) => puzzle))) {
      if (attempt.verdict !== "AC") return attempt;
      const share = `${++passed}/${this.#cases.length}`;
      showProgress(phrase(`Proving an edit: ${share}`, `고친 코드 확인 중: ${share}`), 0);
    }
    return "passed";
  }
}

/** The lines that it touches count most, then how unlikely it is, and then whether it is far from the suspects. */
function sizeOfEdit(edit: Edit, suspects: readonly number[]): number {
  const lines = new Set(edit.changes.map(({ node, side }) => `${node.line} ${side}`));
  return 8 * lines.size + 2 * edit.cost + Number(!isNear(edit, suspects));
}
