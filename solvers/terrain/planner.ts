/**
 * Shortest routes by steps on ground of one cost. A route is a way: a list of runs, in which one may be repeated. Among
 * peeled runs there is only one way, and between junctions A* finds the best. O(length), and that search.
 */
import type { Cell } from "../grid/grid.ts";
import { type RouteMove, STEPS } from "../grid/moves.ts";
import { BucketQueue } from "./bucket_queue.ts";
import { Corridors } from "./corridors.ts";
import type { Heuristic } from "./heuristic.ts";
import type { CheapestRoute } from "./routes.ts";
import { MOST_TOTAL } from "./search.ts";
import { Runs } from "./runs.ts";
import { areEven, leastCostOf, placeOf, type Terrain } from "./terrain.ts";

/** A cell of a run, and the steps to it. */
interface Spot extends Cell {
  readonly run: number;
  readonly steps: number;
}

interface Arrival extends Omit<Spot, "row"> {
  /** Where it came from, and by way of which neighbour of that. */
  readonly parent: Arrival | undefined;
  readonly via: number;
  /** The index of the last arrival at the same run, or -1. */
  readonly older: number;
  isBettered: boolean;
}

interface PlannerOptions {
  readonly maxCost: number;
  /** The terrain as it is now. */
  readonly now: Terrain;
  readonly aim: (start: Cell, goals: readonly Cell[]) => Heuristic;
}

/** Where junctions are so many or so wide, as in a field of pillars, a search of the cells does better. */
const MOST_CORRIDORS_A_CELL = 1 / 2;
const MOST_CORRIDORS_A_JUNCTION = 16;

export function plannerFor(terrain: Terrain): Planner | undefined {
  const { links, cells } = terrain;
  const names = STEPS.flatMap(({ by }) => links.find((link) => `${link.by}` === `${by}`)?.name ?? []);
  const cost = leastCostOf(terrain);
  if (!areEven(links) || names.length < STEPS.length || cost === 0) return undefined;
  for (let place = 0; place < cells.length; place++) if (cells[place] > cost) return undefined;
  const runs = new Runs(terrain);
  const junctions = runs.degrees.filter((degree) => degree > 2);
  const most = Math.min(MOST_CORRIDORS_A_CELL * cells.length, MOST_CORRIDORS_A_JUNCTION * junctions.length);
  return junctions.reduce((sum, degree) => sum + degree, 0) > most
    ? undefined
    : new Planner(terrain, runs, cost, names);
}

export class Planner {
  /** That of the last route, in cells of a search that would take as long. */
  work = 0;
  readonly #stepCost: number;
  readonly #corridors: Corridors;
  readonly #queue: BucketQueue;
  /** By run, the index of the last arrival, or -1. */
  readonly #newest: Int32Array;

  /** `names` are those of the steps up, left, right and down. */
  constructor(readonly terrain: Terrain, readonly runs: Runs, readonly cost: number, readonly names: string[]) {
    this.#stepCost = cost * terrain.links[0].weight;
    this.#corridors = new Corridors(runs);
    this.#newest = new Int32Array(runs.rows.length).fill(-1);
    const longest = this.#corridors.steps.reduce((most, steps) => Math.max(most, steps), 0);
    // A loop with no junction may be longer, but its two arrivals can be taken in either order.
    this.#queue = new BucketQueue(2 * (longest + 2 * terrain.width));
  }

  /** Costs have only risen since it was built. So its route is still a cheapest one, unless that now costs more. */
  route(start: Cell, goal: Cell, { maxCost, now, aim }: PlannerOptions): CheapestRoute | null | "undecided" {
    this.work = 0;
    if (this.terrain.cells[placeOf(now, start)] < 0) return "undecided";
    const mostSteps = Math.floor(maxCost / this.#stepCost);
    const way = this.#findWay(start, goal, mostSteps, aim);
    if (!way) return null;
    const end = this.#walk(way, start.col);
    const length = end.steps + Math.abs(goal.col - end.col);
    if (length > mostSteps) return null;
    const route = this.#stepAlong(way, start, goal, length, now);
    return route && length * this.#stepCost <= MOST_TOTAL ? { cost: length * this.#stepCost, route } : "undecided";
  }

  #findWay(start: Cell, goal: Cell, mostSteps: number, aim: PlannerOptions["aim"]): number[] | null {
    const { runs } = this;
    let from = runs.find(start);
    let to = runs.find(goal);
    const [out, back] = [[from], [to]];
    while (from !== to && (runs.isPeeled(from) || runs.isPeeled(to))) {
      if (out.length + back.length - 2 > mostSteps) return null;
      // The one that was peeled first cannot be where the two meet.
      if (runs.ranks[from] < runs.ranks[to]) out.push(from = runs.remaining[from]);
      else back.push(to = runs.remaining[to]);
    }
    if (from === to) return out.concat(back.reverse());
    const [first, last] = [this.#walk(out, start.col), this.#walk(back, goal.col)];
    const middle = this.#search(first, last, mostSteps, aim(first, [last]));
    return middle && out.concat(middle, back.reverse());
  }

  #stepAlong(way: readonly number[], start: Cell, goal: Cell, length: number, now: Terrain): RouteMove[] | undefined {
    const { runs, cost, names: { 0: up, 1: left, 2: right, 3: down } } = this;
    const { cells, origin, stride } = now;
    const route = new Array<RouteMove>(length);
    let { row, col } = start;
    let changes = 0;
    for (let at = 0, next = 0; at < length; next++) {
      const to = next < way.length ? runs.clamp(way[next], col) : goal.col;
      const aside = Math.sign(to - col);
      while (col !== to) {
        col += aside;
        changes |= cells[origin + row * stride + col] ^ cost;
        route[at++] = { row, col, move: aside < 0 ? left : right };
      }
      const ahead = next < way.length ? runs.rows[way[next]] - row : 0;
      if (ahead === 0) continue;
      row += ahead;
      changes |= cells[origin + row * stride + col] ^ cost;
      route[at++] = { row, col, move: ahead < 0 ? up : down };
    }
    return changes === 0 ? route : undefined;
  }

