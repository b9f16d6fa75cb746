/** The judge's result, as text and as JSON. */
import { counted } from "../../solvers/grid/words.ts";
import type { Diagnosis } from "../../solvers/judging/diagnosis.ts";
import type { Problem } from "../../solvers/problems/problem.ts";
import { UNMETERED } from "../../solvers/search/meter.ts";
import { escapeControls } from "../output.ts";
import { drawStory, paint, type Screen, summarise, wrap } from "../view/terminal.ts";
import type { Attempt, Limits, Verdict } from "./contestant.ts";
import type { Findings } from "./investigate.ts";

export interface Result {
  readonly verdict: Verdict;
  readonly limits: Limits;
  readonly total: number;
  /** The suite's runs, which end at the first failure. */
  readonly attempts: readonly Attempt[];
  readonly failure?: Findings & { readonly name: string; readonly whenSlow: string };
  /** What the compiler said, for a CE. */
  readonly errors?: string;
}

const MEANINGS: Record<Verdict, string> = {
  AC: "accepted",
  WA: "wrong answer",
  TLE: "time limit exceeded",
  MLE: "memory limit exceeded",
  RE: "runtime error",
  OLE: "output limit exceeded",
  CE: "compile error",
};
const MAX_SHOWN_CELLS = 1000;
const MAX_SHOWN_LINES = 12;
const MAX_SHOWN_COLUMNS = 160;
const MAX_JSON_TEXT = 2000;

export function toReportJson(result: Result, repeat: string): Record<string, unknown> {
  const { verdict, limits, total, attempts, failure, errors } = result;
  const shown = failure?.counterexample;
  const cut = (text: string): string => text.trimEnd().slice(0, MAX_JSON_TEXT);
  return {
    verdict,
    mistake: failure?.diagnosis?.mistake.id ?? null,
    passed: attempts.filter(({ verdict }) => verdict === "AC").length,
    total,
    ...peaks(attempts),
    limits,
    failedCase: failure?.name,
    counterexample: shown &&
      {
        input: shown.input,
        expected: `${shown.expected}`,
        actual: cut(shown.ending.stdout),
        stderr: cut(shown.ending.stderr),
      },
    evidence: failure?.diagnosis && evidence(failure.diagnosis),
    fix: failure?.diagnosis?.mistake.fix ?? (isSlow(verdict) ? failure?.whenSlow : undefined),
    compilerOutput: errors === undefined ? undefined : cut(errors),
    repeat,
  };
}

export async function toReportText(problem: Problem, result: Result, repeat: string, screen: Screen): Promise<string> {
  const { verdict, limits, total, attempts, failure, errors } = result;
  const title = paint(screen, verdict === "AC" ? "1;32" : "1;31", `${verdict} ${MEANINGS[verdict]}`);
  if (errors !== undefined) return `${title}\n\n${excerpt(errors).join("\n")}\n`;
  const { seconds, megabytes } = peaks(attempts);
  const memory = megabytes === null
    ? "Memory was not measured: that takes GNU time."
    : `Peak memory ${megabytes} MB of ${limits.megabytes} MB.`;
  const usage = `Longest time ${seconds.toFixed(2)} s of ${limits.seconds} s. ${memory}`;
  if (!failure) return `${title}: passed ${counted(total, "case")}\n${usage}\n`;

  const { counterexample, diagnosis, name, whenSlow } = failure;
  const { grid } = counterexample.puzzle;
  const heading = (text: string): string => paint(screen, "1", text);
  const prose = (text: string): string[] => wrap(text, screen.columns);
  const story = await problem.explain(counterexample.puzzle, UNMETERED);
  const input = grid.cells.length <= MAX_SHOWN_CELLS
    ? [heading("Input"), counterexample.input.trimEnd()]
    : prose(`The input is ${grid.width}×${grid.height}, too large to show. --save FILE writes it.`);
  const mistake = diagnosis
    ? [
      heading(`Likely mistake: ${diagnosis.mistake.id}`),
      ...prose(evidence(diagnosis)),
      ...prose(diagnosis.mistake.fix),
    ]
    : prose(
      isSlow(verdict)
        ? `This is usually a search that repeats work. ${whenSlow}`
        : "No known mistake matches its answers.",
    );
  const blocks = [
    [`${title} on case ${attempts.length} of ${total} (${escapeControls(name)})`, usage],
    input,
    outputs(counterexample),
    drawStory(story, grid, screen) ?? summarise(story, 0, screen),
    mistake,
    ["To repeat this run:", escapeControls(repeat)],
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function isSlow(verdict: Verdict): boolean {
  return verdict === "TLE" || verdict === "MLE";
}

function peaks(attempts: readonly Attempt[]): { seconds: number; megabytes: number | null } {
  const most = (of: (attempt: Attempt) => number): number =>
    attempts.reduce((peak, each) => Math.max(peak, of(each)), 0);
  const seconds = most(({ ending, seconds }) => ending.stoppedFor === "time" ? ending.seconds : seconds);
  return { seconds: Number(seconds.toFixed(3)), megabytes: Math.ceil(most(({ megabytes }) => megabytes ?? 0)) || null };
}

function evidence({ mistake, explained, wrong, compared, contradicted }: Diagnosis): string {
  return `It answers like a program that ${mistake.habit}. The two agree on ${
    compared - contradicted
  } of ${compared} ` +
    `test cases, including ${explained} of the ${wrong} that yours gets wrong.`;
}

function outputs({ expected, verdict, ending: { stdout, stderr, code, signal } }: Attempt): string[] {
  const labelled = (label: string, lines: string[]): string[] =>
    lines.map((line, at) => (at === 0 ? label : "").padEnd(10) + line);
  return [
    ...labelled("Expected", [`${expected}`]),
    ...labelled("Actual", stdout.trimEnd() === "" ? ["(nothing)"] : excerpt(stdout)),
    ...labelled("Ended by", verdict === "RE" ? [signal ?? `exit code ${code}`] : []),
    ...labelled("Stderr", verdict === "RE" && stderr.trim() !== "" ? excerpt(stderr) : []),
  ];
}

/** The first and last lines of what a program wrote, with control codes escaped. */
function excerpt(text: string): string[] {
  const lines = text.trimEnd().split(/\r?\n/);
  const omitted = lines.length - MAX_SHOWN_LINES;
  if (omitted > 1) lines.splice(MAX_SHOWN_LINES - 3, omitted, `… ${omitted} more lines …`);
  return lines.map((line) => {
    const shown = escapeControls(line.slice(0, MAX_SHOWN_COLUMNS + 1).replaceAll("\t", "  "));
    return shown.length > MAX_SHOWN_COLUMNS ? `${shown.slice(0, MAX_SHOWN_COLUMNS)}…` : shown;
  });
}
