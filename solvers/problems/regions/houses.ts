import { checkerboard, inverse, serpentine } from "../../generate/patterns.ts";
import { counted } from "../../grid/words.ts";
import { phrase, prose } from "../../text/phrase.ts";
import { GROUND } from "../../text/tile.ts";
import { drawnFrom, field } from "../description/parts.ts";
import { describe } from "../description/problem.ts";
import { FILLED, FIRST_CELL, regionsOf, sizesPartedBy, SORTED_AS_TEXT, UNSORTED } from "./filling.ts";

const HOUSE = 1;

export const problem = describe({
  name: "houses",
  limits: { seconds: 1, megabytes: 128 },
  statement: prose(
    `A square map shows where houses stand. Houses that share a side belong to one estate; touching at a corner is not
    enough. A house with no neighbour is an estate by itself, and the map may have no house at all.`,
    `정사각형 지도에 집이 표시되어 있습니다. 변을 맞댄 집들은 한 단지이고, 꼭짓점만 닿은 집은 이어지지 않습니다. 외딴집도
    단지 하나이며, 집이 하나도 없을 수도 있습니다.`,
  ),
  question: phrase(
    "Print the number of estates, and then the houses in each, from the fewest up, one number a line.",
    "단지의 수를 출력하고, 각 단지의 집 수를 오름차순으로 한 줄에 하나씩 출력하세요.",
  ),
  header: [[field("N", "side", 5, 25)]],
  rows: "unspaced",
  tiles: [
    { text: "0", look: GROUND, name: phrase("No house", "빈 땅") },
    { text: "1", look: FILLED, name: phrase("House", "집") },
  ],

  ...regionsOf({
    region: phrase("Estate", "단지"),
    member: HOUSE,
    memberName: phrase("house", "집"),
    print: sizesPartedBy("\n"),
    meaning: ({ length }) => phrase(`the houses make ${counted(length, "estate")}`, `단지는 ${length}개입니다`),
  }),
  mistakes: [UNSORTED, SORTED_AS_TEXT, FIRST_CELL, {
    id: "obstacle-ignored",
    says: phrase("Its search goes on through cells with no house.", "집이 없는 칸으로도 탐색을 이어 갑니다."),
    fix: phrase("Enter a neighbour only if it holds a 1.", "이웃 칸이 1일 때만 들어가세요."),
    ways: [{ tested: () => undefined }],
  }],

  examples: ["5/11001/10001/00101/01000/01110", "5/00000/00000/00000/00000/00000"],
  families: {
    full: { stresses: "One estate of every cell", design: () => () => HOUSE },
    checker: { stresses: "The most estates", design: () => checkerboard },
    snake: { stresses: "One long and winding estate", design: (plan) => inverse(serpentine(plan, 1, 1)) },
    shrinking: {
      stresses: "Estates that are found from the largest down",
      design: ({ width }) => (row, col) => row < width / 4 || (row % 2 === 0 && col < width - row),
    },
  },
  random: drawnFrom("0001", "001", "01", "01", "011"),
});
