/** The taxi's day with no record of it. A BFS of its own is twice as fast as the general one. O(cells × M). */
import type { Meter } from "../../../search/meter.ts";
import type { Puzzle } from "../../../text/format.ts";
import { TAXI_RULES } from "./rules.ts";
import { dayOf } from "./story.ts";

export function fuelLeft(puzzle: Puzzle, meter: Meter): number {
  const { width, cells } = puzzle.grid;
  const { start, rides } = dayOf(puzzle);
  const waiting = new Int32Array(cells.length).fill(-1);
  const destinations = TAXI_RULES.note(rides, waiting);
  const queue = new Int32Array(cells.length);
  /** 1 for a wall, and for the first `count` cells of the queue. */
  const closed = cells.slice();
  let count = 0;
  let taxi = start;

  function enter(cell: number): void {
    if (closed[cell] === 1) return;
    closed[cell] = 1;
    queue[count++] = cell;
  }

  /** Drives to a cell, or with -1 to the nearest passenger. Returns the distance, or Infinity if there is no way. */
  function drive(to: number): number {
    while (count > 0) closed[queue[--count]] = 0;
    enter(taxi);
    for (let head = 0, distance = 0; head < count; distance++) {
      // Cells are numbered row by row, so the least is the topmost and then the leftmost.
      taxi = cells.length;
      const end = count;
      for (let at = head; at < end; at++) {
        if (to < 0 ? waiting[queue[at]] >= 0 : queue[at] === to) taxi = Math.min(taxi, queue[at]);
      }
      if (taxi < cells.length) return distance;
      for (; head < end; head++) {
        const cell = queue[head];
        const col = cell % width;
        if (cell >= width) enter(cell - width);
        if (col > 0) enter(cell - 1);
        if (col + 1 < width) enter(cell + 1);
        if (cell + width < cells.length) enter(cell + width);
      }
    }
    return Infinity;
  }

  let { fuel } = puzzle.numbers;
  for (let served = 0; served < rides.length && fuel >= 0; served++) {
    const fetch = drive(-1);
    if (fetch === Infinity) return -1;
    const passenger = waiting[taxi];
    waiting[taxi] = -1;
    const carry = drive(destinations[passenger]);
    meter(count);
    fuel = TAXI_RULES.refuel(fuel - fetch - carry, carry, fetch);
  }
  return fuel;
}
