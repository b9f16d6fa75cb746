/** Small cases that each hang on one of the shark's rules. */
import { type Pattern, staircase } from "../../../generate/patterns.ts";
import { fillGrid } from "../../../grid/grid.ts";
import { numbered, sketch } from "../../../judging/suite.ts";
import type { Traps } from "../../../judging/test_plan.ts";
import { type Puzzle, puzzleOn } from "../../../text/format.ts";
import { phrase } from "../../../text/phrase.ts";
import { seas } from "../families.ts";
import { LARGEST_FISH, SHARK } from "../puzzle.ts";

function sea(rows: string): Puzzle {
  return puzzleOn(sketch(rows));
}

/** So many small fish above a wall of bigger ones, with one more small fish behind it. */
function gate(meals: number, wall: number): Puzzle {
  const grid = fillGrid(6, 6, (row, col) => row === 4 ? wall : row * 6 + col <= meals || row + col === 10);
  grid.cells[0] = SHARK;
  return puzzleOn(grid);
}

function longSwim(side: number): [string, Puzzle] {
  return [`long-swim-${side}`, cornerToCorner(side, staircase({ width: side, height: side }))];
}

/** For each size of wall, one meal short of passing it and just enough; then the same for eating it. */
function gates(): [string, Puzzle][] {
  const mealsToReach = (size: number): number => size * (size - 1) / 2 - 1;
  return [2, 3, 4, 5, 6].flatMap((wall) => {
    // The fish behind the wall is one of the meals that it takes to eat the wall.
    const counts = [mealsToReach(wall), mealsToReach(wall + 1) - 1].flatMap((meals) => [meals - 1, meals]);
    const possible = counts.filter((meals) => meals >= 0);
    return possible.map((meals): [string, Puzzle] => [`wall-${wall}-after-${meals}`, gate(meals, wall)]);
  });
}

export const traps: readonly Traps[] = [
  {
    rule: phrase("moves and edges", "이동과 경계"),
    cases: {
      "swim-up": sea("13 93"),
      "swim-left": sea("19 33"),
      "swim-right": sea("91 33"),
      "swim-down": sea("93 13"),
      "no-fish": sea("00 09"),
      "no-diagonal-swim": sea("93 31"),
      "no-wrapping-across": sea("931 031 031"),
      "no-wrapping-down": sea("900 333 111"),
    },
  },
  {
    rule: phrase("fish of its own size", "크기가 같은 물고기"),
    cases: {
      "own-size-is-not-prey": sea("02 90"),
      "own-size-is-no-wall": sea("92 21"),
    },
  },
  {
    rule: phrase("the first cell", "처음 칸"),
    cases: {
      "back-through-the-start": sea("191 333 000"),
    },
  },
  {
    rule: phrase("ways round bigger fish", "큰 물고기 돌아가기"),
    cases: {
      "detour": sea("000 131 390"),
      "prey-out-of-reach": sea("031 193 000"),
    },
  },
  {
    rule: phrase("ties", "같은 거리의 우선순위"),
    cases: {
      // After the tie, a third fish makes the wrong choice cost a different time.
      "tie-up-before-left": sea("0101 1900 0000 0000"),
      "tie-left-before-right": sea("1910 0000 0001 0000"),
      "tie-right-before-down": sea("9101 1000 0000 0000"),
      "tie-up-before-down": sea("1001 9000 1000 0000"),
      "tie-right-before-lower-left": sea("0901 1000 0000 1000"),
      "tie-round-a-wall": sea("010 392 101"),
      // Between them, these leave no order of the steps that can stand in for a part of the rule.
      ...numbered("tie-against-the-order", [
        sea("16000 16961 00066 66666 66666"),
        sea("00066 16961 16000 66666 66666"),
        sea("100610 069000 600001 006000 000066 606000"),
        sea("1100 0101 0000 6096"),
        sea("0960 0000 0001 1601"),
        sea("00100 06009 06600 06000 10101"),
        sea("00010 00016 09000 06000 06160"),
        sea("61000 00600 00900 10000 00001"),
        sea("106016 616000 600006 066006 000016 060109"),
        sea("096 101 100"),
      ]),
    },
  },
  {
    rule: phrase("growth", "성장"),
    cases: Object.fromEntries(gates()),
  },
  {
    rule: phrase("long swims", "먼 먹이"),
    cases: Object.fromEntries([5, 7, 8, 10, 14, 18, 19].map(longSwim)),
  },
  {
    rule: phrase("sizes past 9", "9를 넘는 크기"),
    cases: Object.fromEntries([7, 8, 9].map((width) => [`past-size-9-on-${width}`, seas.full.make({ width })])),
  },
];

/** The shark at the bottom right of a sea, and one fish at the top left. */
export function cornerToCorner(side: number, isWall: Pattern): Puzzle {
  const grid = fillGrid(side, side, (row, col) => isWall(row, col) && LARGEST_FISH);
  grid.cells[0] = 1;
  grid.cells[side * side - 1] = SHARK;
  return puzzleOn(grid);
}
