/**
 * A search from each end, for even moves. It visits half the cells on open ground, and few if an end is shut in.
 *
 * Say that one has taken every key under a, and the other under b. Along any route, the first cell that costs a or more
 * has been settled from the start. If the route costs under a + b, it has been settled from the goal too. So the best
 * cell that both have settled is on a cheapest route, once it costs no more than a + b.
 */
import type { EvenSearch } from "./even_search.ts";
import type { SearchState } from "./search_state.ts";

/** Both have begun. The forward one is left with the cell where they meet as its goal. */
export function meet(forward: EvenSearch, backward: EvenSearch, limit: number): void {
  const { search } = forward;
  let least = Infinity;
  let hasEnded = false;
  while (!hasEnded && forward.paid + backward.paid < Math.min(least, limit + 1)) {
    // The forward one goes first, since the other never comes to a start that is a wall.
    const side = search.count <= backward.search.count ? forward : backward;
    const other = side === forward ? backward.search : search;
    const known = side.search.count;
    side.advance();
    const place = bestShared(side.search, known, other, least);
    if (place >= 0) {
      least = search.totalAt(place) + backward.search.totalAt(place);
      search.goal = place;
    }
    hasEnded = side.isOver;
    search.hasPassedLimit ||= side.search.hasPassedLimit;
  }
  if (least <= limit) return;
  search.hasPassedLimit ||= !hasEnded || least < Infinity;
  search.goal = -1;
}

/** Of the cells that one has visited from `first` on, the best that the other has settled too, if it beats `least`. */
function bestShared(search: SearchState, first: number, other: SearchState, least: number): number {
  const { visited, count } = search;
  const { words } = other;
  let best = -1;
  for (let at = first; at < count; at++) {
    const place = visited[at];
    if (words[place] >= 0) continue;
    const here = search.totalAt(place);
    const there = other.totalAt(place);
    if (here < 0 || there < 0 || here + there >= least) continue;
    least = here + there;
    best = place;
  }
  return best;
}
