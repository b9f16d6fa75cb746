/** Facts about where a program's real search first leaves the right one. */
import { type Cell, cellAt, indexOf, isInside, manhattan, offsetBetween } from "../../grid/grid.ts";
import { counted } from "../../grid/words.ts";
import { nameCell } from "../../story/story.ts";
import { direction, joinedBy, phrase } from "../../text/phrase.ts";
import { GOAL_TEST } from "../clues.ts";
import { isWrong } from "../habit.ts";
import { trailTo } from "../stops.ts";
import type { TestPlan } from "../test_plan.ts";
import { testThatStopped } from "./blame.ts";
import type { Fact } from "./facts.ts";
import { firstPass, isMove, labelsIn, relabelled, type Sample } from "./fitting.ts";
import { isWhole, lastPrint } from "./trace.ts";
import type { Reading, Visit } from "./visits.ts";

export interface Searched extends Sample {
  readonly visits: readonly Visit[];
}

/** A fact about one cell, which the right search or the program's gets to after so many moves. */
export interface Departure extends Fact {
  readonly cell: Cell;
  readonly level?: number;
  readonly earlier?: readonly Cell[];
}

interface Miss {
  readonly from: Visit;
  readonly to: Cell;
}

/**
 * Programs differ in ways that do no harm, as when one never queues its goal. So whatever also shows on the cases that
 * it gets right is no fault, and then its search cannot be compared with ours.
 */
export function isComparable(plan: TestPlan, others: readonly Searched[]): boolean {
  const passed = others.filter((each) => !isWrong(each));
  if (plan.learner.audit) {
    return others.every(({ visits }) => visits.every(({ search }) => search === visits[0].search));
  }
  // There is only one way to fill each region once.
  const isPlain = others.every(({ right }) => right.hasRegions && right.isOnlyPass);
  return (passed.length > 0 || isPlain) && passed.every((each) => !missInPass(plan, each));
}

/** The start is off in the same way on every case: by a row and a column, or with the two swapped. */
export function wrongStart(failed: Searched, others: readonly Searched[]): Departure | undefined {
  const startsOf = ({ puzzle, right, visits: [own] }: Searched): Cell[] =>
    own && right.start !== undefined ? [own, cellAt(puzzle.grid, right.start)] : [];
  const [own, right] = startsOf(failed);
  if (!own || manhattan(own, right) === 0) return undefined;
  const isAlways = (slip: (right: Cell) => Cell): boolean =>
    [failed, ...others].map(startsOf).every(([own, right]) => own && manhattan(own, slip(right)) === 0);
  const fix = [1, -1].some((by) => isAlways(({ row, col }) => ({ row: row + by, col: col + by })))
    ? phrase(
      "Check whether the input and your arrays count from 0 or from 1, and shift the start to match.",
      "입력과 배열이 각각 0부터 세는지 1부터 세는지 확인하고 시작 칸도 거기에 맞추세요.",
    )
    : isAlways(({ row, col }) => ({ row: col, col: row }))
    ? phrase("Its row and its column are swapped.", "행과 열이 뒤바뀌었습니다.")
    : undefined;
  const { line } = failed.visits[0];
  const [begun, due] = [own, right].map((cell) => nameCell(failed.puzzle.grid, cell));
  const says = phrase(
    `Line ${line} begins the search at ${begun}, but it should begin at ${due}.`,
    `${line}번 줄은 ${begun} 칸에서 탐색을 시작하지만 ${due} 칸에서 시작해야 합니다.`,
  );
  return fix && { id: "wrong-start", line, says, fix, cell: own, level: 0 };
}

