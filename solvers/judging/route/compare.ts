/** Where a program's route leaves the right ones. */
import { type Cell, indexOf, manhattan } from "../../grid/grid.ts";
import { shortestRoute } from "../../search/library.ts";
import { nameCell } from "../../story/story.ts";
import { phrase } from "../../text/phrase.ts";
import type { Comparison } from "../habit.ts";
import { difference, partingAt } from "../stops.ts";
import type { Search, State } from "./imitate.ts";
import type { RouteQuery } from "./terms.ts";

/** The right route is the one that stays with the program's longest. Without a search, there is only the right one. */
export function compareRoutes(query: RouteQuery, search: Search | undefined): Comparison {
  const { grid, moves, budget } = query;
  const best: Cell[] | null = shortestRoute(query);
  if (!search) {
    return {
      right: best ?? [],
      likely: [],
      parting: phrase("It searches another grid than this.", "이 격자와 다른 격자를 탐색합니다."),
    };
  }

  /** The rest of a right route, if one passes through the state. */
  function restFrom(state: State): Cell[] | undefined {
    const { row, col, used, made } = state;
    const isOnGround = col < grid.width && grid.cells[indexOf(grid, state)] === 0;
    const isHonest = trailOf(state).every(({ parent, ...to }) => {
      return moves.some(({ by }) => parent!.row + by[0] === to.row && parent!.col + by[1] === to.col);
    });
    const rest = isOnGround && isHonest && used <= budget &&
      shortestRoute({ ...query, budget: budget - used, start: { row, col } });
    return rest && made + rest.length === best?.length ? rest : undefined;
  }

  // With no route of its own, it is followed as far as it gets along the right one.
  const isOnBest = (state: State): boolean =>
    state.made === 0 || (best?.[state.made - 1] !== undefined && manhattan(best[state.made - 1], state) === 0);
  const end = search.arrival ?? search.states.findLast((state) => isOnBest(state) && restFrom(state)) ??
    search.states[0];
  const likely = trailOf(end);
  const astray = likely.findIndex((state) => !restFrom(state));
  const shared = astray < 0 ? likely : likely.slice(0, astray);
  const right = [...shared, ...restFrom(shared.at(-1) ?? search.states[0]) ?? []];
  const number = shared.length + 1;
  const [ours, theirs] = [right, likely].map((route) => route[number - 1] && nameCell(route[number - 1]));
  if (!ours && !theirs) return { right };
  if (!ours) {
    return {
      right,
      likely,
      parting: phrase(
        "No route keeps to the rules, so this one breaks them.",
        "규칙을 지키는 경로는 없으므로 이 경로는 규칙을 어깁니다.",
      ),
    };
  }
  const arrivesOtherwise = !theirs &&
    search.states.some((state) => state.made <= number && manhattan(state, right[number - 1]) === 0);
  const how = arrivesOtherwise
    ? phrase(
      `it reaches ${ours} only by another way, which does not lead to the goal`,
      `${ours} 칸에 다른 길로만 닿고, 그 길로는 도착하지 못합니다`,
    )
    : difference(ours, theirs);
  return { right, likely, parting: partingAt(phrase("move", "이동"), number, how) };
}

/** The states that lead to one, without the start. */
function trailOf(end: State): State[] {
  const trail = [];
  for (let state = end; state.parent; state = state.parent) trail.push(state);
  return trail.reverse();
}
