import { cellAt, type Grid, indexOf } from "../../grid/grid.ts";
import type { Format, Puzzle } from "../../text/format.ts";
import { BINARY } from "../route/format.ts";

/** Cells are indices into the grid. */
export interface Ride {
  readonly from: number;
  readonly to: number;
}

export interface Taxi extends Puzzle {
  readonly fuel: number;
  readonly start: number;
  readonly rides: readonly Ride[];
}

/** Each passenger may cost two searches of the whole grid. The judge's largest case has 160,000. */
export const MAX_CELLS_BY_PASSENGERS = 100_000_000;
/** With refunds on top, the fuel stays a whole number that is exact. */
const MAX_FUEL = 1e15;

export const format: Format<Taxi> = {
  header: [[
    { name: "N", least: 2, judge: [2, 20] },
    { name: "M", least: 1, judge: [1, 400] },
    { name: "fuel", least: 0, judge: [1, 500_000] },
  ]],
  alphabet: BINARY,
  sides: ([side]) => ({ width: side, height: side }),
  headerFault,

  records: {
    lengths: ([, passengers]) => [2, ...new Array<number>(passengers).fill(4)],
    of: ({ grid, start, rides }) =>
      [[start], ...rides.map(({ from, to }) => [from, to])].map((cells) => {
        return cells.map((cell) => cellAt(grid, cell)).flatMap(({ row, col }) => [row + 1, col + 1]);
      }),
    fault(grid, records) {
      const pickups = new Set<number>();
      for (const [record, numbers] of records.entries()) {
        const stray = numbers.find((number) => number < 1 || number > grid.width);
        if (stray !== undefined) {
          return { record, found: `has ${stray}, expected rows and columns from 1 to ${grid.width}` };
        }
        const cells = cellsOf(grid, numbers);
        if (cells.some((cell) => grid.cells[cell] !== 0)) {
          return { record, found: "has a cell that is a wall, expected ground" };
        }
        if (cells[0] === cells[1]) {
          return { record, found: "has a ride that goes nowhere, expected two different cells" };
        }
        if (record > 0 && pickups.size === pickups.add(cells[0]).size) {
          return { record, found: "has a second passenger on one cell, expected one at most" };
        }
      }
    },
  },

  toPuzzle([, , fuel], grid, records) {
    const [[start], ...rides] = records.map((numbers) => cellsOf(grid, numbers));
    return { grid, fuel, start, rides: rides.map(([from, to]) => ({ from, to })) };
  },
  toHeader: ({ grid, rides, fuel }) => [grid.width, rides.length, fuel],
};

function headerFault([side, passengers, fuel]: readonly number[]): string | undefined {
  if (passengers > side * side) return `M = ${passengers}, expected at most N × N = ${side * side}`;
  if (passengers * side * side > MAX_CELLS_BY_PASSENGERS) {
    return `N = ${side} and M = ${passengers}, expected N × N × M of at most 100,000,000`;
  }
  if (fuel > MAX_FUEL) return "more fuel than 10¹⁵, expected no more";
}

/** The text counts rows and columns from 1. */
function cellsOf(grid: Grid, [row, col, ...rest]: readonly number[]): number[] {
  return row === undefined ? [] : [indexOf(grid, { row: row - 1, col: col - 1 }), ...cellsOf(grid, rest)];
}
