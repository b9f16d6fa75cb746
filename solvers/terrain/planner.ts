/**
 * Shortest routes by steps on ground of one cost, as ways through its runs. Among peeled runs there is only one way,
 * so only the loops need a search. O(length), and that search.
 */
import type { Cell } from "../grid/grid.ts";
import { type RouteMove, STEPS } from "../grid/moves.ts";
import type { Heuristic } from "./heuristic.ts";
import { JunctionSearch } from "./junction_search.ts";
import type { CheapestRoute } from "./routes.ts";
import { Runs } from "./runs.ts";
import { MOST_TOTAL } from "./search_state.ts";
import { areEven, leastCostOf, placeOf, type Terrain } from "./terrain.ts";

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
  readonly junctions: JunctionSearch;
  readonly #stepCost: number;

  /** `names` are those of the steps up, left, right and down. */
  constructor(readonly terrain: Terrain, readonly runs: Runs, readonly cost: number, readonly names: string[]) {
    this.#stepCost = cost * terrain.links[0].weight;
    this.junctions = new JunctionSearch(terrain, runs, this.#stepCost);
  }

  /** Costs have only risen since it was built. So its route is still a cheapest one, unless that now costs more. */
  route(start: Cell, goal: Cell, { maxCost, now, aim }: PlannerOptions): CheapestRoute | null | "undecided" {
    if (this.terrain.cells[placeOf(now, start)] < 0) return "undecided";
    const mostSteps = Math.floor(maxCost / this.#stepCost);
    const way = this.#findWay(start, goal, mostSteps, aim);
    if (!way) return null;
    const end = this.runs.walk(way, start.col);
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
      const way = runs.ranks[from] < runs.ranks[to] ? out : back;
      way.push(runs.remaining[way[way.length - 1]]);
      from = out[out.length - 1];
      to = back[back.length - 1];
    }
    if (from === to) return out.concat(back.reverse());
    const [first, last] = [runs.walk(out, start.col), runs.walk(back, goal.col)];
    const middle = this.junctions.findWay(first, last, mostSteps, aim(first, [last]));
    return middle && out.concat(middle, back.reverse());
  }

  #stepAlong(way: readonly number[], start: Cell, goal: Cell, length: number, now: Terrain): RouteMove[] | undefined {
    const { runs, cost, names: { 0: up, 1: left, 2: right, 3: down } } = this;
    const { cells, origin, stride } = now;
    const route = new Array<RouteMove>(length | 0);
    // A caller's numbers may be held as doubles, which every move of the route would then have to box.
    let row = start.row | 0;
    let col = start.col | 0;
    let changes = 0;
    for (let at = 0, next = 0; at < length; next++) {
      const to = next < way.length ? runs.clamp(way[next], col) : goal.col | 0;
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
}