export function departureIn(plan: TestPlan, failed: Searched, others: readonly Searched[]): Departure | undefined {
  const { puzzle, visits, reply, expected, trace } = failed;
  const missed = (miss: Miss | undefined): Departure | undefined => miss && neverEnters(miss, failed, others);
  const { audit } = plan.learner;
  if (!audit) return missed(missInPass(plan, failed));
  const isKnown = ({ row, col, level }: Visit): boolean => Number.isInteger(row + col + level!);
  if (![failed, ...others].every(({ visits }) => visits.every(isKnown))) return undefined;

  const { illegal, furthest } = audit(puzzle, visits);
  const isTooLow = typeof reply === "number" && reply > 0 && (expected === -1 || reply < Number(expected));
  if (illegal && isTooLow) {
    const { visit, why } = illegal;
    const [from, to] = [visit.parent!, visit].map((cell) => nameCell(puzzle.grid, cell));
    return {
      id: "wrong-move",
      line: visit.line,
      says: phrase(
        `Line ${visit.line} goes from ${from} to ${to}, but ${why.en}.`,
        `${visit.line}번 줄은 ${from}에서 ${to} 칸으로 가지만, ${why.ko}.`,
      ),
      fix: phrase(
        "Check the tests before that line, and the values that it queues.",
        "그 줄 앞의 조건들과 큐에 넣는 값을 확인하세요.",
      ),
      cell: visit,
      level: visit.level,
    };
  }
  if (!furthest || isTooLow && furthest.rest.length > 0) return undefined;
  const { visit, rest: [next] } = furthest;
  if (!next) return typeof reply === "number" && visit.parent ? wrongAnswer(visit, failed) : undefined;
  // Some never queue the goal, and some make two moves as one.
  const skipsGoal = furthest.rest.length === 1 &&
    !others.some((each) => audit(each.puzzle, each.visits).furthest?.rest.length === 0);
  if (skipsGoal || others.some((each) => audit(each.puzzle, each.visits).illegal?.isUnknownMove)) return undefined;
  // The last turn of a search that found a route may have been cut short.
  const hasHadTurn = visit.turn && (visit !== lastTurnOf(visits) || (reply === -1 && isWhole(trace)));
  return missed(hasHadTurn ? { from: visit, to: next } : undefined);
}

function lastTurnOf(visits: readonly Visit[]): Visit | undefined {
  return visits.findLast(({ turn }) => turn);
}

/** The first move that the right search makes, from a cell that has had its turn, to one that the program lacks. */
function missInPass({ moves }: TestPlan, { puzzle: { grid }, right, visits, trace }: Searched): Miss | undefined {
  const labels = labelsIn(right.waves);
  const pass = firstPass(visits, right);
  const searchOf = new Map(pass.toReversed().map((visit) => [indexOf(grid, visit), visit.search]));
  const last = lastTurnOf(pass);
  const isOver = isWhole(trace) || pass.length < visits.length;
  for (const from of pass.filter((visit) => isInside(grid, visit))) {
    // Only the filling of a region is sure to go on to its end.
    if (!(right.hasRegions && isOver) && (!from.turn || from === last)) continue;
    const label = labels.get(indexOf(grid, from)) ?? (from.level === 0 ? 0 : NaN);
    for (const [down, across] of moves) {
      const to = { row: from.row + down, col: from.col + across };
      const isDue = isInside(grid, to) && labels.get(indexOf(grid, to)) === label + Number(!right.hasRegions);
      if (isDue && (searchOf.get(indexOf(grid, to)) ?? Infinity) > from.search) return { from, to };
    }
  }
}

function neverEnters({ from, to }: Miss, failed: Searched, others: readonly Searched[]): Departure {
  const offset = offsetBetween(from, to);
  const tileAt = ({ puzzle: { grid } }: Searched, cell: Cell): number => grid.cells[indexOf(grid, cell)];
  const made = [failed, ...others].flatMap((each) =>
    each.visits.filter((visit) => visit.parent && isMove([offset], visit.parent, visit))
      .map((visit) => ({ visit, isAlike: tileAt(each, visit) === tileAt(failed, to) }))
  );
  const alike = made.filter(({ isAlike }) => isAlike);
  const examples = (alike.length > 0 ? alike : made).map(({ visit }) => visit);
  const test = from.turn && testThatStopped(from.turn, examples.map(({ lead }) => lead!));
  const entering = failed.trace.sites.find(({ isInner }) => isInner);
  const { line } = test ?? examples[0] ?? entering ?? from;

  const [here, there] = [from, to].map((cell) => nameCell(failed.puzzle.grid, cell));
  const way = direction(offset);
  const other = failed.visits.find((visit) => manhattan(visit, to) === 0);
  const { events } = failed.trace;
  const [entry, turn] = [other?.lead?.at(-1), from.turn?.[0]].map((event) => event && events.indexOf(event));
  const earlier = other?.search === from.search && entry! < turn! ? other : undefined;
  const otherwise = other && other.search > from.search
    ? phrase("in a later search", "나중에 새로 시작한 탐색에서야")
    : phrase("another way", "다른 길로만");
  const elsewhere = earlier
    ? phrase(
      `It has already been to ${there} by another way, in ${counted(earlier.level!, "move")}, ` +
        `and does not go there again from ${here} as the right search does.`,
      `${there} 칸에 다른 길로 ${earlier.level}번 만에 이미 다녀갔고, 올바른 탐색과 달리 ${here}에서는 그 칸에 들어가지 않습니다.`,
    )
    : phrase(
      `Its search does not go ${way.en} from ${here} to ${there}, as the right one does, and gets there only ${otherwise.en}.`,
      `올바른 탐색은 ${here}에서 ${way.ko} 가서 ${there} 칸에 들어가지만, 내 코드는 ${otherwise.ko} 그 칸에 닿습니다.`,
    );
  const says = other ? elsewhere : phrase(
    `Its search reaches ${here} but never ${there}, which is one move away (${way.en}).`,
    `탐색이 ${here}에는 닿지만, 거기서 ${way.ko} 가면 되는 ${there} 칸에는 끝내 들어가지 않습니다.`,
  );
  const stopped = phrase(`The test on line ${line} stops that move.`, `${line}번 줄의 조건이 그 이동을 막습니다.`);
  const fix = test
    ? phrase("Work that test out by hand for these two cells.", "이 두 칸에 대해 그 조건을 직접 따져 보세요.")
    : phrase(
      "Check the table of moves, and each test that a move must pass.",
      "이동 표와, 이동할 때 거치는 조건들을 확인하세요.",
    );
  const level = from.level === undefined ? undefined : from.level + 1;
  return {
    id: "never-enters",
    line,
    says: test ? joinedBy(" ", [says, stopped]) : says,
    fix,
    cell: to,
    level,
    earlier: earlier && trailTo(earlier),
    isExact: !!test,
    isVague: true,
  };
}

