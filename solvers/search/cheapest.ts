/** Follows a priced pass back from the goal. O(the route's length). */
import type { PricedPass } from "./priced_pass.ts";

/**
 * The ids of the rules of a cheapest route to `goal`, within a budget that its least spending must allow. Cheapest
 * routes differ in how much they spend, and the more, the fewer their moves. So this one spends wherever it can
 * still afford the rest of the way.
 */
export function traceCheapest(pass: PricedPass, goal: number, budget: number): Int32Array {
  const { board, from, bandOf, costs, spent, weights: { free, spending } } = pass;
  const { links } = board;
  const offsets = Int32Array.from(links, ({ offset }) => offset);
  const freeLinks = links.filter(({ spend }) => spend === 0).length;
  // The route that spends least is the longest.
  const route = new Int32Array((costs[bandOf[goal]] - (spending - free) * spent[bandOf[goal]]) / free);
  let first = route.length;
  for (let cell = goal, left = budget; cell !== from;) {
    const cost = costs[bandOf[cell]];
    let index = left > 0 ? links.length : freeLinks;
    // Links come with the free ones first, so this tries them last.
    while (true) {
      const band = bandOf[cell - offsets[--index]];
      if (band === 0) continue;
      const spend = index < freeLinks ? 0 : 1;
      if (costs[band] + (spend === 0 ? free : spending) !== cost || spent[band] + spend > left) continue;
      if (board.admits(links[index], cell - offsets[index])) break;
    }
    route[--first] = index;
    cell -= offsets[index];
    left -= links[index].spend;
  }
  return route.subarray(first);
}
