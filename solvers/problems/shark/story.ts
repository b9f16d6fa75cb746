import { type Cell, indexOf } from "../../grid/grid.ts";
import { counted } from "../../grid/words.ts";
import type { Meter } from "../../search/meter.ts";
import { NearestSearch } from "../../search/nearest.ts";
import {
  type KeyEntry,
  type Look,
  type Mark,
  nameCell,
  NEWEST_LEVEL,
  type Scene,
  type Story,
  toWaves,
  whyLost,
} from "../../story/story.ts";
import { Hunt } from "./hunt.ts";
import { LARGEST_FISH, SHARK, type Shark, START_SIZE } from "./puzzle.ts";
import { huntMetered, huntShark, type Meal } from "./route.ts";
import { Sea } from "./sea.ts";

const KEY: readonly KeyEntry[] = [
  { meaning: "The shark, and its swim", mark: "walker" },
  { meaning: "Searched: seconds from the shark", mark: "searched" },
  NEWEST_LEVEL,
  { meaning: "Bigger fish: a wall", look: lookOf(5, START_SIZE) },
  { meaning: "Same size: swim through", look: lookOf(2, START_SIZE) },
  { meaning: "Smaller fish: prey", look: lookOf(1, START_SIZE) },
  { meaning: "As near, but lost the tie", look: lookOf(1, START_SIZE), mark: "rival" },
];

export function explain(puzzle: Shark, meter: Meter): Story {
  const { grid } = puzzle;
  const hunt = new Hunt(new Sea(puzzle), meter);
  const start = hunt.sea.locate(hunt.cell);
  const remaining = new Int32Array(SHARK + 1);
  for (let cell = 0; cell < grid.cells.length; cell++) remaining[grid.cells[cell]]++;
  // The outcome needs no swims, which can run to millions of cells.
  let meals = 0;
  for (; hunt.eat(); meals++) remaining[grid.cells[indexOf(grid, hunt.sea.locate(hunt.cell))]]--;
  const { time: answer, size } = hunt;
  const { stopped, sentence } = whyStopped(remaining, size);
  return {
    answer,
    headline: `Answer ${answer}: the shark eats ${meals} fish in ${
      counted(answer, "second")
    }, and ends at size ${size}.`,
    ending: sentence,
    *route() {
      yield start;
      for (const { swim } of huntMetered(puzzle, meter)) yield* swim;
    },
    details: () => ({ stopped, meals: huntMetered(puzzle, meter).map(({ swim: _, ...meal }) => meal) }),
    picture: () => picture(puzzle, start),
    table: () => table(puzzle),
    scenes: () => scenes(puzzle, sentence),
    key: KEY,
  };
}

function whyStopped(remaining: Int32Array, size: number): { stopped: string; sentence: string } {
  const fishBelow = (limit: number): number => remaining.subarray(1, limit).reduce((sum, count) => sum + count, 0);
  const all = fishBelow(LARGEST_FISH + 1);
  const edible = fishBelow(Math.min(size, LARGEST_FISH + 1));
  const [stopped, reason] = edible > 0
    ? [
      "walled-off",
      `${edible} fish could be eaten, but ${edible === 1 ? "it is" : "all are"} walled off by bigger fish`,
    ]
    : all > 0
    ? ["too-big", `the ${all === 1 ? "one fish left is" : `${all} fish left are`} too big to eat at size ${size}`]
    : ["nothing-left", "nothing is left to eat"];
  return { stopped, sentence: `The hunt stops because ${reason}.` };
}

export function bareBoard({ grid }: Shark): Mark[] {
  return Array.from(grid.cells, (value): Mark => {
    if (value === SHARK) return { text: "S", tone: "end" };
    return value === 0 ? { text: ".", tone: "plain" } : { text: `[${value}]`, tone: "wall" };
  });
}

