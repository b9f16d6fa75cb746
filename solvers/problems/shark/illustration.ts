import { indexOf } from "../../grid/grid.ts";
import {
  badgeKey,
  type Illustration,
  type KeyEntry,
  type Look,
  NEWEST_LEVEL,
  opening,
  type Picture,
  type Scene,
  START,
  START_KEY,
  stepsTo,
  toWaves,
} from "../../story/illustration.ts";
import { nameCell, tieWon } from "../../story/story.ts";
import { joinedBy, type Phrase, phrase } from "../../text/phrase.ts";
import { LARGEST_FISH, SHARK, type Shark, START_SIZE } from "./puzzle.ts";
import { huntShark } from "./route.ts";
import { turns } from "./turns.ts";

const SEARCH_KEY: readonly KeyEntry[] = [
  { meaning: phrase("The shark, and its swim", "상어와 헤엄친 길"), mark: "walker" },
  { meaning: phrase("Searched: seconds from the shark", "탐색한 칸: 상어와의 거리"), mark: "searched" },
  NEWEST_LEVEL,
  { meaning: phrase("Bigger fish: a wall", "더 큰 물고기: 지나갈 수 없음"), look: lookOf(5, START_SIZE) },
  { meaning: phrase("Same size: swim through", "같은 크기: 지나갈 수만 있음"), look: lookOf(2, START_SIZE) },
  { meaning: phrase("Smaller fish: prey", "더 작은 물고기: 먹이"), look: lookOf(1, START_SIZE) },
  {
    meaning: phrase("As near, but lost the tie", "거리는 같지만 밀린 먹이"),
    look: lookOf(1, START_SIZE),
    mark: "outline",
  },
];
const EATEN_KEY: KeyEntry = {
  meaning: phrase("An eaten fish has its size in the corner", "먹힌 물고기의 크기는 칸 모서리에"),
  look: lookOf(3, Infinity),
  mark: "badge",
};

export function illustrateHunt(puzzle: Shark, headline: Phrase, ending: Phrase): Illustration {
  const { grid } = puzzle;
  const start = grid.cells.indexOf(SHARK);
  const bare: Picture = {
    title: phrase(
      "The shark starts at S, at size 2. For how many seconds can it hunt?",
      "크기 2인 상어가 S에서 출발합니다. 몇 초 동안 먹이를 찾을 수 있을까요?",
    ),
    looks: looksAt(Infinity),
    items: [{ cell: start, look: START }],
    route: stepsTo([start]),
    key: [START_KEY, { meaning: phrase("A fish, and its size", "물고기와 그 크기"), look: lookOf(3, Infinity) }],
  };
  return {
    puzzle: bare,
    solution() {
      const meals = [...huntShark(puzzle)];
      return {
        ...bare,
        title: headline,
        route: stepsTo([start, ...meals.flatMap(({ swim }) => swim.map((cell) => indexOf(grid, cell)))]),
        badges: meals.map(({ cell }, at) => ({ cell: indexOf(grid, cell), number: at + 1 })),
        key: [...bare.key, badgeKey(phrase("The meals in order", "먹은 순서")), ...meals.length > 0 ? [EATEN_KEY] : []],
      };
    },
    scenes: () => scenes(puzzle, start, ending),
    key: SEARCH_KEY,
    conclusion: ending,
    stop: phrase("Meal", "먹이"),
  };
}

function* scenes(puzzle: Shark, start: number, ending: Phrase): Generator<Scene> {
  const { grid } = puzzle;
  const rule = phrase(
    "The shark eats smaller fish, swims through fish of its own size, and cannot pass bigger ones.",
    "상어는 자기보다 작은 물고기를 먹고, 크기가 같은 물고기는 지나가며, 더 큰 물고기는 지나갈 수 없습니다.",
  );
  yield { ...opening(rule, stepsTo([start])), looks: looksAt(START_SIZE), items: [] };
  let number = 0;
  for (const { meal, sizeBefore, levels, rivals } of turns(puzzle)) {
    const during = phrase(
      `At size ${sizeBefore}, BFS spreads until it reaches a smaller fish.`,
      `상어의 크기는 ${sizeBefore}입니다. 더 작은 물고기가 나올 때까지 BFS가 퍼집니다.`,
    );
    const search = {
      isNewSearch: true,
      isNotable: true,
      during,
      waves: toWaves(levels),
      looks: looksAt(sizeBefore),
      items: [],
    };
    if (!meal) return yield { ...search, title: phrase("Last search", "마지막 탐색"), after: ending, path: [] };
    const { cell, fish, distance, time, size, swim } = meal;
    const after = joinedBy(" ", [
      phrase(
        `Eats the size ${fish} fish at ${nameCell(grid, cell)}, ${distance} away. Time ${time}.`,
        `${distance}칸 떨어진 ${nameCell(grid, cell)} 칸에서 크기 ${fish}인 물고기를 먹습니다. ${time}초가 지났습니다.`,
      ),
      ...size > sizeBefore ? [phrase(`Grows to size ${size}.`, `상어가 자라 크기가 ${size}까지 커집니다.`)] : [],
      ...tieWon(grid, cell, rivals),
    ]);
    number++;
    const path = stepsTo(swim.map((each) => indexOf(grid, each)));
    const changes = [indexOf(grid, cell), 0];
    yield { ...search, title: phrase(`Meal ${number}`, `먹이 ${number}`), after, path, changes, rivals };
  }
}

/** The shark's own cell is water. */
function lookOf(value: number, size: number): Look {
  if (value === 0 || value > LARGEST_FISH) return { kind: "ground" };
  return { kind: value < size ? "target" : value === size ? "gate" : "wall", text: `${value}`, symbol: `[${value}]` };
}

function looksAt(size: number): Look[] {
  return Array.from({ length: SHARK + 1 }, (_, value) => lookOf(value, size));
}
