/** What the engine can say about a checked query. Problems and the library both call these. */
import { offsetBetween } from "../grid/grid.ts";
import { movesAlong, type RouteMove } from "../grid/moves.ts";
import { Board } from "./board.ts";
import { type Meter, UNMETERED } from "./meter.ts";
import { PricedPass, prohibitive } from "./priced_pass.ts";
import { Route } from "./route.ts";
import { search } from "./search.ts";
import { type CheckedQuery, type Found, toTrip } from "./trip.ts";

export function countMoves(query: CheckedQuery, meter: Meter): number {
  return search(toTrip(query, meter))?.moves ?? -1;
}

/** Any shortest route. */
export function findRoute(query: CheckedQuery, meter: Meter): Route | null {
  const trip = toTrip(query, meter, true);
  const found = search(trip);
  return found && new Route(trip, found);
}

/** Of the shortest routes that spend least, one along the straight line between the ends if there is one. */
export function findStraightestRoute(query: CheckedQuery): RouteMove[] | null {
  const route = findLeastSpendingRoute(query, UNMETERED);
  if (!route) return null;
  const moves = movesAlong(query.moves, offsetBetween(query.start, query.goal));
  const trip = { ...toTrip({ ...query, moves, budget: route.spent }, UNMETERED, true), limit: route.length };
  const straight = search(trip);
  return (straight ? new Route(trip, straight) : route).toMoves();
}

/** The shortest route that spends least: the least budget with the same answer is found by bisection. */
export function findLeastSpendingRoute(query: CheckedQuery, meter: Meter): Route | null {
  const trip = toTrip(query, meter, true);
  let best = search(trip);
  if (!best) return null;
  // Spending 1 less nearly always costs moves, so that is tried first.
  for (let tooLittle = -1, budget = best.spent - 1; !best.spendsLeast && budget > tooLittle;) {
    const rival: Found | null = search({ ...trip, budget, limit: best.moves });
    if (rival) best = rival;
    else tooLittle = budget;
    budget = (tooLittle + best.spent) >> 1;
  }
  return new Route(trip, best);
}

export function findLeastBudget(query: Omit<CheckedQuery, "budget">): number | null {
  const board = new Board(query.grid, toTrip({ ...query, budget: Infinity }, UNMETERED).rules);
  const pass = new PricedPass(board, board.links, board.place(query.start), UNMETERED);
  const goal = board.place(query.goal);
  return pass.run(prohibitive(board), goal) === Infinity ? null : pass.spent[pass.bandOf[goal]];
}
