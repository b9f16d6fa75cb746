import { counted } from "../../grid/words.ts";
import type { Meter } from "../../search/meter.ts";
import type { Statement } from "../../story/statement.ts";
import { headlineOf, nameCell, type Story, whyLost } from "../../story/story.ts";
import { type Locale, type Phrase, phrase, prose } from "../../text/phrase.ts";
import { illustrateHunt } from "./illustration.ts";
import { LARGEST_FISH, SHARK, type Shark, START_SIZE } from "./puzzle.ts";
import { cellsSwum, mealsAlone } from "./route.ts";
import { turns } from "./turns.ts";

export const statement: Statement = {
  rules: [prose(
    `A shark of size 2 swims up, down, left or right, one cell a second. It eats a smaller fish, swims through one of its
    own size, and cannot pass a bigger one. It always goes for the smaller fish that is the shortest swim away; on a tie
    the topmost, and then the leftmost. Eating takes no time, and leaves water, as does the cell where it starts. Once it
    has eaten as many fish as its size, it grows by 1 and counts afresh.`,
    `크기가 2인 상어가 1초에 한 칸씩 상하좌우로 헤엄칩니다. 자기보다 작은 물고기는 먹고, 크기가 같은 물고기는 지나가기만 하며,
    더 큰 물고기는 지나갈 수 없습니다. 항상 헤엄치는 거리가 가장 짧은 먹이에게 가고, 거리가 같으면 가장 위, 그다음 가장
    왼쪽을 고릅니다. 먹는 데에는 시간이 걸리지 않고, 먹은 칸과 출발한 칸은 빈 칸이 됩니다. 자기 크기만큼의 마릿수를 먹으면
    크기가 1 커지고 마릿수는 처음부터 다시 셉니다.`,
  )],
  input: {
    numbers: {},
    cells: [
      { texts: ["0"], name: phrase("water", "빈 칸") },
      { texts: ["1", "6"], name: phrase("a fish of that size", "그 크기의 물고기") },
      { texts: ["9"], name: phrase("the one shark", "상어(하나)") },
    ],
  },
  output: phrase(
    "Print the seconds that pass until it can reach no smaller fish.",
    "닿을 수 있는 먹이가 없어질 때까지 걸린 시간을 출력하세요.",
  ),
  examples: ["4/1032/0960/1002/3001", "2/93/31"],
};

export function explain(puzzle: Shark, meter: Meter): Story {
  const { grid } = puzzle;
  const remaining = new Int32Array(SHARK + 1);
  for (let cell = 0; cell < grid.cells.length; cell++) remaining[grid.cells[cell]]++;
  let meals = 0;
  let answer = 0;
  let size = START_SIZE;
  for (const meal of mealsAlone(puzzle, meter)) {
    meals++;
    remaining[meal.fish]--;
    ({ time: answer, size } = meal);
  }
  const { stopped, sentence } = whyStopped(remaining, size);
  const meaning = phrase(
    `the shark eats ${meals} fish in ${counted(answer, "second")}, and ends at size ${size}`,
    `상어는 ${answer}초 동안 물고기 ${meals}마리를 먹고, 마지막 크기는 ${size}입니다`,
  );
  return {
    answer,
    meaning,
    ending: sentence,
    route: () => cellsSwum(puzzle, meter),
    details: () => ({ stopped, meals: mealsAlone(puzzle, meter) }),
    table: (locale) => table(puzzle, locale),
    illustrate: () => illustrateHunt(puzzle, headlineOf({ answer, meaning }), sentence),
  };
}

function whyStopped(remaining: Int32Array, size: number): { stopped: string; sentence: Phrase } {
  const fishBelow = (limit: number): number => remaining.subarray(1, limit).reduce((sum, count) => sum + count, 0);
  const all = fishBelow(LARGEST_FISH + 1);
  const edible = fishBelow(Math.min(size, LARGEST_FISH + 1));
  const because = (stopped: string, en: string, ko: string): { stopped: string; sentence: Phrase } => ({
    stopped,
    sentence: phrase(`The hunt stops because ${en}.`, `${ko} 사냥이 끝납니다.`),
  });
  if (edible > 0) {
    return because(
      "walled-off",
      `${edible} fish could be eaten, but ${edible === 1 ? "it is" : "all are"} walled off by bigger fish`,
      `먹을 수 있는 물고기 ${edible}마리가 더 큰 물고기에 막혀 있어`,
    );
  }
  if (all === 0) return because("nothing-left", "nothing is left to eat", "남은 물고기가 없어");
  return because(
    "too-big",
    `the ${all === 1 ? "one fish left is" : `${all} fish left are`} too big to eat at size ${size}`,
    `남은 물고기 ${all}마리는 크기 ${size}인 상어가 먹을 수 없어`,
  );
}

function* table(puzzle: Shark, locale: Locale): Generator<string[]> {
  yield phrase("meal|row,col|fish|swim|time|size|lost the tie", "순서|행,열|먹이|거리|시간|크기|밀린 먹이")[locale]
    .split("|");
  let number = 0;
  for (const { meal, sizeBefore, rivals } of turns(puzzle)) {
    if (!meal) return;
    const { cell, fish, distance, time, size } = meal;
    const growth = size > sizeBefore ? `${sizeBefore}->${size}` : size;
    yield [
      ++number,
      nameCell(puzzle.grid, cell),
      fish,
      distance,
      time,
      growth,
      whyLost(puzzle.grid, cell, rivals)[locale],
    ].map(
      String,
    );
  }
}
