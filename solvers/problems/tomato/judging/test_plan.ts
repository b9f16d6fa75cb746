import sample1 from "../../../../samples/tomato-1.in" with { type: "text" };
import sample2 from "../../../../samples/tomato-2.in" with { type: "text" };
import sample3 from "../../../../samples/tomato-3.in" with { type: "text" };
import sample4 from "../../../../samples/tomato-4.in" with { type: "text" };
import sample5 from "../../../../samples/tomato-5.in" with { type: "text" };
import { MAX_SEED } from "../../../generate/random.ts";
import type { Grid } from "../../../grid/grid.ts";
import { changed, cutsOf, quarterOf, spansWithin, without } from "../../../judging/reduce.ts";
import { numbered, sketch } from "../../../judging/suite.ts";
import type { TestPlan, Traps } from "../../../judging/test_plan.ts";
import { type Phrase, phrase } from "../../../story/phrase.ts";
import { breach, type Puzzle, writeCase } from "../../../text/format.ts";
import { readOnlyCase } from "../../../text/sheet.ts";
import { tomatoFamilies } from "../families.ts";
import { format, UNRIPE } from "../format.ts";
import { bareBox } from "../story.ts";
import { learner } from "./learner.ts";

/** In these sketches, 2 is an empty cell. */
function boxes(name: string, rule: Phrase, ...sketches: string[]): Traps<Puzzle> {
  return { rule, cases: numbered(name, sketches.map((rows) => ({ grid: sketch(rows) }))) };
}

function ifLegal(grid: Grid): Puzzle | undefined {
  return breach(format, { grid }) ? undefined : { grid };
}

const { corner, staircase, sources, ripe, sealed } = tomatoFamilies;

export const testPlan: TestPlan = {
  seconds: 1,
  megabytes: 256,
  samples: [sample1, sample2, sample3, sample4, sample5].map((text) => readOnlyCase(format, text)),
  traps: [
    boxes(
      "step",
      phrase("steps and edges", "이동과 경계"),
      "02 12",
      "01 22",
      "10 22",
      "12 02",
      "000 010 000",
      "0000 0100 0000",
      "120 020",
    ),
    boxes(
      "sources",
      phrase("several ripe tomatoes", "익은 토마토가 여럿"),
      "1001 2222",
      "121 020",
      "10001 00000",
      "1000 0000 0000 0001",
    ),
    boxes(
      "no-days",
      phrase("boxes that are ripe already", "처음부터 모두 익은 상자"),
      "11 11",
      "12 21",
      "122 222",
      "11 12 21",
    ),
    boxes(
      "unripe",
      phrase("tomatoes that never ripen", "끝내 익지 않는 토마토"),
      "00 00",
      "02 22",
      "000 020",
      "12 20",
      "1002 0020",
    ),
    boxes("empty", phrase("ways round empty cells", "빈 칸 돌아가기"), "120 000", "120 020 000", "1200 0202 0000 2220"),
  ],
  extremes: () => ({
    "two-rows": corner.make({ width: 1000, height: 2 }),
    "two-columns": corner.make({ width: 2, height: 1000 }),
    ...Object.fromEntries(
      Object.entries({ staircase, sources, ripe, sealed }).map(([name, family]) => [name, family.make()]),
    ),
  }),

  random(random) {
    const side = random.pick([3, 5, 7, 12]);
    return tomatoFamilies.random.make({
      width: 2 + random.below(side),
      height: 2 + random.below(side),
      seed: random.below(MAX_SEED),
    });
  },

  reductions: ({ grid }) => [
    ...cutsOf(grid).map(([rows, cols]) => () => ifLegal(without(grid, rows, cols))),
    ...spansWithin(grid.cells.length).map((cells) => () => ifLegal(changed(grid, cells, () => UNRIPE))),
  ],
  quarter: ({ grid }) => ({ grid: quarterOf(grid) }),
  write: (puzzle) => writeCase(format, puzzle),
  board: bareBox,
  legend: phrase(
    "R ripe, n ripens on day n, x never ripens, # empty",
    "R 익은 토마토, n: n일째에 익음, x 익지 않음, # 빈 칸",
  ),
  learner,
  whenEndless: phrase(
    "Mark a tomato as ripe when you queue it, and stop when the queue is empty.",
    "토마토를 큐에 넣을 때 익었다고 표시하고, 큐가 비면 멈추세요.",
  ),
  whenExploding: phrase(
    "Run one BFS from all ripe tomatoes at once, on a real queue such as a deque. Never scan the box again each day.",
    "익은 토마토 모두에서 BFS를 한 번만 하고, deque 같은 진짜 큐를 쓰세요. 날마다 상자 전체를 다시 훑지 마세요.",
  ),
};
