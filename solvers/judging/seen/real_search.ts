/** A program's real search beside the right one: what is wrong with it, and how to draw it. */
import { indexOf, isInside } from "../../grid/grid.ts";
import type { Wave } from "../../story/illustration.ts";
import { phrase } from "../../text/phrase.ts";
import { type Comparison, isWrong } from "../habit.ts";
import { compareStops } from "../stops.ts";
import type { TestPlan } from "../test_plan.ts";
import { deepBeforeWide, type Departure, departureIn, isComparable, type Searched, wrongStart } from "./departures.ts";
import type { Fact } from "./facts.ts";
import { countsMoves, firstPass, fitToGrid, labelsIn, relabelled, type Sample } from "./fitting.ts";
import { shortScan, swappedScan } from "./scan.ts";
import { isWhole } from "./trace.ts";
import { type Visit, visitsIn } from "./visits.ts";

export interface RealSearch {
  readonly fact?: Fact;
  readonly drawing?: Comparison;
}

/** `samples` are a few roomy cases, by which the traces are fitted to the grid. */
export function realSearch(plan: TestPlan, failure: Sample, samples: readonly Sample[]): RealSearch {
  // One row or column may be stored either way on purpose, so a roomier case must show it too.
  const swapped = swappedScan(failure);
  const isOblong = ({ puzzle: { grid } }: Sample): boolean => grid.width !== grid.height;
  if (swapped && samples.filter(isOblong).every(swappedScan)) return { fact: swapped };
  const short = failure.reply === "crash" ? undefined : shortScan(failure, samples);
  if (short) return { fact: short };
  const reading = fitToGrid(failure.trace.sites, samples, plan.moves);
  if (!reading) return {};
  const [failed, ...others] = [failure, ...samples].map((each) => ({
    ...each,
    visits: visitsIn(each.trace.events, reading),
  }));
  const isOneSearch = plan.usualGrowth === undefined;
  const start = wrongStart(failed, others);
  const isByMoves = ({ puzzle, right }: Sample): boolean =>
    right.hasRegions || countsMoves(plan.moves, puzzle.grid, right);
  if (isOneSearch && ![failure, ...samples].every(isByMoves)) return { fact: start };
  const isAlike = isComparable(plan, others);
  const departure = start ??
    (isOneSearch ? deepBeforeWide(plan, failed, reading) : undefined) ??
    (isAlike ? departureIn(plan, failed, others) : undefined);
  const stops = departure ? undefined : realStops(plan, failed, others);
  // Where there are many passes, a first one that is sound would show nothing.
  const isShown = departure || (isAlike && failed.right.isOnlyPass);
  // Regions are numbered by search, so the copy must have shown where one search ends and the next begins.
  const isNumbered = !failed.right.hasRegions ||
    [failed, ...others].some(({ visits }) => visits.some(({ search }) => search !== visits[0].search));
  const isDrawn = isShown && isNumbered && failed.visits.length > 0;
  return { fact: departure, drawing: stops ?? (isDrawn ? sideBySide(plan, failed, departure) : undefined) };
}

/** Where each search begins at the last one's goal, the starts are the stops: all of them, or every second. */
function realStops({ learner }: TestPlan, failed: Searched, others: readonly Searched[]): Comparison | undefined {
  const rightStops = ({ puzzle }: Searched): number[] =>
    learner.compare(puzzle, {}, 0, 0)?.right.flatMap((stop) => stop.label ? [] : indexOf(puzzle.grid, stop)) ?? [];
  function ownStops({ puzzle: { grid }, visits }: Searched, stride: number): number[] {
    const starts = visits.filter(({ search }, at) => search !== visits[at - 1]?.search && isInside(grid, visits[at]))
      .map((visit) => indexOf(grid, visit));
    // One that searches for each goal in turn begins at the same cell many times.
    const stops = starts.filter((cell, at) => stride > 1 || cell !== starts[at - 1]);
    return stops.slice(1).filter((_, at) => at % stride === 0);
  }
  const passed = others.filter((each) => !isWrong(each) && isWhole(each.trace) && rightStops(each).length > 0);
  const stride = [1, 2].find((stride) => passed.every((each) => `${ownStops(each, stride)}` === `${rightStops(each)}`));
  if (!stride || passed.length === 0 || !failed.right.stop || !isWhole(failed.trace)) return undefined;
  const { grid } = failed.puzzle;
  return {
    ...compareStops(grid, rightStops(failed), ownStops(failed, stride), failed.right.stop),
    isSeen: true,
  };
}

function sideBySide({ learner }: TestPlan, { puzzle, right, visits }: Searched, departure?: Departure): Comparison {
  const { grid } = puzzle;
  const pass = firstPass(visits, right).filter((visit) => isInside(grid, visit));
  const hasLevels = pass.every(({ level }, at) => level! >= pass[at - 1]?.level! || level === 0);
  const searches = [...new Set(pass.map(({ search }) => search))];
  const labelOf = (visit: Visit): number =>
    right.hasRegions ? searches.indexOf(visit.search) + 1 : visit.level ?? pass.indexOf(visit) + 1;
  const steps = [...Map.groupBy(pass, (visit, at) => hasLevels ? `${visit.search} ${visit.level}` : at).values()];
  const own = steps.map((step) => step.flatMap((visit) => [indexOf(grid, visit), labelOf(visit)]));

  // A route's search shows its budget, and here is to show its moves.
  const numbered = learner.audit ? relabelled(right.waves, (_, at) => at + 1) : right.waves;
  const levels = right.hasRegions ? numbered : [right.start === undefined ? [] : [right.start, 0], ...numbered];
  const route = learner.audit && learner.compare(puzzle, {}, 0, 0)?.right;
  const partsAt = departure && steps.findIndex((step) => step.some(({ level }) => level === departure.level));
  return {
    right: route ?? [],
    isSeen: true,
    steps: {
      right: hasLevels ? withFirstLabels(levels) : [...labelsIn(levels)],
      own: withFirstLabels(own),
      lines: steps.map((step) => [...new Set(step.map(({ line }) => line))]),
      rightNumbers: learner.audit
        ? undefined
        : right.hasRegions
        ? phrase("the region", "영역 번호")
        : phrase("the distance", "거리"),
      numbers: right.hasRegions
        ? phrase("which of its searches entered the cell", "그 칸에 들어간 탐색의 번호")
        : pass[0]?.level === undefined
        ? phrase("the order in which it marked the cells", "칸에 방문 표시를 한 순서")
        : phrase("the moves in which it first got there", "그 칸에 처음 닿기까지의 이동 횟수"),
      parting: departure && isInside(grid, departure.cell)
        ? { ...departure, step: partsAt! < 0 ? steps.length : partsAt!, cell: indexOf(grid, departure.cell) }
        : undefined,
    },
  };
}

/** A cell that is entered again keeps its number. */
function withFirstLabels(waves: readonly Wave[]): Wave[] {
  const labels = labelsIn(waves);
  return relabelled(waves, (cell) => labels.get(cell)!);
}
