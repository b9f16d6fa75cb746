/** Holds a program's real search to a route problem's rules. */
import { type Cell, copyOf, type Grid, indexOf, isInside, manhattan, offsetBetween } from "../../grid/grid.ts";
import type { Move } from "../../grid/moves.ts";
import { shortestRoute } from "../../search/library.ts";
import { direction, type Phrase, phrase, withParticle } from "../../text/phrase.ts";
import type { Audit } from "../habit.ts";
import type { Visit } from "../seen/visits.ts";
import type { RouteQuery } from "./terms.ts";

/** A route so far: what it has spent, or else the first move in it that is not allowed. */
type Progress = { readonly used: number } | Required<Audit>["illegal"];

export function auditRoute(query: RouteQuery, spending: Phrase, visits: readonly Visit[]): Audit {
  const { grid, moves, budget } = query;
  const progressAt = new Map<Visit, Progress>();
  for (const visit of visits) {
    const before = progressAt.get(visit.parent!) ?? { used: 0 };
    progressAt.set(visit, visit.parent && "used" in before ? after(before.used, visit) : before);
  }

  /** Of two moves that make the same step, it is taken to have made the free one. */
  function after(used: number, visit: Visit): Progress {
    const from = visit.parent!;
    const refused = (en: string, ko: string): Progress => ({ visit, why: phrase(en, ko) });
    if (!isInside(grid, visit)) return refused("that is outside the grid", "그곳은 격자 밖입니다");
    const offset = offsetBetween(from, visit);
    const { en, ko } = direction(offset);
    if (!moves.some(({ by }) => `${by}` === `${offset}`)) {
      return { ...refused(`no move goes ${en}`, `${ko} 가는 이동은 없습니다`), isUnknownMove: true };
    }
    const open = movesBetween(grid, moves, from, visit);
    if (open.length === 0) return refused("that way is blocked", "그 길은 막혀 있습니다");
    if (open.some(({ spends }) => !spends)) return { used };
    return used < budget ? { used: used + 1 } : refused(
      `that route has no ${spending.en} left`,
      `그 경로에는 남은 ${withParticle(spending.ko, "가")} 없습니다`,
    );
  }

  function restFrom(visit: Visit): Cell[] | null {
    const progress = progressAt.get(visit)!;
    return "used" in progress ? routeOnFrom(query, visit, progress.used) : null;
  }

  const goal = { row: grid.height - 1, col: grid.width - 1 };
  const arrival = visits.find((visit) => manhattan(visit, goal) === 0);
  // Some programs queue anything, and test it when it leaves the queue. So a move counts once it leads somewhere.
  const [illegal] = [...arrival ? [arrival] : [], ...visits.flatMap(({ parent }) => parent ?? [])]
    .map((visit) => progressAt.get(visit)!).filter((progress) => "why" in progress);
  const least = shortestRoute(query)?.length;
  if (least === undefined) return { illegal };
  const furthest = visits.filter(({ level }) => level! <= least).sort((a, b) => b.level! - a.level!)
    .find((visit) => restFrom(visit)?.length === least - visit.level!);
  return { illegal, furthest: furthest && { visit: furthest, rest: restFrom(furthest)! } };
}

/** The moves that the rules allow from one cell of the grid to another, whatever they spend. */
export function movesBetween(grid: Grid, moves: readonly Move[], from: Cell, to: Cell): Move[] {
  const valueAt = (cell: Cell): number => grid.cells[indexOf(grid, cell)];
  return moves.filter(({ by, onto, via = [] }) =>
    `${by}` === `${offsetBetween(from, to)}` && valueAt(to) === Number(onto === "wall") &&
    via.every(([down, right]) => valueAt({ row: from.row + down, col: from.col + right }) === 0)
  );
}

/** A shortest way to the goal from a cell, which may be a wall that has been broken. */
export function routeOnFrom({ grid, moves, budget }: RouteQuery, { row, col }: Cell, used: number): Cell[] | null {
  const opened = copyOf(grid);
  opened.cells[indexOf(grid, { row, col })] = 0;
  return shortestRoute({ grid: opened, moves, budget: budget - used, start: { row, col } });
}