  /** Where a way ends that begins at a column of its first run. */
  #walk(way: readonly number[], col: number): Spot {
    const { runs } = this;
    let steps = 0;
    for (let at = 1; at < way.length; at++) {
      const next = runs.clamp(way[at], col);
      steps += Math.abs(next - col) + (way[at] === way[at - 1] ? 0 : 1);
      col = next;
    }
    const run = way[way.length - 1];
    return { run, row: runs.rows[run], col, steps };
  }

  /** Both ways along the corridor that a run is within, if it is within one. */
  #waysOut(run: number, stop?: number): number[][] {
    const { runs } = this;
    const side = this.#corridors.sides[run];
    return runs.degrees[run] === 2 ? [side, runs.remaining[run] ^ side].map((via) => runs.follow(run, via, stop)) : [];
  }

  #search(first: Spot, last: Spot, mostSteps: number, heuristic: Heuristic): number[] | null {
    const stepCost = this.#stepCost;
    const { runs, terrain: { origin, stride } } = this;
    const { firsts, vias, ends, lows, highs, shifts, steps: lengths } = this.#corridors;
    const queue = this.#queue;
    const newest = this.#newest;
    const arrivals: Arrival[] = [];
    const boundAt = (row: number, col: number): number =>
      heuristic.at(origin + row * stride + col, row, col) / stepCost;

    /** An arrival is of no use if another can walk along the run to its cell in no more steps. */
    function arrive(run: number, col: number, steps: number, parent: Arrival | undefined, via: number): void {
      for (let at = newest[run]; at >= 0; at = arrivals[at].older) {
        const gap = Math.abs(arrivals[at].col - col);
        if (arrivals[at].steps + gap <= steps) return;
        if (steps + gap <= arrivals[at].steps) arrivals[at].isBettered = true;
      }
      arrivals.push({ run, col, steps, parent, via, older: newest[run], isBettered: false });
      newest[run] = arrivals.length - 1;
      queue.reserve(1);
      queue.push(newest[run], (steps + boundAt(runs.rows[run], col)) | 0);
    }

    queue.restart(boundAt(first.row, first.col) | 0);
    arrive(first.run, first.col, 0, undefined, first.run);
    for (const way of this.#waysOut(first.run, last.run)) {
      const { run, col, steps } = this.#walk(way, first.col);
      arrive(run, col, steps, arrivals[0], way[1]);
    }
    const exits = [[last.run], ...this.#waysOut(last.run)].map((way) => ({ way, spot: this.#walk(way, last.col) }));
    let best: { arrival: Arrival; way: number[] } | undefined;
    let least = mostSteps + 1;
    while (queue.size > 0) {
      const arrival = arrivals[queue.pop()];
      const { run, col, steps, isBettered } = arrival;
      if (isBettered || queue.key >= least) continue;
      for (const { way, spot } of exits) {
        const total = steps + Math.abs(col - spot.col) + spot.steps;
        if (spot.run !== run || total >= least) continue;
        best = { arrival, way };
        least = total;
      }
      for (let at = firsts[run]; at < firsts[run + 1]; at++) {
        const entry = Math.min(Math.max(col, lows[at]), highs[at]);
        arrive(ends[at], entry + shifts[at], steps + Math.abs(entry - col) + lengths[at], arrival, vias[at]);
      }
    }
    for (const { run } of arrivals) newest[run] = -1;
    this.work = 2 * arrivals.length;
    if (!best) return null;
    const way = best.way;
    for (let { arrival } = best; arrival.parent; arrival = arrival.parent) {
      const corridor = runs.follow(arrival.parent.run, arrival.via, arrival.run);
      while (corridor.length > 0) way.push(corridor.pop()!);
    }
    return way.reverse();
  }
}