function wrongAnswer(goal: Visit, { trace, reply, expected }: Searched): Departure | undefined {
  const found = phrase(
    `Its search does reach the goal by a shortest route, of ${counted(goal.level!, "move")}`,
    `탐색은 ${goal.level}번 이동하는 최단 경로로 도착점에 닿습니다`,
  );
  const at = { cell: goal, level: goal.level };
  const test = goal.turn?.find(({ site }) => GOAL_TEST.test(`if ${site.name}`));
  if (reply === -1 && test) {
    const { line } = test.site;
    const says = phrase(
      `${found.en}, but the test on line ${line} does not stop there.`,
      `${found.ko}. 하지만 ${line}번 줄의 조건이 거기서 멈추지 않습니다.`,
    );
    const fix = phrase("The goal is the last row's last column.", "도착점은 마지막 행의 마지막 열입니다.");
    return test.values[0] === 0 ? { id: "misses-goal", line, says, fix, ...at } : undefined;
  }
  const line = lastPrint(trace)?.line;
  const says = phrase(
    `${found.en}, but line ${line} answers ${reply}, not ${expected}.`,
    `${found.ko}. 하지만 ${line}번 줄은 ${expected} 대신 ${reply} 값을 답으로 냅니다.`,
  );
  const fix = phrase(
    "Check how it counts its moves, and how it takes the answer at the goal.",
    "이동 횟수를 세는 방법과 도착점에서 답을 가져오는 방법을 확인하세요.",
  );
  return line ? { id: "wrong-answer", line, says, fix, isExact: false, isVague: true, ...at } : undefined;
}

/** For a stack or a recursion, where the right search numbers each cell by its distance. */
export function deepBeforeWide(
  { moves }: TestPlan,
  { puzzle: { grid }, right, visits, trace }: Searched,
  { method }: Reading,
): Departure | undefined {
  const recursion = trace.events.find(({ site }) => site.kind === "call" && site.isInner)?.site;
  // With plain steps, a recursion comes from the last neighbour that it marked.
  const isRecursive = method === "marks" && recursion && moves.length === 4;
  if (right.hasRegions || (method !== "stack" && !isRecursive)) return undefined;
  const distances = labelsIn(relabelled(right.waves, (_, at) => at + 1));
  const depths = new Map<Visit, number>();
  for (const visit of firstPass(visits, right)) {
    const parent = [...depths.keys()].findLast((each) => isMove(moves, each, visit));
    const depth = visit.level ?? (parent ? depths.get(parent)! + 1 : 0);
    const distance = distances.get(indexOf(grid, visit)) ?? Infinity;
    const isFirst = !depths.keys().some((each) => manhattan(each, visit) === 0);
    depths.set(visit, depth);
    if (depth <= distance || !isFirst || visits[0].row * grid.width + visits[0].col !== right.start) continue;
    const line = isRecursive ? recursion.line : visit.line;
    const name = nameCell(grid, visit);
    return {
      id: "depth-first",
      line,
      says: phrase(
        `Line ${line} searches depth first (DFS), and first reaches ${name} after ${depth} moves, where ${distance} will do.`,
        `${line}번 줄은 깊이 우선으로 들어가서, ${distance}번이면 닿는 ${name} 칸에 ${depth}번 만에야 처음 닿습니다.`,
      ),
      fix: phrase(
        "Search with a queue, and always take its oldest cell.",
        "큐로 탐색하고, 언제나 가장 먼저 넣은 칸부터 꺼내세요.",
      ),
      cell: visit,
    };
  }
}
