import { checkerboard } from "../../generate/patterns.ts";
import { DIAGONALS, type Offset, offsetsOf, STEPS } from "../../grid/moves.ts";
import { counted } from "../../grid/words.ts";
import { MOVE_TABLE } from "../../judging/clues.ts";
import { STEP_OFFSETS } from "../../search/bfs.ts";
import { phrase, prose } from "../../text/phrase.ts";
import { GROUND } from "../../text/tile.ts";
import type { Description } from "../description/description.ts";
import { drawnFrom, field } from "../description/parts.ts";
import { describe } from "../description/problem.ts";
import { FILLED, filling, ONE_BY_ONE } from "./filling.ts";

const LAND = 1;
const ISLAND = phrase("Island", "섬");

/** What does not depend on which cells are neighbours. */
export function islandsJoinedBy(
  moves: readonly Offset[],
): Pick<Description, "idea" | "key" | "stop" | "tiles" | "moves" | "rules" | "run" | "families"> {
  return {
    idea: ONE_BY_ONE,
    key: { labels: phrase("The island's number", "섬 번호"), areRegions: true },
    stop: ISLAND,
    tiles: [
      { text: "0", look: GROUND, name: phrase("Sea", "바다") },
      { text: "1", look: FILLED, name: phrase("Land", "땅") },
    ],

    moves,
    rules: {},
    run({ grid }, _, search, replay) {
      const bfs = search({ grid, moves });
      const sizes = bfs.regions({ isMember: (cell) => grid.cells[cell] === LAND });
      replay?.regions(bfs, sizes, filling(ISLAND));
      return {
        answer: sizes.length,
        conclude: () => ({
          meaning: phrase(`the land makes ${counted(sizes.length, "island")}`, `섬은 ${sizes.length}개입니다`),
          labels: bfs.numberRegions(sizes),
          details: { sizes },
        }),
      };
    },
    families: {
      full: { stresses: "One island of every cell: the deepest recursion", design: () => () => LAND },
      checker: { stresses: "One island that only corners hold together", design: () => checkerboard },
      dots: { stresses: "The most islands", design: () => (row, col) => row % 2 === 1 && col % 2 === 1 },
    },
  };
}

export const problem = describe({
  ...islandsJoinedBy(offsetsOf([...STEPS, ...DIAGONALS])),
  name: "islands",
  limits: { seconds: 1, megabytes: 128 },
  statement: prose(
    `A map shows land and sea. Land cells that touch at a side or at a corner belong to one island, so a cell has eight
    neighbours. Everything beyond the map is sea.`,
    `지도에 땅과 바다가 있습니다. 변이나 꼭짓점이 닿은 땅은 같은 섬이므로 한 칸의 이웃은 여덟 칸입니다. 지도 밖은 모두
    바다입니다.`,
  ),
  question: phrase("For each map, print the number of islands.", "지도마다 섬의 수를 출력하세요."),
  repeats: "ended",
  header: [[field("w", "width", 1, 50), field("h", "height", 1, 50)]],
  rows: "spaced",
  mistakes: [{
    id: "four-moves",
    clue: MOVE_TABLE,
    says: phrase("It joins land by its sides only.", "변을 맞댄 땅만 잇습니다."),
    fix: phrase("Add the four diagonal moves.", "대각선 네 방향을 추가하세요."),
    ways: [{ moves: () => STEP_OFFSETS }],
  }],

  examples: ["5 3/1 0 0 1 1/0 1 0 0 0/1 0 0 1 0/2 1/0 0/0 0"],
  traps: { single: ["1 1/1/0 0", "1 1/0/1 1/1/1 1/0/0 0"] },
  random: drawnFrom("00001", "0001", "001", "001", "01"),
});
