/** The judge's counterexample as a page: what is wrong, and the two boards. */
import type { Problem } from "../../../solvers/problems/problem.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import { casesOf } from "../../../solvers/text/format.ts";
import { joinedBy, type Locale, type Phrase, phrase } from "../../../solvers/text/phrase.ts";
import { escapeControls } from "../../output.ts";
import { fileNameOf, fitsPicture, writePage } from "../../view/page.ts";
import type { Note, Replay } from "../../view/replay.ts";
import type { Source } from "../build/source.ts";
import { type Culprit, culpritAt } from "../inquiry/culprit.ts";
import type { Findings } from "../inquiry/investigate.ts";
import type { Result } from "../trial.ts";
import { boardsOf } from "./boards.ts";
import { diffLines, THE_EDIT, wordsOn } from "./mending.ts";
import {
  firstDifference,
  likelyMistake,
  LOOK_AT,
  MEANINGS,
  nameOfInput,
  NOTHING,
  openingOf,
  PRINTED,
  RETURNED,
  SEEN_AT,
} from "./words.ts";

export async function writeReportPage(
  problem: Problem,
  result: Result,
  failure: NonNullable<Result["failure"]>,
  locale: Locale,
): Promise<string> {
  const { expected, ending } = failure.counterexample;
  // Where an input has many cases, each has one line of output.
  const cases = casesOf(failure.counterexample.puzzle);
  const number = Math.min(cases.length, firstDifference(expected, ending.stdout)?.line ?? 1);
  const puzzle = cases[number - 1];
  const { verdict } = result;
  const ids = failure.mistakes.map(({ mistake }) => mistake.id).join(", ");
  const title = `${problem.name} · ${fileNameOf(nameOfInput(result)[locale])}`;
  const boards = fitsPicture(puzzle.grid)
    ? boardsOf(puzzle.grid, (await problem.explain(puzzle, UNMETERED)).illustrate(), failure.routes, result.source)
    : { pictures: [], slides: [] };
  const replay: Replay = {
    title: cases.length > 1 ? phrase(`${title} · case ${number}`, `${title} · 케이스 ${number}`) : phrase(title, title),
    headline: phrase(
      `${verdict} ${MEANINGS[verdict].en}${ids && `: ${ids}`}`,
      `${verdict} ${MEANINGS[verdict].ko}${ids && `: ${ids}`}`,
    ),
    notes: [...notesOn(failure, result.source), ...mendNotes(result)],
    grid: { ...puzzle.grid, cells: boards.slides.length > 0 ? [...puzzle.grid.cells] : [] },
    ...boards,
  };
  return writePage("judge", [replay], locale);
}

function mendNotes({ mending, source }: Result): Note[] {
  if (!mending) return [];
  const prose = joinedBy(" ", wordsOn(mending));
  return [
    mending.mend
      ? { heading: THE_EDIT, prose, code: diffLines(source!.text, mending.mend.source).join("\n") }
      : { prose },
  ];
}

function notesOn(
  { mistakes, clues, facts, advice, evidence, culprit, counterexample }: Findings,
  source: Source | undefined,
): Note[] {
  const { input, expected, ending: { stdout, stderr } } = counterexample;
  const withoutFolder = (text: string): string =>
    source ? text.replaceAll(source.path, () => fileNameOf(source.path)) : text;
  const shown = (text: string): string =>
    withoutFolder(openingOf(text, source)).split(/\r?\n/).map((line) => escapeControls(line.replaceAll("\t", "  ")))
      .join("\n");
  const pointAt = (heading: Phrase, { path, line, text, finding = "" }: Culprit): Note => {
    const place = `${fileNameOf(path)}:${line}`;
    return { heading: joinedBy(" ", [heading, phrase(place, place)]), code: shown(`${text}\n${finding}`) };
  };
  const known = [...advice, ...evidence];
  return [
    ...facts.map(({ line, says, fix }) => ({
      ...pointAt(SEEN_AT, culpritAt(source!, line)!),
      prose: joinedBy(" ", [says, fix]),
    })),
    ...mistakes.flatMap((habit) => [
      { heading: likelyMistake(habit.mistake.id), prose: joinedBy(" ", [habit.says, habit.mistake.fix]) },
      ...clues.has(habit) ? [pointAt(LOOK_AT, clues.get(habit)!)] : [],
    ]),
    ...known.length > 0 ? [{ prose: joinedBy(" ", known) }] : [],
    ...culprit ? [pointAt(phrase("At", "위치"), culprit)] : [],
    { heading: phrase("Expected", "정답"), code: shown(`${expected}`) },
    {
      heading: source?.caller ? RETURNED : phrase("It prints", "프로그램의 출력"),
      ...stdout.trim() ? { code: shown(stdout) } : { prose: NOTHING },
    },
    ...stderr.trim()
      ? [{ heading: source?.caller ? PRINTED : phrase("Stderr", "표준 오류"), code: shown(stderr) }]
      : [],
    {
      heading: phrase("Input", "입력"),
      prose: phrase("The boards count rows and columns from 0.", "그림에서는 행과 열을 0부터 셉니다."),
      code: input.trimEnd(),
      copy: phrase("Copy", "복사"),
    },
  ];
}
