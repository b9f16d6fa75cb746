/** The judge's counterexample as a page: what is wrong, and the two routes as far as where they part. */
import { cellAt, type Grid, indexOf, manhattan } from "../../../solvers/grid/grid.ts";
import type { Stop } from "../../../solvers/judging/habit.ts";
import type { Problem } from "../../../solvers/problems/problem.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import {
  type Badge,
  type Hop,
  type Illustration,
  type KeyEntry,
  START_KEY,
} from "../../../solvers/story/illustration.ts";
import { joinedBy, type Locale, type Phrase, phrase } from "../../../solvers/story/phrase.ts";
import { casesOf } from "../../../solvers/text/format.ts";
import { escapeControls } from "../../output.ts";
import { fitsPicture, writePage } from "../../view/page.ts";
import type { Note, Replay, Slide } from "../../view/replay.ts";
import type { Source } from "../build/source.ts";
import { culpritAt } from "../inquiry/culprit.ts";
import type { Findings } from "../inquiry/investigate.ts";
import type { Result } from "../trial.ts";
import {
  boardTitles,
  firstDifference,
  likelyMistake,
  MEANINGS,
  nameOfInput,
  NOTHING,
  openingOf,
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
  const title = `${problem.name} · ${escapeControls(nameOfInput(result)[locale])}`;
  const boards = fitsPicture(puzzle.grid)
    ? compare(puzzle.grid, (await problem.explain(puzzle, UNMETERED)).illustrate(), failure.routes)
    : { pictures: [], slides: [] };
  const replay: Replay = {
    title: cases.length > 1 ? phrase(`${title} · case ${number}`, `${title} · 케이스 ${number}`) : phrase(title, title),
    headline: phrase(
      `${verdict} ${MEANINGS[verdict].en}${ids && `: ${ids}`}`,
      `${verdict} ${MEANINGS[verdict].ko}${ids && `: ${ids}`}`,
    ),
    notes: notesOn(failure, result.source),
    grid: { ...puzzle.grid, cells: boards.slides.length > 0 ? [...puzzle.grid.cells] : [] },
    ...boards,
  };
  return writePage("judge", [replay], locale);
}

function notesOn(
  { mistakes, facts, advice, evidence, culprit, counterexample }: Findings,
  source: Source | undefined,
): Note[] {
  const { input, expected, ending: { stdout, stderr } } = counterexample;
  const shown = (text: string): string =>
    openingOf(text, source).split(/\r?\n/).map((line) => escapeControls(line.replaceAll("\t", "  "))).join("\n");
  const place = culprit && `${escapeControls(culprit.path)}:${culprit.line}`;
  const known = [...advice, ...evidence];
  return [
    ...facts.map(({ line, says, fix }) => {
      const at = `${escapeControls(source!.path)}:${line}`;
      return {
        heading: joinedBy(" ", [SEEN_AT, phrase(at, at)]),
        prose: joinedBy(" ", [says, fix]),
        code: shown(culpritAt(source!, line)!.text),
      };
    }),
    ...mistakes.map(({ mistake: { id, fix }, says }) => ({
      heading: likelyMistake(id),
      prose: joinedBy(" ", [says, fix]),
    })),
    ...known.length > 0 ? [{ prose: joinedBy(" ", known) }] : [],
    ...culprit
      ? [{ heading: phrase(`At ${place}`, `위치 ${place}`), code: shown(`${culprit.text}\n${culprit.finding ?? ""}`) }]
      : [],
    { heading: phrase("Expected", "정답"), code: shown(`${expected}`) },
    {
      heading: phrase("It prints", "프로그램의 출력"),
      ...stdout.trim() ? { code: shown(stdout) } : { prose: NOTHING },
    },
    ...stderr.trim() ? [{ heading: phrase("Stderr", "표준 오류"), code: shown(stderr) }] : [],
    {
      heading: phrase("Input", "입력"),
      prose: phrase("The boards count rows and columns from 0.", "그림에서는 행과 열을 0부터 셉니다."),
      code: input.trimEnd(),
    },
  ];
}

