/** The taxi's day: one search for the nearest passenger, and one for the way to their destination. O(cells × M). */
import type { Meter } from "../../search/meter.ts";
import { type Nearest, NearestSearch } from "../../search/nearest.ts";
import type { Taxi } from "./format.ts";

export interface Leg {
  /** Whether it carries the passenger, or fetches them. */
  readonly isCarrying: boolean;
  /** Counted from 0. Undefined if no passenger can be reached. */
  readonly passenger: number | undefined;
  readonly found: Nearest | undefined;
  /** After the leg and any refund, or -1 if the day fails here. */
  readonly fuel: number;
}

export function solveTaxi(puzzle: Taxi, meter: Meter): number {
  let { fuel } = puzzle;
  for (const leg of legsOf(puzzle, new NearestSearch(puzzle.grid), meter)) ({ fuel } = leg);
  return fuel;
}

/** When a leg is yielded, `search` still holds its search. */
export function* legsOf({ grid, fuel, start, rides }: Taxi, search: NearestSearch, meter: Meter): Generator<Leg> {
  /** One more than the passenger who waits on each cell. */
  const waiting = new Int32Array(grid.cells.length);
  for (const [passenger, { from }] of rides.entries()) waiting[from] = passenger + 1;
  let taxi = start;
  let passenger: number | undefined;
  for (let leg = 0; leg < 2 * rides.length && fuel >= 0; leg++) {
    const isCarrying = leg % 2 === 1;
    const destination = isCarrying ? rides[passenger!].to : -1;
    const found = search.find(taxi, 0, (cell) => isCarrying ? cell === destination : waiting[cell] > 0);
    meter(search.count);
    taxi = found?.tied[0] ?? taxi;
    if (!isCarrying) {
      passenger = found && waiting[taxi] - 1;
      waiting[taxi] = 0;
    }
    if (!found || found.distance > fuel) fuel = -1;
    else fuel += isCarrying ? found.distance : -found.distance;
    yield { isCarrying, passenger, found, fuel };
  }
}
