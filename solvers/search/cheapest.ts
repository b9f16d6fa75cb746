/**
 * Follows a priced pass back from the goal, within a budget that its least spending must allow. Cheapest routes differ
 * in how much they spend, and the more, the fewer their moves. So this one spends wherever it can still afford the rest
 * of the way. O(the route's length).
 */
import type { PricedPass } from "./priced_pass.ts";

/** The ids of the route's rules. */
export function traceCheapest(pass: PricedPass, goal: number, budget: number): Int32Array {
  const { bandOf, costs, spent, weights: { free, spending } } = pass;
  // The route that spends least is the longest.
  const route = new Int32Array((costs[bandOf[goal]] - (spending - free) * spent[bandOf[goal]]) / free);
  const { moves } = followBack(pass, goal, budget, route);
  return route.subarray(route.length - moves);
}

/** What that route spends. It is known once none of the budget is spare, which is often soon. */
export function spendingOfCheapest(pass: PricedPass, goal: number, budget: number): number {
  return budget - followBack(pass, goal, budget, undefined).spare;
}

/** It writes the moves from the end of `route`. */
function followBack(
  pass: PricedPass,
  goal: number,
  budget: number,
  route: Int32Array | undefined,
): { moves: number; spare: number } {
  const { board, from, bandOf, costs, spent, weights: { free, spending } } = pass;
  const { links } = board;
  const offsets = Int32Array.from(links, ({ offset }) => offset);
  const freeLinks = links.filter(({ spend }) => spend === 0).length;
  let cell = goal;
  let left = budget;
  let moves = 0;
  while (cell !== from && (route || left > spent[bandOf[cell]])) {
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
    moves++;
    if (route) route[route.length - moves] = index;
    cell -= offsets[index];
    left -= links[index].spend;
  }
  return { moves, spare: left - spent[bandOf[cell]] };
}
