/** What the tomatoes in a flat box and those in layers have in common. */
import { type Pattern, staircase } from "../../generate/patterns.ts";
import { cellsWith, type LayeredGrid } from "../../grid/grid.ts";
import type { Offset } from "../../grid/moves.ts";
import { counted } from "../../grid/words.ts";
import { STEP_OFFSETS } from "../../search/bfs.ts";
import { GROUND, WALL } from "../../story/illustration.ts";
import { type Phrase, phrase } from "../../story/phrase.ts";
import type { Case, Conclusion, Description, Painter } from "../description/description.ts";
import { nthDay, rewritten } from "../description/parts.ts";

export const UNRIPE = 0;
export const RIPE = 1;
export const EMPTY = 2;
const NEVER = 3;

export interface RipeningRules {
  readonly passesEmpty: boolean;
  readonly minds: (value: number) => boolean;
}

export const ripening: Omit<Description<RipeningRules>, "name" | "statement" | "input" | "examples"> = {
  limits: { seconds: 1, megabytes: 256 },
  question: phrase(
    "Print the days until every tomato is ripe: 0 if all are at the start, and -1 if some never will be.",
    "토마토가 모두 익을 때까지의 날수를 출력하세요. 처음부터 모두 익어 있으면 0, 끝내 익지 못하는 것이 있으면 -1입니다.",
  ),
  idea: phrase(
    "Every ripe tomato is in the queue before the BFS begins.",
    "BFS를 시작하기 전에 익은 토마토를 모두 큐에 넣습니다.",
  ),
  key: { labels: phrase("The day on which it ripens", "익는 날") },
  stop: phrase("Day", "날"),
  tiles: [
    { text: "0", look: GROUND, name: phrase("Unripe", "익지 않은 토마토") },
    { text: "1", look: { kind: "target", text: "R" }, name: phrase("Ripe", "익은 토마토") },
    { text: "-1", look: WALL, name: phrase("Empty", "빈 칸") },
    { look: { kind: "gate", text: "x" }, name: phrase("Never ripens", "끝내 익지 않음") },
    { look: { kind: "gap" }, name: phrase("", "") },
  ],

  rules: { passesEmpty: false, minds: (value) => value === UNRIPE },
  run({ grid }, { passesEmpty, minds }, search, replay) {
    const { cells } = grid;
    const bfs = search({ grid, moves: grid.layerWidth ? movesThrough(grid) : undefined });
    const isOpen = (to: number): boolean => cells[to] === UNRIPE || (passesEmpty && cells[to] === EMPTY);
    bfs.spread({ starts: cellsWith(grid, RIPE), isOpen });
    replay?.levels(bfs, (day, { length }) => ({
      title: nthDay(day),
      after: phrase(`BFS ripens ${tomatoes(length)}.`, `토마토 ${length}개가 익습니다.`),
    }));
    const { times } = bfs;
    let lastDay = 0;
    let unripe = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      if (times[cell] < 0) unripe += Number(minds(cells[cell]));
      else if (times[cell] > lastDay && cells[cell] === UNRIPE) lastDay = times[cell];
    }
    return { answer: unripe > 0 ? -1 : lastDay, conclude: () => conclude(cells, times, bfs.lastTime, unripe) };
  },
  mistakes: [{
    id: "single-source",
    clue: "starts",
    says: phrase(
      "It spreads from only one ripe tomato at a time.",
      "익은 토마토 하나에서만, 또는 하나씩 차례로 퍼집니다.",
    ),
    fix: phrase(
      "Put every ripe tomato in the queue before the BFS begins.",
      "BFS를 시작하기 전에 익은 토마토를 모두 큐에 넣으세요.",
    ),
    ways: [{ sources: "first" }, { sources: "last" }, { sources: "in-turn" }],
  }, {
    id: "ignores-unripe",
    clue: "prints",
    says: phrase("It misses tomatoes that were never reached.", "끝내 익지 못한 토마토를 놓칩니다."),
    fix: phrase("After the BFS, print -1 if any 0 is left.", "BFS가 끝난 뒤 0이 남아 있으면 -1을 출력하세요."),
    ways: [{ minds: () => false }, {
      misread: (puzzle) => puzzle.grid.cells.includes(RIPE) ? puzzle : rewritten(puzzle, () => EMPTY),
    }],
  }, {
    id: "obstacle-ignored",
    says: phrase("It takes an empty cell for a tomato.", "빈 칸을 토마토처럼 다룹니다."),
    fix: phrase(
      "A -1 has no tomato: nothing passes through it, and it need not ripen.",
      "-1은 토마토가 없는 칸입니다. 지나갈 수 없고 익을 필요도 없습니다.",
    ),
    ways: [{ passesEmpty: true }, { minds: (value) => value === UNRIPE || value === EMPTY }],
  }, {
    id: "off-by-one",
    clue: "prints",
    says: phrase(
      "Its count of days is off by 1, on all boxes or on ripe ones.",
      "날수가 항상, 또는 처음부터 다 익은 상자에서 1 어긋납니다.",
    ),
    fix: phrase(
      "A tomato that is ripe from the start is on day 0, though its cell holds 1.",
      "처음부터 익은 토마토는 칸의 값이 1이어도 0일째입니다.",
    ),
    ways: [{ miscount: 1 }, { miscount: -1 }, { misprint: (days) => days || -1 }, { misprint: (days) => days || 1 }],
  }],
  whenSlow: phrase(
    "Run one BFS from all ripe tomatoes at once, and never scan the box again each day.",
    "익은 토마토 모두에서 BFS를 한 번만 하고, 날마다 상자 전체를 다시 훑지 마세요.",
  ),

  families: {
    corner: {
      stresses: "One ripe tomato in a corner of a full box: the largest search",
      design: () => fromCorner(() => false),
    },
    staircase: {
      stresses: "The most days: one winding way through two cells in every three",
      design: (plan) => fromCorner(staircase(plan)),
    },
    sources: {
      stresses: "Many ripe tomatoes, so one search for each is far too slow",
      design: ({ random }) => () => random.chance(0.05) ? RIPE : UNRIPE,
    },
    ripe: {
      stresses: "All but one are ripe, so the queue is at its longest",
      design: () => (row, col, layer) => row + col + layer === 0 ? UNRIPE : RIPE,
    },
    sealed: {
      stresses: "Everything ripens but the last tomato",
      design: ({ width, height }) => fromCorner((row, col) => row + col === width + height - 3),
    },
  },
  random({ width, height, layers, random }) {
    const density = random.pick([0, 0.1, 0.15, 0.25]) * Math.min(layers, 2);
    const ripe = Array.from({ length: random.pick([1, 1, 2, 3]) }, () => random.below(width * height * layers));
    return (row, col, layer) =>
      ripe.includes((layer * height + row) * width + col) ? RIPE : random.chance(density) ? EMPTY : UNRIPE;
  },
};

