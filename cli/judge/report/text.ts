/** The judge's result as text: the cause first, and all of it on one screen. */
import { counted } from "../../../solvers/grid/words.ts";
import type { TestPlan } from "../../../solvers/judging/test_plan.ts";
import { type Format, sidesOf } from "../../../solvers/text/format.ts";
import { type Locale, type Phrase, phrase } from "../../../solvers/text/phrase.ts";
import { escapeControls } from "../../output.ts";
import { paint, type Screen } from "../../view/terminal.ts";
import { padTo, wrap } from "../../view/width.ts";
import type { Source } from "../build/source.ts";
import { type Culprit, culpritAt } from "../inquiry/culprit.ts";
import type { Findings } from "../inquiry/investigate.ts";
import type { Mending } from "../mend/mend.ts";
import type { Assignment } from "../options.ts";
import type { Attempt } from "../run/contestant.ts";
import type { Verdict } from "../run/verdict.ts";
import { peaks, type Result } from "../trial.ts";
import { diffLines, THE_EDIT, TRY_MEND, wordsOn } from "./mending.ts";
import { drawRoutes } from "./routes.ts";
import { firstDifference, likelyMistake, LOOK_AT, MEANINGS, NOTHING, PRINTED, RETURNED, SEEN_AT } from "./words.ts";

const MAX_INPUT_LINES = 32;
const MAX_FOLDS = 8;
const SCREEN_ROWS = 44;
const OUTPUT_LINES = 4;
const COMPILER_LINES = 16;
const LABEL_WIDTH = 10;

export class Report {
  readonly plan: TestPlan;
  readonly format: Format;

  constructor({ plan, problem }: Assignment, readonly screen: Screen, readonly locale: Locale) {
    this.plan = plan;
    this.format = problem.format;
  }

