/** The taxi's families and traps. */
import { type Pattern, staircase } from "../../../generate/patterns.ts";
import { cellAt, cellsWith } from "../../../grid/grid.ts";
import type { Description, Design, Draft } from "../../description/description.ts";
import { distinct } from "../../description/parts.ts";

/** Each passenger may cost two searches of the whole grid. The judge's largest case has 160,000. */
export const MAX_WORK = 100_000_000;

/** Chooses at most so many rides among the streets' cells, which are in reading order. */
type Rides = (streets: readonly number[], most: number) => [from: number, to: number][];

export const FAMILIES: Description["families"] = {
  full: {
    stresses: "The most passengers: one on every cell, each going across",
    design: () => town(() => false, across),
  },
  staircase: {
    stresses: "The longest drives, and so the most fuel",
    leastSide: 3,
    design: (plan) => town(staircase(plan), across),
  },
  ties: {
    stresses: "Every ride ends on one cell, so the tie rule decides each pickup",
    design: () =>
      town(() => false, (streets, most) => {
        const to = streets[streets.length >> 1];
        return streets.filter((cell) => cell !== to).slice(0, most).map((from) => [from, to]);
      }),
  },
  sealed: {
    stresses: "The last passenger is walled off",
    leastSide: 3,
    design: ({ width }) =>
      town(
        (row, col) => row + col === 2 * width - 3,
        (streets, most) => [...across(streets.slice(0, -1), most - 1), [streets.at(-1)!, streets[0]]],
      ),
  },
};

export const random: Design = ({ width, random }) => {
  const density = random.pick([0, 0.1, 0.2]);
  const count = 1 + random.below(width + 1);
  const rides: Rides = (streets, most) =>
    distinct(random, Math.min(count, most), streets.length)
      .map((at) => [streets[at], streets[(at + 1 + random.below(streets.length - 1)) % streets.length]]);
  return town(() => random.chance(density), rides, width + random.below(3 * width));
};

function town(isWall: Pattern, rides: Rides, fuel = 500_000): Draft {
  return {
    // The first two cells are always streets, so that there can be a ride.
    cells: (row, col) => (row > 0 || col > 1) && isWall(row, col),
    numbers: { fuel },
    records(grid) {
      const streets = [...cellsWith(grid, 0)];
      const most = Math.min(streets.length, Math.floor(MAX_WORK / grid.cells.length));
      return [[streets[streets.length >> 1]], ...rides(streets, most)].map((cells) =>
        cells.map((cell) => cellAt(grid, cell))
      );
    },
  };
}

/** From each cell to the one that is as far from the end as it is from the beginning. */
function across(streets: readonly number[], most: number): ReturnType<Rides> {
  const opposite = (at: number): number => 2 * at + 1 === streets.length ? streets[0] : streets.at(-1 - at)!;
  return streets.slice(0, most).map((from, at) => [from, opposite(at)]);
}

export const TRAPS: Description["traps"] = {
  "step": [
    "2 1 9/00/00/1 1/2 2 1 1",
    "2 1 9/00/00/2 2/1 1 2 2",
    "3 2 20/000/000/000/2 2/1 1 3 3/1 3 3 1",
    "3 1 20/010/010/000/1 1/1 3 1 1",
    "4 2 30/0100/0100/0100/0000/1 1/1 3 4 4/4 1 4 2",
  ],
  "here": ["2 1 9/00/00/1 1/1 1 2 2", "2 2 9/00/00/1 1/1 1 1 2/2 2 2 1", "3 2 9/000/000/000/1 1/1 2 3 3/3 3 1 1"],
  "shared": [
    "2 2 9/00/00/1 1/1 2 2 2/2 1 2 2",
    "3 3 9/000/000/000/1 1/1 2 3 3/2 1 3 3/2 2 3 3",
    "3 2 9/000/000/000/1 1/1 2 3 3/1 3 3 3",
    "2 2 9/00/00/1 1/1 2 2 1/2 1 1 2",
  ],
  "fuel": [
    "3 1 2/000/000/000/1 1/1 2 2 3",
    "3 1 2/000/000/000/1 1/1 2 3 3",
    "3 2 2/000/000/000/1 1/2 1 3 1/3 3 1 3",
    "3 1 3/000/000/000/1 1/1 2 2 3",
    "3 1 3/000/000/000/1 1/1 2 3 3",
    "3 2 3/000/000/000/1 1/2 1 3 1/3 3 1 3",
    "3 1 4/000/000/000/1 1/1 2 2 3",
    "3 1 4/000/000/000/1 1/1 2 3 3",
    "3 2 4/000/000/000/1 1/2 1 3 1/3 3 1 3",
  ],
  "walled": [
    "3 1 9/000/001/010/1 1/1 2 3 3",
    "3 1 9/000/001/010/1 1/3 3 1 2",
    "3 2 9/000/001/010/1 1/1 2 2 1/3 3 1 1",
    "3 2 9/000/001/010/1 1/1 2 2 1/2 2 3 3",
    "3 1 9/000/001/010/1 1/3 3 2 1",
    "3 1 9/000/001/010/1 1/2 1 3 3",
  ],
  // Between them, these leave no order of the steps that can stand in for a part of the rule.
  "tie": [
    "5 2 40/11000/01010/00011/11111/11111/2 3/2 5 1 5/2 1 3 2",
    "5 2 40/00011/01010/11000/11111/11111/2 3/2 5 3 5/2 1 1 2",
    "3 4 40/000/000/000/1 2/3 1 3 3/1 3 2 3/2 2 2 3/2 3 3 2",
    "4 3 40/1000/0001/0100/0100/3 4/4 3 3 3/1 4 4 4/4 4 3 1",
    "5 4 40/00000/00010/10000/00100/10000/2 3/5 4 3 4/4 2 5 5/3 5 2 3/5 2 1 2",
    "4 3 40/0101/0001/0000/0000/3 4/1 3 2 2/2 2 4 3/4 2 4 1",
    "5 3 40/00100/00000/00000/01001/01010/1 2/3 1 2 5/2 1 5 3/2 4 3 1",
  ],
};
