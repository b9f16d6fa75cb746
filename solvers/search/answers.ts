/** What the engine can say about a checked query. Problems and the library both call these. */
import type { Cell } from "../grid/grid.ts";
import type { Move } from "../grid/moves.ts";
import type { Board } from "./board.ts";
import { type Meter, UNMETERED } from "./meter.ts";
import { PricedPass, prohibitive } from "./priced_pass.ts";
import { type Found, search } from "./search.ts";
import { type CheckedQuery, toTrip } from "./trip.ts";

/** One move of a route, and the cell where it lands. */
export interface RouteMove extends Cell {
  /** The move's name. */
  readonly move: string;
}

const HISTORY = 1 << 23;

export function countMoves(query: CheckedQuery, meter: Meter): number {
  return search(toTrip(query, meter))?.moves ?? -1;
}

/** Any shortest route, with each move written by `write`. */
export function findRoute<Step>(
  query: CheckedQuery,
  meter: Meter,
  write: (to: Cell, move: Move) => Step,
): Step[] | null {
  const trip = toTrip(query, meter);
  const cells = search(trip, { history: HISTORY })?.cells();
  return cells ? writeRoute(trip.board, cells, write) : null;
}

/** The shortest route that spends least: the least budget with the same answer is found by bisection. */
export function findThriftyRoute(query: CheckedQuery, meter: Meter): RouteMove[] | null {
  const trip = toTrip(query, meter);
  let best = search(trip, { history: HISTORY });
  if (!best) return null;
  let cells = best.cells();
  let enough = spending(trip.board, cells);
  // Spending 1 less nearly always costs moves, so that is tried first.
  for (let tooLittle = -1, budget = enough - 1; !best.isThrifty && budget > tooLittle;) {
    const rival: Found | null = search({ ...trip, budget }, { history: HISTORY, limit: best.moves });
    if (rival) {
      best = rival;
      cells = rival.cells();
      enough = spending(trip.board, cells);
    } else tooLittle = budget;
    budget = (tooLittle + enough) >> 1;
  }
  return writeRoute(trip.board, cells, ({ row, col }, { name }) => ({ row, col, move: name }));
}

export function findLeastBudget(query: Omit<CheckedQuery, "budget">): number | null {
  const trip = toTrip({ ...query, budget: Infinity }, UNMETERED);
  const tariff = prohibitive(trip.board);
  const cost = new PricedPass(trip).run(tariff);
  return cost === Infinity ? null : Math.floor(cost / tariff.spending);
}

function spending(board: Board, cells: Int32Array): number {
  let spent = 0;
  for (let at = 1; at < cells.length; at++) spent += board.ruleBetween(cells[at - 1], cells[at]).spend;
  return spent;
}

function writeRoute<Step>(board: Board, cells: Int32Array, write: (to: Cell, move: Move) => Step): Step[] {
  const steps = new Array<Step>(cells.length - 1);
  for (let at = 1; at < cells.length; at++) {
    steps[at - 1] = write(board.locate(cells[at]), board.ruleBetween(cells[at - 1], cells[at]).move);
  }
  return steps;
}
