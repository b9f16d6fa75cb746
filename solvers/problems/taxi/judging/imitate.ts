/** The textbook taxi, with a switch for each habit. */
import { cellAt, manhattan } from "../../../grid/grid.ts";
import type { Move } from "../../../grid/moves.ts";
import { flood, type FloodTraits } from "../../../judging/flood.ts";
import type { Imitation } from "../../../judging/habit.ts";
import { type TieTraits, topmostThenLeftmost } from "../../../judging/ties.ts";
import type { Ride, Taxi } from "../format.ts";

export interface TaxiTraits extends TieTraits, FloodTraits {
  /** 1 if the first passenger in the input wins a tie, and -1 if the last does. */
  readonly byNumber?: number;
  /** Whether destinations share one grid with the pickups, or only with each other. */
  readonly board?: "with-pickups" | "destinations";
  readonly missesHere?: boolean;
  readonly tank?: "empty-fails" | "checked-after-refund";
  /** Which unreachable cells it takes to be near, and how near. */
  readonly free?: { readonly pickups: boolean; readonly destinations: boolean; readonly distance: number };
  readonly leavesStranded?: boolean;
  readonly refund?: (fetch: number, carry: number) => number;
  readonly isStraight?: boolean;
}

/** `steps` are in the order that they are tried. */
export function driveWith(puzzle: Taxi, steps: readonly Move[], traits: TaxiTraits): Imitation & { pickups: number[] } {
  const { grid } = puzzle;
  const { byNumber, free, tank, prefers = topmostThenLeftmost, refund = (_, carry) => 2 * carry } = traits;
  const { waiting, lost } = readRides(puzzle.rides, traits.board);
  const pickups: number[] = [];
  let { fuel, start: taxi } = puzzle;
  let hangsOnOrder = false;
  const end = (reply: number): Imitation & { pickups: number[] } => ({ reply, hangsOnOrder, pickups });
  const search = (from: number): ReturnType<typeof flood> =>
    flood(grid, [from], steps, traits, (cell) => grid.cells[cell] === 0);

  for (let ride = 0; ride < puzzle.rides.length; ride++) {
    const { found, distances } = search(taxi);
    const farTo = (cell: number): number => {
      if (distances[cell] < 0) return free!.distance;
      return traits.isStraight ? manhattan(cellAt(grid, taxi), cellAt(grid, cell)) : distances[cell];
    };
    const stranded = free?.pickups ? [...waiting.keys()].filter((cell) => distances[cell] < 0) : [];
    const candidates = [
      ...found.filter((cell) => waiting.has(cell) && !(traits.missesHere && cell === taxi)),
      ...stranded,
    ];
    if (candidates.length === 0) return end(traits.leavesStranded ? fuel : -1);
    const fetch = Math.min(...candidates.map(farTo));
    const tied = candidates.filter((cell) => farTo(cell) === fetch);
    if (traits.isTieOpen && tied.length > 1) hangsOnOrder = true;
    const from = tied.reduce((best, cell) => {
      const wins = byNumber
        ? byNumber * (waiting.get(cell)! - waiting.get(best)!) < 0
        : prefers(cellAt(grid, cell), cellAt(grid, best));
      return wins ? cell : best;
    });
    const passenger = waiting.get(from)!;
    waiting.delete(from);
    pickups.push(from);
    taxi = puzzle.rides[passenger].to;
    const way = lost.has(passenger) ? -1 : search(from).distances[taxi];
    if (way < 0 && !free?.destinations) return end(-1);
    const carry = way < 0 ? free!.distance : way;
    fuel -= fetch + carry;
    if (tank !== "checked-after-refund" && fuel < (tank ? 1 : 0)) return end(-1);
    fuel += refund(fetch, carry);
    if (fuel < 0) return end(-1);
  }
  return end(fuel);
}

/** Who waits on each cell, and whose destination has been overwritten. */
function readRides(
  rides: readonly Ride[],
  board: TaxiTraits["board"],
): { waiting: Map<number, number>; lost: Set<number> } {
  const waiting = new Map<number, number>();
  const lost = new Set<number>();
  for (const [passenger, { from, to }] of rides.entries()) {
    waiting.set(from, passenger);
    if (board === "with-pickups") waiting.delete(to);
    const overwrites = (later: Ride): boolean => later.to === to || (board === "with-pickups" && later.from === to);
    if (board && rides.slice(passenger + 1).some(overwrites)) lost.add(passenger);
  }
  return { waiting, lost };
}
