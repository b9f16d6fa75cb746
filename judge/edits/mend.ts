/** Looks for a small edit with which a program passes, and proves that a teacher could accept it. */
import { buildSuite, type NamedCase, randomCases } from "../../solvers/judging/suite.ts";
import { admitted } from "../../solvers/problems/problem.ts";
import { type Puzzle, sizeOf } from "../../solvers/text/format.ts";
import { type Phrase, phrase } from "../../solvers/text/phrase.ts";
import { type Attempt, Contestant, isOnlySlow, SMALL_CELLS } from "../contestant.ts";
import type { Evidence } from "../evidence.ts";
import { sanitize } from "../faults.ts";
import type { Finding } from "../finding.ts";
import { spreadOver } from "../in_order.ts";
import { type Source, textOfLine } from "../source.ts";
import { isSound } from "./acceptance.ts";
import { type Draft, Experiments, lineOf } from "./experiments.ts";
import { provenBy, suggestedBy } from "./line.ts";

export interface Mending {
  /** A source that has passed every case in fresh processes, and the reasons that have a name. */
  readonly mend?: { readonly source: string; readonly whys: readonly Phrase[]; readonly passed: number };
  /** Otherwise, an edit that only moves the failure to a later case. */
  readonly part?: { readonly line: number; readonly isSlow: boolean };
  readonly ending: "searched" | "time" | "no-parser";
  readonly seconds: number;
}

const FRESH_CASES = 50;
const FRESH_SEED = 20_261;
/** A proof is slow, and edits that the small cases cannot tell apart mostly fail it alike. */
const MOST_PROOFS = 8;
const SANITIZED_CASES = 20;

export class Mender {
  mending: Mending;
  #cases: NamedCase[];

  constructor(readonly evidence: Evidence, cases: readonly NamedCase[], readonly seconds: number) {
    const { plan } = evidence;
    const all = [...cases, ...buildSuite(plan), ...randomCases(plan, FRESH_SEED).take(FRESH_CASES)];
    const distinct = [...Map.groupBy(all, ({ puzzle }) => plan.write(puzzle)).values()].map(([first]) => first);
    this.#cases = distinct.sort((a, b) => Number(a.group === "limits") - Number(b.group === "limits"));
    this.mending = { ending: "no-parser", seconds };
  }

  /** Sets `mending`, and returns what the edits have shown. */
  async search(leads: readonly Finding[]): Promise<Finding[]> {
    const { evidence, seconds } = this;
    if (!await evidence.tree()) return [];
    this.#cases = await admitted(evidence.problem, this.#cases);
    const experiments = await Experiments.on(evidence, leads);
    const { puzzle } = await evidence.counterexample();
    let part: Mending["part"];
    let proofs = 0;
    for await (const repair of experiments.repairs(puzzle, () => seconds)) {
      const proof = await this.#prove(repair, puzzle);
      if (proof === "passed") {
        const whys = repair.edits.flatMap(({ why }) => why ?? []);
        this.mending = {
          mend: { source: repair.source.text, whys, passed: this.#cases.length },
          ending: "searched",
          seconds,
        };
        return provenBy(repair, evidence, this.#cases.length - 1, leads);
      }
      if (proof) {
        part ??= { line: lineOf(repair.edits[0]), isSlow: isOnlySlow(proof) };
        await experiments.failsLater(repair, proof.puzzle);
      }
      // No other small edit to the same method would be much faster.
      if (++proofs >= MOST_PROOFS || (proof && isOnlySlow(proof))) break;
    }
    const found = suggestedBy(experiments.lead, leads);
    part ??= found[0] && { line: found[0].line!, isSlow: false };
    this.mending = { part, ending: experiments.isTimeUp ? "time" : "searched", seconds };
    return found;
  }

  /** The case that it fails, if it builds and is sound. A proof that has begun is finished, whatever the time. */
  async #prove(repair: Draft, failing: Puzzle): Promise<"passed" | Attempt | undefined> {
    const { problem, limits, host } = this.evidence.contestant;
    const built = await host.build(repair.source);
    if ("errors" in built) return undefined;
    using contestant = new Contestant(problem, limits, host, built.program);
    const screened = await contestant.runToFailure(this.#cases);
    const last = screened.at(-1)!;
    if (last.verdict !== "AC") {
      // The next edit meets it first.
      this.#cases.unshift(...this.#cases.splice(screened.length - 1, 1));
      return last;
    }
    const small = spreadOver(screened.filter(({ puzzle }) => sizeOf(puzzle) <= SMALL_CELLS), SANITIZED_CASES);
    const inputs = [this.evidence.plan.write(failing), ...small.map(({ input }) => input)];
    const checks = [this.#isClean(repair.source, contestant, inputs), isSound(this.evidence, repair, contestant)];
    if (!(await Promise.all(checks)).every(Boolean)) return undefined;
    let passed = 0;
    for await (const attempt of contestant.attemptEach(this.#cases.map(({ puzzle }) => puzzle))) {
      if (attempt.verdict !== "AC") return attempt;
      const share = `${++passed}/${this.#cases.length}`;
      host.progress(phrase(`Proving an edit: ${share}`, `고친 코드 확인 중: ${share}`));
    }
    return "passed";
  }

  /** An edit may pass by luck, by reading outside an array. It may keep only a fault that did no harm before. */
  async #isClean(source: Source, { program, limits }: Contestant, inputs: readonly string[]): Promise<boolean> {
    const checked = await program.buildChecked?.();
    const [found, before] = [checked && await sanitize(source, checked, limits, inputs), await this.evidence.fault()];
    if (!found || !before?.isHarmless) return !found;
    return textOfLine(source, found.line) === textOfLine(this.evidence.source!, before.line);
  }
}
