/** Small cases that each hang on one of the shark's rules. */
import { fillGrid } from "../../../grid/grid.ts";
import { sketch } from "../../../judging/suite.ts";
import { sharkFamilies } from "../families.ts";
import { SHARK, type Shark } from "../puzzle.ts";

function sea(rows: string): Shark {
  return { grid: sketch(rows) };
}

/** So many small fish above a wall of bigger ones, with one more small fish behind it. */
function gate(meals: number, wall: number): Shark {
  const grid = fillGrid(6, 6, (row, col) => row === 4 ? wall : row * 6 + col <= meals || row + col === 10);
  grid.cells[0] = SHARK;
  return { grid };
}

/** For each size of wall, one meal short of passing it and just enough; then the same for eating it. */
function gates(): [string, Shark][] {
  const mealsToReach = (size: number): number => size * (size - 1) / 2 - 1;
  return [2, 3, 4, 5, 6].flatMap((wall) => {
    // The fish behind the wall is one of the meals that it takes to eat the wall.
    const counts = [mealsToReach(wall), mealsToReach(wall + 1) - 1].flatMap((meals) => [meals - 1, meals]);
    return counts.filter((meals) => meals >= 0).map((
      meals,
    ): [string, Shark] => [`wall-${wall}-after-${meals}`, gate(meals, wall)]);
  });
}

export const traps: Readonly<Record<string, Shark>> = {
  "swim-up": sea("13 93"),
  "swim-left": sea("19 33"),
  "swim-right": sea("91 33"),
  "swim-down": sea("93 13"),
  "no-fish": sea("00 09"),
  "no-diagonal-swim": sea("93 31"),
  "no-wrapping-across": sea("931 031 031"),
  "no-wrapping-down": sea("900 333 111"),
  "own-size-is-not-prey": sea("02 90"),
  "own-size-is-no-wall": sea("92 21"),
  "back-through-the-start": sea("191 333 000"),
  "detour": sea("000 131 390"),
  "prey-out-of-reach": sea("031 193 000"),

  // After the tie, a third fish makes the wrong choice cost a different time.
  "tie-up-before-left": sea("0101 1900 0000 0000"),
  "tie-left-before-right": sea("1910 0000 0001 0000"),
  "tie-right-before-down": sea("9101 1000 0000 0000"),
  "tie-up-before-down": sea("1001 9000 1000 0000"),
  "tie-right-before-lower-left": sea("0901 1000 0000 1000"),
  "tie-round-a-wall": sea("010 392 101"),

  ...Object.fromEntries(gates()),
  ...Object.fromEntries([7, 8, 9].map((width) => [`past-size-9-on-${width}`, sharkFamilies.full.make({ width })])),
};