export function lacksTomato({ grid: { cells } }: Case): string | undefined {
  return cells.includes(UNRIPE) || cells.includes(RIPE) ? undefined : "begins a box with no tomato, expected one";
}

/** The next layer is one layer's width and a gap to the right. */
function movesThrough({ layerWidth }: LayeredGrid): Offset[] {
  return [...STEP_OFFSETS, [0, -layerWidth! - 1], [0, layerWidth! + 1]];
}

function fromCorner(isEmpty: Pattern): Painter {
  return (row, col, layer) => row + col + layer === 0 ? RIPE : isEmpty(row, col) ? EMPTY : UNRIPE;
}

function conclude(cells: Uint8Array, days: Int32Array, lastDay: number, unripe: number): Conclusion {
  const ripened = new Int32Array(lastDay + 1);
  for (const day of days) if (day >= 0) ripened[day]++;
  const cause = ripened[0] === 0
    ? phrase("none is ripe to begin with", "처음에 익은 토마토가 없어")
    : phrase("empty cells are in the way", "빈 칸에 막혀");
  const [meaning, ending]: Phrase[] = unripe > 0
    ? [
      phrase("some tomatoes are never reached", "끝내 익지 않는 토마토가 있습니다"),
      phrase(
        `${tomatoes(unripe)} never ${unripe === 1 ? "ripens" : "ripen"}, because ${cause.en}.`,
        `${cause.ko} 토마토 ${unripe}개는 끝내 익지 않습니다.`,
      ),
    ]
    : [
      lastDay === 0
        ? phrase("none is unripe to begin with", "처음부터 모두 익어 있습니다")
        : phrase(`the last tomato ripens on day ${lastDay}`, `마지막 토마토는 ${lastDay}일째에 익습니다`),
      phrase("No unripe tomato is left.", "익지 않은 토마토가 남지 않았습니다."),
    ];
  return {
    meaning,
    ending,
    cells: unripe > 0 ? cells.map((value, cell) => value === UNRIPE && days[cell] < 0 ? NEVER : value) : cells,
    labels: days,
    details: { unripe, ripened: ripened.values() },
  };
}

function tomatoes(count: number): string {
  return counted(count, "tomato", "tomatoes");
}
