/** A page's two boards, the right one and the program's, as far as where they part. */
import { cellAt, type Grid, indexOf, isInside, manhattan } from "../../../solvers/grid/grid.ts";
import { counted } from "../../../solvers/grid/words.ts";
import type { Comparison, Steps, Stop } from "../../../solvers/judging/habit.ts";
import {
  type Badge,
  type Hop,
  type Illustration,
  type KeyEntry,
  LEAP_KEY,
  NEWEST_LEVEL,
  START_KEY,
} from "../../../solvers/story/illustration.ts";
import { joinedBy, type Phrase, phrase } from "../../../solvers/text/phrase.ts";
import { escapeControls } from "../../output.ts";
import type { Replay, Slide } from "../../view/replay.ts";
import type { Source } from "../build/source.ts";
import { culpritAt } from "../inquiry/culprit.ts";
import { boardTitles } from "./words.ts";

type Boards = Pick<Replay, "pictures" | "slides">;

const PARTING_KEY: KeyEntry = { meaning: phrase("Where they part", "갈라지는 곳"), mark: "outline" };

/** Without a model of the program, or where it goes the same way, there is only the right route to show. */
export function boardsOf(grid: Grid, illustration: Illustration, routes?: Comparison, source?: Source): Boards {
  if (routes?.steps) return stepThrough(illustration, routes.steps, source!);
  const { puzzle, stop, conclusion } = illustration;
  const [right, likely] = [routes?.right, routes?.likely].map((stops = []) => badgesOf(grid, stops));
  const parting = routes?.parting && partingOf(right, likely);
  const solution = illustration.solution();
  const isRoute = routes?.right.every(({ label }) => label === undefined) ?? solution.route.length > 0;
  const titles = boardTitles(isRoute, routes);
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
  // The way from one meal or pickup to the next is not known, so only stops that are moves are joined.
  const links = [right, likely].map((badges) =>
    routes.areMoves ? linking(grid, solution.route.slice(0, 1), badges) : []
  );
  const key: KeyEntry[] = [
    ...puzzle.key,
    { meaning: phrase(`${stop.en} number`, `${stop.ko} 번호`), mark: "badge" },
    ...links.flat().some(({ isLeap }) => isLeap) ? [LEAP_KEY] : [],
    PARTING_KEY,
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

/** The two searches a wave at a time, each with the lines that run. */
function stepThrough(illustration: Illustration, steps: Steps, source: Source): Boards {
  const { puzzle } = illustration;
  const { right, own, lines, numbers, parting } = steps;
  const codeOf = (line: number): string =>
    escapeControls(`${line}: ${culpritAt(source, line)!.text.replaceAll("\t", " ")}`);
  const count = Math.max(right.length, own.length, (parting?.step ?? 0) + 1);
  const slides = Array.from({ length: count }, (_, step): Slide => {
    const cells = new Set(own[step]?.filter((_, at) => at % 2 === 0)).size;
    const entering = cells > 0
      ? phrase(`Its search enters ${counted(cells, "cell")}.`, `프로그램의 탐색이 ${cells}칸에 들어갑니다.`)
      : phrase("Its search has ended.", "프로그램의 탐색은 끝났습니다.");
    return {
      title: phrase(`Step ${step}`, `${step}단계`),
      after: step === parting?.step ? parting.says : entering,
      code: (step === parting?.step ? [parting.line] : lines[step])?.map(codeOf).join("\n"),
      upTo: step,
      isStop: step === parting?.step,
      outlined: parting && step >= parting.step ? [[parting.cell], [parting.cell]] : undefined,
    };
  });
  const key: KeyEntry[] = [
    ...puzzle.key,
    {
      meaning: phrase(`Searched. On its board: ${numbers.en}`, `탐색한 칸. 프로그램 쪽의 수: ${numbers.ko}`),
      mark: "searched",
    },
    NEWEST_LEVEL,
    ...parting ? [PARTING_KEY] : [],
  ];
  const titles = boardTitles(false, { isSeen: true });
  return { pictures: [right, own].map((waves, at) => ({ ...puzzle, title: titles[at], key, waves })), slides };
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
    isInside(grid, stop) ? { cell: indexOf(grid, stop), number: stop.label ?? at + 1 } : []
  );
}

function linking(grid: Grid, start: readonly Hop[], badges: readonly Badge[]): Hop[] {
  if (start.length === 0) return [];
  const cells = [...start, ...badges].map(({ cell }) => cell);
  return cells.map((cell, at) => ({
    cell,
    isLeap: at > 0 && manhattan(cellAt(grid, cells[at - 1]), cellAt(grid, cell)) > 1,
  }));
}