  /** What is known the moment that a case fails. */
  firstNews(name: string, attempt: Attempt): string {
    const on = phrase(` on ${escapeControls(name)}`, `: ${escapeControls(name)}`)[this.locale];
    const wait = this.#prose(phrase("Looking for the cause…", "원인을 찾는 중…"));
    return joined([
      [this.#title(attempt.verdict) + on],
      this.#input(attempt, false),
      this.#outputs(attempt, undefined),
      wait,
    ]);
  }

  /** `repeat` is the command that was run, unless the reader is someone else. */
  whole(result: Result, repeat?: string): string {
    const { verdict, total, attempts, failure, errors, source } = result;
    const title = this.#title(verdict);
    const warnings = result.warnings.flatMap(({ en, ko }) => this.#prose(phrase(`Warning: ${en}`, `주의: ${ko}`)));
    if (errors !== undefined) {
      return joined([[title], warnings, this.#excerpt(source!.restate(errors), COMPILER_LINES, 0)]);
    }
    if (!failure) {
      const passed = phrase(`passed ${counted(total, "case")}`, `케이스 ${total}개 통과`)[this.locale];
      return joined([[`${title}: ${passed}`, ...this.#usage(result), ...warnings], this.#printed(attempts)]);
    }

    const { counterexample, routes } = failure;
    const name = escapeControls(failure.name);
    const where = phrase(
      ` on case ${attempts.length} of ${total} (${name})`,
      `: ${total}개 중 ${attempts.length}번째 케이스 (${name})`,
    );
    const head = [
      [title + where[this.locale]],
      ...this.#causes(failure, source),
      this.#input(counterexample, counterexample.input !== attempts.at(-1)!.input),
      this.#outputs(counterexample, source),
      result.mending ? this.#mending(result.mending, source!) : [],
    ];
    const foot = [
      ...warnings,
      ...this.#usage(result),
      ...source && repeat && !result.mending ? this.#prose(TRY_MEND) : [],
      ...repeat ? [...this.#prose(phrase("To repeat this run:", "다시 실행하려면:")), escapeControls(repeat)] : [],
    ];
    const drawing = routes ? drawRoutes(this.plan, counterexample.puzzle, routes, this.screen, this.locale) : [];
    const full = joined([...head, drawing, foot]);
    if (full.split("\n").length <= SCREEN_ROWS) return full;
    return joined([...head, routes?.parting ? this.#prose(routes.parting) : [], foot]);
  }

  #title(verdict: Verdict): string {
    return paint(this.screen, verdict === "AC" ? "1;32" : "1;31", `${verdict} ${MEANINGS[verdict][this.locale]}`);
  }

  #heading(text: Phrase): string {
    return paint(this.screen, "1", text[this.locale]);
  }

  #prose(...phrases: readonly Phrase[]): string[] {
    return phrases.length === 0 ? [] : wrap(phrases.map((each) => each[this.locale]).join(" "), this.screen.columns);
  }

  #causes(findings: Findings, source: Source | undefined): string[][] {
    const { mistakes, clues, facts, evidence, advice, culprit, aside, compilerWarnings, lacksSanitizers } = findings;
    const seen = facts.flatMap(({ line, says, fix }) => [
      ...this.#pointAt(SEEN_AT, culpritAt(source!, line)!),
      ...this.#prose(says, fix).map(escapeControls),
    ]);
    const named = mistakes.flatMap((habit) => {
      const { mistake: { id, fix }, says } = habit;
      const clue = clues.get(habit);
      const isNew = clue && ![culprit, ...facts].some((each) => each?.line === clue.line);
      return [
        this.#heading(likelyMistake(id)),
        ...this.#prose(says, fix),
        ...isNew ? this.#pointAt(LOOK_AT, clue) : [],
      ];
    });
    const pointed = [
      ...culprit ? this.#pointAt(phrase("At", "위치"), culprit) : [],
      ...aside
        ? this.#pointAt(phrase("Even where it passes, a fault at", "통과하는 케이스에서도 생기는 오류"), aside)
        : [],
      ...compilerWarnings.filter(({ line }) => line !== culprit?.line).flatMap((each) =>
        this.#pointAt(phrase("Compiler warning at", "컴파일러 경고"), each)
      ),
    ];
    const unchecked = phrase(
      "This compiler has no sanitizers, so memory errors were not looked for.",
      "이 컴파일러에는 새니타이저가 없어 메모리 오류는 찾지 못했습니다.",
    );
    const known = [
      ...this.#prose(...advice),
      ...this.#prose(...evidence),
      ...lacksSanitizers ? this.#prose(unchecked) : [],
    ];
    return named.length > 0 ? [seen, [...named, ...known], pointed] : [seen, pointed, known];
  }

  #mending(mending: Mending, source: Source): string[] {
    const words = this.#prose(...wordsOn(mending));
    if (!mending.mend) return words;
    const diff = diffLines(source.text, mending.mend.source).map((line) =>
      paint(this.screen, line.startsWith("-") ? "31" : "32", line)
    );
    return [this.#heading(THE_EDIT), ...diff, ...words];
  }

  #pointAt({ en, ko }: Phrase, { path, line, text, finding }: Culprit): string[] {
    const place = `${escapeControls(path)}:${line}`;
    const details = [...this.#excerpt(text, 1, 2, 1), ...finding ? this.#excerpt(finding, 1, 2) : []];
    return [this.#heading(phrase(`${en} ${place}`, `${ko} ${place}`)), ...details.map((each) => `  ${each}`)];
  }

  #input({ puzzle, input }: Attempt, isShrunk: boolean): string[] {
    const title = isShrunk ? phrase("Input (shrunk)", "입력 (작게 줄임)") : phrase("Input", "입력");
    const lines = input.trimEnd().split("\n");
    // A function's grid is one line, which can still be pasted when the terminal has folded it.
    const longest = (this.format.call ? MAX_FOLDS : 1) * this.screen.columns;
    if (lines.length <= MAX_INPUT_LINES && lines.every(({ length }) => length <= longest)) {
      return [this.#heading(title), ...lines];
    }
    const count = puzzle.cases?.length;
    const sides = sidesOf(this.format, puzzle);
    const size = count
      ? phrase(`${count} cases of up to ${sides}`, `최대 ${sides}인 케이스 ${count}개`)
      : phrase(sides, sides);
    return this.#prose(phrase(
      `${title.en}: ${size.en}, too large to show. --save FILE writes it.`,
      `${title.ko}: ${size.ko}, 너무 커서 생략합니다. --save FILE로 저장할 수 있습니다.`,
    ));
  }

  #outputs(
    { expected, verdict, ending: { stdout, stderr, code, signal } }: Attempt,
    source: Source | undefined,
  ): string[] {
    const labelled = (label: Phrase, lines: string[]): string[] =>
      lines.map((line, at) => padTo(at === 0 ? label[this.locale] : "", LABEL_WIDTH) + line);
    const written = (text: string): string[] =>
      text.trim() === "" ? [] : this.#excerpt(source?.restate(text) ?? text, OUTPUT_LINES, LABEL_WIDTH);
    const difference = verdict === "WA" ? firstDifference(expected, stdout) : undefined;
    return [
      ...labelled(phrase("Expected", "정답"), this.#excerpt(`${expected}`, OUTPUT_LINES, LABEL_WIDTH)),
      ...labelled(
        this.format.call ? RETURNED : phrase("Actual", "출력"),
        stdout.trim() === "" ? [NOTHING[this.locale]] : written(stdout),
      ),
      ...difference ? this.#prose(difference.says).map(escapeControls) : [],
      ...labelled(
        phrase("Ended by", "종료"),
        verdict === "RE" ? [signal ?? phrase(`exit code ${code}`, `코드 ${code}`)[this.locale]] : [],
      ),
      ...labelled(this.format.call ? PRINTED : phrase("Stderr", "표준 오류"), written(stderr)),
    ];
  }

  /** What a function that passes prints on the first case. */
  #printed([{ ending: { stderr } }]: readonly Attempt[]): string[] {
    if (!this.format.call || stderr.trim() === "") return [];
    const heading = phrase("Printed on the first case, and not judged", "첫 케이스에서 출력한 것 (채점하지 않음)");
    return [this.#heading(heading), ...this.#excerpt(stderr, OUTPUT_LINES, 0)];
  }

  #usage({ attempts, limits }: Result): string[] {
    const { seconds, megabytes } = peaks(attempts);
    const time = phrase(
      `Longest time ${seconds.toFixed(2)} s of ${limits.seconds} s.`,
      `최대 시간 ${seconds.toFixed(2)}초 (제한 ${limits.seconds}초).`,
    );
    const memory = megabytes === null
      ? phrase(
        "Memory was not measured: that takes GNU or BSD time.",
        "메모리는 재지 않았습니다. GNU나 BSD time이 필요합니다.",
      )
      : phrase(
        `Peak memory ${megabytes} MB of ${limits.megabytes} MB.`,
        `최대 메모리 ${megabytes} MB (제한 ${limits.megabytes} MB).`,
      );
    return this.#prose(time, memory);
  }

  /**
   * The first and last lines of a program's text, cut to the screen and with control codes escaped. A line usually gets
   * two rows, since the end of a message is often its point.
   */
  #excerpt(text: string, most: number, indent: number, rowsPerLine = 2): string[] {
    const lines = text.trimEnd().split(/\r?\n/);
    const omitted = lines.length - most;
    if (omitted > 1) {
      lines.splice(most - 2, omitted, phrase(`… ${omitted} more lines …`, `… ${omitted}줄 생략 …`)[this.locale]);
    }
    const room = rowsPerLine * this.screen.columns - indent - 1;
    return lines.map((line) => {
      const shown = escapeControls(line.slice(0, room + 1).replaceAll("\t", "  "));
      return shown.length > room ? `${shown.slice(0, room)}…` : shown;
    });
  }
}

function joined(blocks: readonly (readonly string[])[]): string {
  return `${blocks.filter(({ length }) => length > 0).map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
