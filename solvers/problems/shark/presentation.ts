import type { Presentation } from "../../story/presentation.ts";
import { phrase, prose } from "../../text/phrase.ts";
import { format, lookOf } from "./format.ts";
import { SHARK, START_SIZE } from "./puzzle.ts";
import { seenAt, tellHunt } from "./story.ts";

export const presentation: Presentation = {
  ...format,
  statement: prose(
    `A shark of size 2 swims up, down, left or right, one cell a second. It eats a smaller fish, swims through one of its
    own size, and cannot pass a bigger one. It always goes for the smaller fish that is the shortest swim away; on a tie
    the topmost, and then the leftmost. Eating takes no time, and leaves water, as does the cell where it starts. Once it
    has eaten as many fish as its size, it grows by 1 and counts afresh.`,
    `크기가 2인 상어가 1초에 한 칸씩 상하좌우로 헤엄칩니다. 자기보다 작은 물고기는 먹고, 크기가 같은 물고기는 지나가기만 하며,
    더 큰 물고기는 지나갈 수 없습니다. 항상 헤엄치는 거리가 가장 짧은 먹이에게 가고, 거리가 같으면 가장 위, 그다음 가장
    왼쪽을 고릅니다. 먹는 데에는 시간이 걸리지 않고, 먹은 칸과 출발한 칸은 빈 칸이 됩니다. 자기 크기만큼의 마릿수를 먹으면
    크기가 1 커지고 마릿수는 처음부터 다시 셉니다.`,
  ),
  question: phrase(
    "Print the seconds that pass until it can reach no smaller fish.",
    "닿을 수 있는 먹이가 없어질 때까지 걸린 시간을 출력하세요.",
  ),
  ask: () =>
    phrase(
      "The shark starts at S, at size 2. For how many seconds can it hunt?",
      "크기 2인 상어가 S에서 출발합니다. 몇 초 동안 먹이를 찾을 수 있을까요?",
    ),
  idea: phrase(
    "The shark eats smaller fish, swims through fish of its own size, and cannot pass bigger ones.",
    "상어는 자기보다 작은 물고기를 먹고, 크기가 같은 물고기는 지나가며, 더 큰 물고기는 지나갈 수 없습니다.",
  ),
  opening: seenAt(START_SIZE),
  examples: ["4/1032/0960/1002/3001", "2/93/31"],
  key: {
    labels: phrase("Searched: seconds from the shark", "탐색한 칸: 상어와의 거리"),
    badges: phrase("The meals in order", "먹은 순서"),
    walker: phrase("The shark, and its swim", "상어와 헤엄친 길"),
    looks: [
      { meaning: phrase("Bigger fish: a wall", "더 큰 물고기: 지나갈 수 없음"), look: lookOf(5, START_SIZE) },
      { meaning: phrase("Same size: swim through", "같은 크기: 지나갈 수만 있음"), look: lookOf(2, START_SIZE) },
      { meaning: phrase("Smaller fish: prey", "더 작은 물고기: 먹이"), look: lookOf(1, START_SIZE) },
    ],
  },
  stop: phrase("Meal", "먹이"),
  pieces: ({ grid }) => [{ cell: grid.cells.indexOf(SHARK), tile: SHARK }],
  tell: tellHunt,
};
