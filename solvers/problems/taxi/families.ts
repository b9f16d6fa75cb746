import { type Family, type Plan, toSquarePlan } from "../../generate/family.ts";
import { type Pattern, staircase } from "../../generate/patterns.ts";
import type { Random } from "../../generate/random.ts";
import { fillGrid } from "../../grid/grid.ts";
import { MAX_CELLS_BY_PASSENGERS, type Ride, type Taxi } from "./format.ts";

interface Design {
  readonly isWall: Pattern;
  /** Chooses the rides among the ground's cells, which are in reading order. */
  rides(ground: readonly number[], most: number): Ride[];
  /** By default, the judge's most. */
  readonly fuel?: number;
}

const JUDGE_FUEL = 500_000;

function family(stresses: string, leastSide: number, design: (plan: Plan) => Design): Family<Taxi> {
  return {
    stresses,
    make(options = {}) {
      const plan = toSquarePlan(options, 20, leastSide);
      const { isWall, rides, fuel = JUDGE_FUEL } = design(plan);
      // The first two cells are always ground, so that there can be a ride.
      const grid = fillGrid(plan.width, plan.width, (row, col) => (row > 0 || col > 1) && isWall(row, col));
      const ground = grid.cells.keys().filter((cell) => grid.cells[cell] === 0).toArray();
      const most = Math.min(ground.length, Math.floor(MAX_CELLS_BY_PASSENGERS / grid.cells.length));
      return { grid, fuel, start: ground[ground.length >> 1], rides: rides(ground, most) };
    },
  };
}

/** From each cell to the one that is as far from the end as it is from the beginning. */
function across(ground: readonly number[], most: number): Ride[] {
  return ground.slice(0, most).map((from, at) => ({
    from,
    to: 2 * at + 1 === ground.length ? ground[0] : ground.at(-1 - at)!,
  }));
}

function atRandom(random: Random, count: number): Design["rides"] {
  return (ground, most) => {
    const pickups = new Set<number>();
    while (pickups.size < Math.min(count, most)) pickups.add(random.below(ground.length));
    return [...pickups].map((at) => ({
      from: ground[at],
      to: ground[(at + 1 + random.below(ground.length - 1)) % ground.length],
    }));
  };
}

export const taxiFamilies = {
  full: family(
    "The most passengers: one on every cell, each going across",
    2,
    () => ({ isWall: () => false, rides: across }),
  ),
  staircase: family(
    "The longest drives, and so the most fuel",
    3,
    (plan) => ({ isWall: staircase(plan), rides: across }),
  ),
  ties: family("Every ride ends on one cell, so the tie rule decides each pickup", 2, () => ({
    isWall: () => false,
    rides(ground, most) {
      const to = ground[ground.length >> 1];
      return ground.filter((cell) => cell !== to).slice(0, most).map((from) => ({ from, to }));
    },
  })),
  sealed: family("The last passenger is walled off", 3, ({ width }) => ({
    isWall: (row, col) => row + col === 2 * width - 3,
    rides: (ground, most) => [...across(ground.slice(0, -1), most - 1), { from: ground.at(-1)!, to: ground[0] }],
  })),
  random: family("Nothing in particular: small members have varied answers, for teaching", 2, ({ width, random }) => {
    const density = random.pick([0, 0.1, 0.2]);
    const rides = atRandom(random, 1 + random.below(width + 1));
    return { isWall: () => random.chance(density), rides, fuel: width + random.below(3 * width) };
  }),
};
