/** Small cases that each hang on one of the taxi's rules. */
import { indexOf } from "../../../grid/grid.ts";
import { numbered, sketch } from "../../../judging/suite.ts";
import type { Traps } from "../../../judging/test_plan.ts";
import { phrase } from "../../../story/phrase.ts";
import type { Taxi } from "../format.ts";

/** The fuel, the rows, the taxi's cell and the rides. A cell is two digits, its row and its column from 0. */
function day(fuel: number, rows: string, taxi: string, rides: string): Taxi {
  const grid = sketch(rows);
  const cell = ([row, col]: string): number => indexOf(grid, { row: Number(row), col: Number(col) });
  return {
    grid,
    fuel,
    start: cell(taxi),
    rides: rides.split(" ").map((ride) => ({ from: cell(ride), to: cell(ride.slice(3)) })),
  };
}

const OPEN = "000 000 000";

export const traps: readonly Traps<Taxi>[] = [
  {
    rule: phrase("steps, edges and walls", "이동, 경계, 벽"),
    cases: numbered("step", [
      day(9, "00 00", "00", "11>00"),
      day(9, "00 00", "11", "00>11"),
      day(20, OPEN, "11", "00>22 02>20"),
      day(20, "010 010 000", "00", "02>00"),
      day(30, "0100 0100 0100 0000", "00", "02>33 30>31"),
    ]),
  },
  {
    rule: phrase("a passenger on the taxi's cell", "택시와 같은 칸의 승객"),
    cases: numbered("here", [
      day(9, "00 00", "00", "00>11"),
      day(9, "00 00", "00", "00>01 11>10"),
      day(9, OPEN, "00", "01>22 22>00"),
    ]),
  },
  {
    rule: phrase("cells that rides share", "여러 승객이 함께 쓰는 칸"),
    cases: numbered("shared", [
      day(9, "00 00", "00", "01>11 10>11"),
      day(9, OPEN, "00", "01>22 10>22 11>22"),
      day(9, OPEN, "00", "01>22 02>22"),
      day(9, "00 00", "00", "01>10 10>01"),
    ]),
  },
  {
    rule: phrase("the last drop of fuel", "연료가 딱 맞는 경우"),
    cases: numbered(
      "fuel",
      [2, 3, 4].flatMap((
        fuel,
      ) => [day(fuel, OPEN, "00", "01>12"), day(fuel, OPEN, "00", "01>22"), day(fuel, OPEN, "00", "10>20 22>02")]),
    ),
  },
  {
    rule: phrase("cells that are walled off", "벽에 막힌 칸"),
    cases: numbered(
      "walled",
      ["01>22", "22>01", "01>10 22>00", "01>10 11>22", "22>10", "10>22"].map((rides) =>
        day(9, "000 001 010", "00", rides)
      ),
    ),
  },
  {
    rule: phrase("ties", "같은 거리의 우선순위"),
    // Between them, these leave no order of the steps that can stand in for a part of the rule.
    cases: numbered("tie", [
      day(40, "11000 01010 00011 11111 11111", "12", "14>04 10>21"),
      day(40, "00011 01010 11000 11111 11111", "12", "14>24 10>01"),
      day(40, "000 000 000", "01", "20>22 02>12 11>12 12>21"),
      day(40, "1000 0001 0100 0100", "23", "32>22 03>33 33>20"),
      day(40, "00000 00010 10000 00100 10000", "12", "43>23 31>44 24>12 41>01"),
      day(40, "0101 0001 0000 0000", "23", "02>11 11>32 31>30"),
      day(40, "00100 00000 00000 01001 01010", "01", "20>14 10>42 13>20"),
    ]),
  },
];