function picture(puzzle: Shark, start: Cell): ReturnType<Story["picture"]> {
  const { grid } = puzzle;
  const marks = bareBoard(puzzle);
  let number = 0;
  let from = start;
  for (const { cell, swim } of huntShark(puzzle)) {
    for (const to of swim) {
      const at = indexOf(grid, from);
      const text = to.row < from.row ? "^" : to.row > from.row ? "v" : to.col < from.col ? "<" : ">";
      if (marks[at].tone === "plain") marks[at] = { text, tone: "trail" };
      from = to;
    }
    marks[indexOf(grid, cell)] = { text: `${++number}`, tone: "event" };
  }
  return {
    marks,
    legend: [
      { text: "S", tone: "end", meaning: "start" },
      { text: "1", tone: "event", meaning: "first meal" },
      { text: ">", tone: "trail", meaning: "water swum" },
      { text: "[6]", tone: "wall", meaning: "uneaten fish of size 6" },
    ],
  };
}

/** A meal, or the end of the hunt, with the search that a learner's program would make for it. */
interface Turn {
  readonly meal: Meal | undefined;
  readonly sizeBefore: number;
  readonly levels: number[][];
  readonly rivals: number[];
}

function* turns(puzzle: Shark): Generator<Turn> {
  const sea = { ...puzzle.grid, cells: puzzle.grid.cells.slice() };
  const meals = huntShark(puzzle);
  const search = new NearestSearch(sea);
  for (let shark = sea.cells.indexOf(SHARK), sizeBefore = START_SIZE;;) {
    sea.cells[shark] = 0;
    const nearest = search.find(shark, sizeBefore, (cell) => sea.cells[cell] > 0 && sea.cells[cell] < sizeBefore);
    const meal: Meal | undefined = meals.next().value;
    yield { meal, sizeBefore, levels: search.levels(), rivals: nearest?.tied.slice(1) ?? [] };
    if (!meal) return;
    shark = indexOf(sea, meal.cell);
    sizeBefore = meal.size;
  }
}

function* table(puzzle: Shark): Generator<string[]> {
  yield ["meal", "row,col", "fish", "swim", "time", "size", "lost the tie"];
  let number = 0;
  for (const { meal, sizeBefore, rivals } of turns(puzzle)) {
    if (!meal) return;
    const { cell, fish, distance, time, size } = meal;
    const growth = size > sizeBefore ? `${sizeBefore}->${size}` : size;
    yield [++number, nameCell(cell), fish, distance, time, growth, whyLost(puzzle.grid, cell, rivals)].map(String);
  }
}

function lookOf(fish: number, size: number): Look {
  if (fish === 0) return { kind: "ground" };
  return { kind: fish < size ? "target" : fish === size ? "gate" : "wall", text: `${fish}` };
}

function looksAt(size: number): Look[] {
  return Array.from({ length: LARGEST_FISH + 1 }, (_, fish) => lookOf(fish, size));
}

function* scenes(puzzle: Shark, ending: string): Generator<Scene> {
  const { grid } = puzzle;
  const still = { isNewSearch: true, path: [], rivals: [] };
  const opening = "The shark eats smaller fish, swims through fish of its own size, and cannot pass bigger ones.";
  const path = [{ cell: grid.cells.indexOf(SHARK), isLeap: false }];
  yield { ...still, title: "Start", during: opening, after: opening, waves: [[]], looks: looksAt(START_SIZE), path };
  let number = 0;
  for (const { meal, sizeBefore, levels, rivals } of turns(puzzle)) {
    const during = `At size ${sizeBefore}, BFS spreads until a level holds a smaller fish.`;
    const search = { ...still, during, waves: toWaves(levels), looks: looksAt(sizeBefore) };
    if (!meal) return yield { ...search, title: "End", after: ending };
    const after =
      `Eats the size ${meal.fish} fish at ${nameCell(meal.cell)}, ${meal.distance} away. Time ${meal.time}.` +
      (meal.size > sizeBefore ? ` Grows to size ${meal.size}.` : "") +
      (rivals.length > 0 ? ` It wins a tie: ${whyLost(grid, meal.cell, rivals)}.` : "");
    const swim = meal.swim.map((cell) => ({ cell: indexOf(grid, cell), isLeap: false }));
    yield { ...search, title: `Meal ${++number}`, after, path: swim, rivals };
  }
}
