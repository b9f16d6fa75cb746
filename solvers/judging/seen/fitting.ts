/** Finds which reading of a program's traces puts its search on the grid. */
import { type Cell, cellAt, type Grid, indexOf, isInside, offsetBetween } from "../../grid/grid.ts";
import type { Offset } from "../../grid/moves.ts";
import type { Illustration, Wave } from "../../story/illustration.ts";
import type { Observation } from "../habit.ts";
import type { Site, Trace } from "./trace.ts";
import { type Reading, readingsOf, type Visit, visitsIn } from "./visits.ts";

/** What the right search does with a case. */
export interface RightSearch {
  readonly start?: number;
  /** Its first pass over the grid, after the start. */
  readonly waves: readonly Wave[];
  readonly hasRegions: boolean;
  readonly isOnlyPass: boolean;
  readonly stop: Illustration["stop"];
  /** The values of the cells that any pass enters. */
  readonly entered: ReadonlySet<number>;
}

/** A case, and what the program's copy and the right search did with it. */
export interface Sample extends Observation {
  readonly trace: Trace;
  readonly right: RightSearch;
}

const FITTED_EVENTS = 20_000;
const LEAST_VISITS = 12;
/** The share of cells that may be walls or outside, and the share that must be a move from where they came from. */
const MOST_MISPLACED = 0.05;
const LEAST_JOINED = 0.75;

export function rightSearchOf({ cells }: Grid, { puzzle, scenes, stop }: Illustration): RightSearch {
  const [opening, ...played] = scenes();
  const wavesOf = (some: typeof played): Wave[] =>
    some.flatMap(({ waves }) => waves).filter(({ length }) => length > 0);
  const first = played.findIndex((scene) => wavesOf([scene]).length > 0);
  const end = played.findIndex(({ isNewSearch }, at) => at > first && isNewSearch);
  const start = opening.path.at(0);
  return {
    start,
    isOnlyPass: end < 0,
    stop,
    waves: wavesOf(end < 0 ? played : played.slice(0, end)),
    hasRegions: puzzle.hasRegions ?? false,
    entered: new Set(
      [...labelsIn(wavesOf(played)).keys(), ...start === undefined ? [] : [start]].map((at) => cells[at]),
    ),
  };
}

/** Whether each wave is one move beyond the last. It is not where some moves are free. */
export function countsMoves(moves: readonly Offset[], grid: Grid, { waves }: RightSearch): boolean {
  const levels = waves.map((wave) => wave.filter((_, at) => at % 2 === 0).map((cell) => cellAt(grid, cell)));
  return levels.slice(1).every((level, at) => level.every((to) => levels[at].some((from) => isMove(moves, from, to))));
}

/** The number that each cell first gets. */
export function labelsIn(waves: readonly Wave[]): Map<number, number> {
  const labels = new Map<number, number>();
  for (const wave of waves) {
    for (let at = 0; at < wave.length; at += 2) if (!labels.has(wave[at])) labels.set(wave[at], wave[at + 1]);
  }
  return labels;
}

/** `labelOf` is given each cell, and the place of its wave. */
export function relabelled(waves: readonly Wave[], labelOf: (cell: number, at: number) => number): Wave[] {
  return waves.map((wave, at) => wave.map((value, place) => place % 2 === 0 ? value : labelOf(wave[place - 1], at)));
}

/** The first search, or for regions all until one comes back to a cell of another. */
export function firstPass(visits: readonly Visit[], { hasRegions }: RightSearch): Visit[] {
  const searchOf = new Map<string, number>();
  const again = visits.find(({ row, col, search }) => {
    const first = searchOf.get(`${row} ${col}`) ?? (hasRegions ? search : visits[0].search);
    searchOf.set(`${row} ${col}`, first);
    return first !== search;
  });
  return visits.filter(({ search }) => search < (again?.search ?? Infinity));
}

export function isMove(moves: readonly Offset[], from: Cell, to: Cell): boolean {
  const [down, right] = offsetBetween(from, to);
  return moves.some((move) => move[0] === down && move[1] === right);
}

export function fitToGrid(
  sites: readonly Site[],
  samples: readonly Sample[],
  moves: readonly Offset[],
): Reading | undefined {
  const openings = samples.map((sample) => ({ ...sample, events: sample.trace.events.slice(0, FITTED_EVENTS) }));
  const entered = new Set(samples.flatMap(({ right }) => [...right.entered]));

  function scoreOf(reading: Reading): number {
    const sums = { inner: 0, misplaced: 0, joined: 0, agreement: 0 };
    for (const { puzzle: { grid }, events, right } of openings) {
      const visits = visitsIn(events, reading);
      for (const [at, visit] of visits.entries()) {
        if (visit.level === 0 || visit.search !== visits[at - 1]?.search) continue;
        const sources = visit.parent ? [visit.parent] : visits.slice(Math.max(0, at - grid.cells.length), at);
        sums.inner++;
        sums.misplaced += Number(!isInside(grid, visit) || !entered.has(grid.cells[indexOf(grid, visit)]));
        sums.joined += Number(sources.some((source) => isMove(moves, source, visit)));
      }
      const own = firstPass(visits, right).map((visit) => indexOf(grid, visit));
      const [theirs, ours] = [new Set(own), new Set(labelsIn(right.waves).keys())];
      sums.agreement += Number(own[0] === right.start) +
        (theirs.intersection(ours).size / theirs.union(ours).size || 0);
    }
    const { inner, misplaced, joined, agreement } = sums;
    if (inner < LEAST_VISITS || misplaced > MOST_MISPLACED * inner || joined < LEAST_JOINED * inner) return 0;
    // A queue tells more than marks do, so it wins unless it agrees far less.
    const bonus = reading.method === "marks" ? 0 : 0.5;
    return agreement / samples.length + (joined - misplaced) / inner + bonus;
  }

  const [best] = readingsOf(sites).map((reading) => ({ reading, score: scoreOf(reading) }))
    .sort((a, b) => b.score - a.score);
  return best?.score > 0 ? best.reading : undefined;
}
