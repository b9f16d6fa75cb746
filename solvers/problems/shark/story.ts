import { indexOf } from "../../grid/grid.ts";
import { counted } from "../../grid/words.ts";
import type { Meter } from "../../search/meter.ts";
import type { KeyEntry } from "../../story/illustration.ts";
import type { Narrator, Stage } from "../../story/narrator.ts";
import type { Outcome } from "../../story/presentation.ts";
import { nameCell, tieWon, whyLost } from "../../story/story.ts";
import { joinedBy, type Locale, type Phrase, phrase } from "../../text/phrase.ts";
import { format, lookOf } from "./format.ts";
import { LARGEST_FISH, SHARK, type Shark, START_SIZE } from "./puzzle.ts";
import { cellsSwum, mealsAlone } from "./route.ts";
import { turns } from "./turns.ts";

const EATEN_KEY: KeyEntry = {
  meaning: phrase("An eaten fish has its size in the corner", "먹힌 물고기의 크기는 칸 모서리에"),
  look: lookOf(3, Infinity),
  mark: "badge",
};

export function tellHunt(puzzle: Shark, meter: Meter, replay?: Narrator): Outcome {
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
  if (replay) narrate(puzzle, sentence, replay);
  return {
    answer,
    conclude: () => ({
      meaning,
      ending: sentence,
      route: () => cellsSwum(puzzle, meter).map((cell) => indexOf(grid, cell)),
      details: { stopped, meals: mealsAlone(puzzle, meter) },
      table: (locale) => table(puzzle, locale),
      draw: () => ({
        badges: Array.from(mealsAlone(puzzle, meter), ({ cell }) => indexOf(grid, cell)),
        key: meals > 0 ? [EATEN_KEY] : [],
      }),
    }),
  };
}

/** The sea as a shark of some size sees it. */
export function seenAt(size: number): Pick<Stage, "looks" | "pieces"> {
  return { looks: format.tiles.map((_, value) => lookOf(value, size)), pieces: [] };
}

function narrate(puzzle: Shark, ending: Phrase, replay: Narrator): void {
  const { grid } = puzzle;
  for (const { number, meal, sizeBefore, bfs, rivals } of turns(puzzle)) {
    const during = phrase(
      `At size ${sizeBefore}, BFS spreads until it reaches a smaller fish.`,
      `상어의 크기는 ${sizeBefore}입니다. 더 작은 물고기가 나올 때까지 BFS가 퍼집니다.`,
    );
    const search = { during, ...seenAt(sizeBefore) };
    if (replay.isFull) return;
    if (!meal) return replay.search(bfs, { ...search, title: phrase("Last search", "마지막 탐색"), after: ending });
    const { cell, fish, distance, time, size, swim } = meal;
    const after = joinedBy(" ", [
      phrase(
        `Eats the size ${fish} fish at ${nameCell(grid, cell)}, ${distance} away. Time ${time}.`,
        `${distance}칸 떨어진 ${nameCell(grid, cell)} 칸에서 크기 ${fish}인 물고기를 먹습니다. ${time}초가 지났습니다.`,
      ),
      ...size > sizeBefore ? [phrase(`Grows to size ${size}.`, `상어가 자라 크기가 ${size}까지 커집니다.`)] : [],
      ...tieWon(grid, cell, rivals),
    ]);
    const path = swim.map((each) => indexOf(grid, each));
    const turned = { cells: path.slice(-1), value: 0 };
    replay.search(bfs, { ...search, title: phrase(`Meal ${number}`, `먹이 ${number}`), after, path, turned, rivals });
  }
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
  for (const { number, meal, sizeBefore, rivals } of turns(puzzle)) {
    if (!meal) return;
    const { cell, fish, distance, time, size } = meal;
    const growth = size > sizeBefore ? `${sizeBefore}->${size}` : size;
    const lost = joinedBy("; ", whyLost(puzzle.grid, cell, rivals))[locale];
    yield [number, nameCell(puzzle.grid, cell), fish, distance, time, growth, lost].map(String);
  }
}
