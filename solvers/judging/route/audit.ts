/** Holds a program's real search to a route problem's rules. */
import { type Cell, copyOf, indexOf, isInside, manhattan, offsetBetween } from "../../grid/grid.ts";
import type { Move } from "../../grid/moves.ts";
import { shortestRoute } from "../../search/library.ts";
import { direction, type Phrase, phrase, withParticle } from "../../text/phrase.ts";
import type { Audit } from "../habit.ts";
import type { Visit } from "../seen/visits.ts";
import type { RouteQuery } from "./terms.ts";

/** A route so far: what it has spent, or else the first move in it that is not allowed. */
type Standing = { readonly used: number } | Required<Audit>["illegal"];

export function auditRoute(query: RouteQuery, spending: Phrase, visits: readonly Visit[]): Audit {
  const { grid, moves, budget } = query;
  const standings = new Map<Visit, Standing>();
  for (const visit of visits) {
    const before = standings.get(visit.parent!) ?? { used: 0 };
    standings.set(visit, visit.parent && "used" in before ? after(before.used, visit) : before);
  }

  /** Of two moves that make the same step, it is taken to have made the free one. */
  function after(used: number, visit: Visit): Standing {
    const from = visit.parent!;
    const refused = (en: string, ko: string): Standing => ({ visit, why: phrase(en, ko) });
    if (!isInside(grid, visit)) return refused("that is outside the grid", "그곳은 격자 밖입니다");
    const offset = offsetBetween(from, visit);
    const alike = moves.filter(({ by }) => `${by}` === `${offset}`);
    const { en, ko } = direction(offset);
    if (alike.length === 0) {
      return { ...refused(`no move goes ${en}`, `${ko} 가는 이동은 없습니다`), isUnknownMove: true };
    }
    const valueAt = ({ row, col }: Cell, [down, right] = [0, 0] as Move["by"]): number =>
      grid.cells[indexOf(grid, { row: row + down, col: col + right })];
    const open = alike.filter(({ onto, via = [] }) =>
      valueAt(visit) === Number(onto === "wall") && via.every((passed) => valueAt(from, passed) === 0)
    );
    if (open.length === 0) return refused("that way is blocked", "그 길은 막혀 있습니다");
    if (open.some(({ spends }) => !spends)) return { used };
    return used < budget ? { used: used + 1 } : refused(
      `that route has no ${spending.en} left`,
      `그 경로에는 남은 ${withParticle(spending.ko, "가")} 없습니다`,
    );
  }

  function restFrom(visit: Visit): Cell[] | null {
    const standing = standings.get(visit)!;
    if (!("used" in standing)) return null;
    // It may stand in a wall that it has broken.
    const opened = copyOf(grid);
    opened.cells[indexOf(grid, visit)] = 0;
    return shortestRoute({ grid: opened, moves, budget: budget - standing.used, start: visit });
  }

  const goal = { row: grid.height - 1, col: grid.width - 1 };
  const arrival = visits.find((visit) => manhattan(visit, goal) === 0);
  // Some programs queue anything, and test it when it leaves the queue. So a move counts once it leads somewhere.
  const [illegal] = [...arrival ? [arrival] : [], ...visits.flatMap(({ parent }) => parent ?? [])]
    .map((visit) => standings.get(visit)!).filter((standing) => "why" in standing);
  const least = shortestRoute(query)?.length;
  if (least === undefined) return { illegal };
  const furthest = visits.filter(({ level }) => level! <= least).sort((a, b) => b.level! - a.level!)
    .find((visit) => restFrom(visit)?.length === least - visit.level!);
  return { illegal, furthest: furthest && { visit: furthest, rest: restFrom(furthest)! } };
}