/** Without a model of the program, or where it goes the same way, there is only the right route to show. */
function compare(
  grid: Grid,
  illustration: Illustration,
  routes: Findings["routes"],
): Pick<Replay, "pictures" | "slides"> {
  const { puzzle, stop, conclusion } = illustration;
  const [right, likely] = [routes?.right, routes?.likely].map((stops = []) => badgesOf(grid, stops));
  const parting = routes?.parting && partingOf(right, likely);
  const solution = illustration.solution();
  const isRoute = routes?.right.every(({ label }) => label === undefined) ?? solution.route.length > 0;
  const titles = boardTitles(isRoute);
  if (!parting || !stop) {
    const slide = { title: titles[0], after: joinedBy(" ", [solution.title, routes?.parting ?? conclusion]) };
    return { pictures: [{ ...solution, title: titles[0] }], slides: [slide] };
  }
  const { upTo, outlined } = parting;
  const titleOf = (number: number): Phrase => phrase(`${stop.en} ${number}`, `${stop.ko} ${number}`);
  const agreeing = phrase("Both agree so far.", "여기까지는 같습니다.");
  const slides: Slide[] = [
    { title: START_KEY.meaning, after: puzzle.title, upTo: 0 },
    ...Array.from({ length: upTo - 1 }, (_, at) => ({ title: titleOf(at + 1), after: agreeing, upTo: at + 1 })),
    { title: titleOf(upTo), after: routes.parting!, upTo, outlined, isStop: true },
    {
      title: phrase("Afterwards", "그 뒤"),
      after: phrase("How each goes on from there.", "그 뒤로 각각 가는 길입니다."),
      outlined,
    },
  ];
  const links = [right, likely].map((badges) => isRoute ? linking(grid, solution.route.slice(0, 1), badges) : []);
  const leap: KeyEntry = {
    meaning: phrase("On to the next, over the cells between", "사이의 칸을 거쳐 다음으로"),
    mark: "leap",
  };
  const key: KeyEntry[] = [
    ...puzzle.key,
    { meaning: phrase(`${stop.en} number`, `${stop.ko} 번호`), mark: "badge" },
    ...links.flat().some(({ isLeap }) => isLeap) ? [leap] : [],
    { meaning: phrase("Where they part", "갈라지는 곳"), mark: "outline" },
  ];
  const pictures = titles.map((title, at) => ({
    ...puzzle,
    key,
    title,
    badges: [right, likely][at],
    route: links[at],
  }));
  return { pictures, slides };
}

/** The first number that the two put on different cells, and those cells. */
function partingOf(right: Badge[], likely: Badge[]): { upTo: number; outlined: number[][] } | undefined {
  const last = Math.max(0, ...[...right, ...likely].map(({ number }) => number));
  for (let upTo = 1; upTo <= last; upTo++) {
    const [ours, theirs] = [right, likely].map((badges) =>
      new Set(badges.filter(({ number }) => number === upTo).map(({ cell }) => cell))
    );
    const outlined = [[...ours.difference(theirs)], [...theirs.difference(ours)]];
    if (outlined.flat().length > 0) return { upTo, outlined };
  }
}

/** A program with swapped sides may stop outside the grid. */
function badgesOf(grid: Grid, stops: readonly Stop[]): Badge[] {
  return stops.flatMap((stop, at) =>
    stop.row < grid.height && stop.col < grid.width ? { cell: indexOf(grid, stop), number: stop.label ?? at + 1 } : []
  );
}

/** The way between two stops is not known, so those that are not neighbours are joined by a leap. */
function linking(grid: Grid, start: readonly Hop[], badges: readonly Badge[]): Hop[] {
  if (start.length === 0) return [];
  const cells = [...start, ...badges].map(({ cell }) => cell);
  return cells.map((cell, at) => ({
    cell,
    isLeap: at > 0 && manhattan(cellAt(grid, cells[at - 1]), cellAt(grid, cell)) > 1,
  }));
}
