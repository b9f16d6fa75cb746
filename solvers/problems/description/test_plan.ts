/** How programs for a described problem are tested. */
import { MAX_SEED, type Random, seeded } from "../../generate/random.ts";
import { gives, type Learner } from "../../judging/habit.ts";
import { reductionsOfCases } from "../../judging/reduce.ts";
import { bySize, numbered } from "../../judging/suite.ts";
import type { TestPlan, Traps } from "../../judging/test_plan.ts";
import { STEP_OFFSETS } from "../../search/bfs.ts";
import { type Format, isLayered, joinCases, sizeOf } from "../../text/format.ts";
import { joinedBy, phrase } from "../../text/phrase.ts";
import { readExample } from "../../text/read.ts";
import { writeInput } from "../../text/write.ts";
import type { Case, Description } from "./description.ts";
import { type CaseFamily, familiesOf, isSquare, rangeOf } from "./families.ts";
import { learnerOf } from "./learner.ts";
import { reductionsOf } from "./reductions.ts";

/** On a grid this large, queueing a cell twice already blows up. */
const MID_SIDE = 20;
const MEDIUM_SIDE = 120;
const MEDIUM_CASES = 10;
const MANY_CASES = 120;
/** A grid this large costs a learner's program seconds, so fewer are run. */
const COSTLY_CELLS = 500_000;
const HUNTED_CASES = 600;
const HUNT_SEED = 17;
const TRAPS_A_HABIT = 2;
const COUNT_WORDS = ["one", "two", "three", "four", "five"];

const WHEN_ENDLESS = phrase(
  "Mark each cell when you queue it, and check that every loop has a way to end.",
  "칸을 큐에 넣을 때 방문 표시를 하고, 반복문마다 끝나는 조건이 있는지 확인하세요.",
);
const MARK_EARLY = phrase(
  "Mark a cell when you queue it, not when it leaves the queue, and use a real queue such as a deque.",
  "방문 표시는 큐에서 꺼낼 때가 아니라 넣을 때 하고, deque 같은 진짜 큐를 쓰세요.",
);

export async function testPlanOf(description: Description, format: Format<Case>): Promise<TestPlan<Case>> {
  const { limits, samples, examples, whenSlow } = description;
  const families = familiesOf(description, format);
  const learner = learnerOf(description, format);
  const read = (text: string): Case => readExample(format, text);
  const random = (random: Random): Case => {
    const count = format.repeats ? random.pick([1, 1, 2, 3, 4]) : 1;
    return joinCases(Array.from({ length: count }, () => randomCase(description, format, families.random, random)));
  };
  const listed = Object.entries(description.traps ?? {}).map(([name, texts]) => ({
    cases: numbered(name, texts.map(read)),
  }));
  let traps: Traps<Case>[] | undefined;
  return {
    ...limits,
    samples: (await samples?.() ?? examples).map(read),
    get traps() {
      return traps ??= [...listed, huntTraps(learner, listed, random)];
    },
    extremes: () => extremesOf(description, format, families),
    random,
    probes: () => isSquare(format) ? [] : squaresAndOblongs(format, families.random),
    reductions: (puzzle) => reductionsOfCases(puzzle, (each) => reductionsOf(description, format, each)),
    moves: description.moves ?? STEP_OFFSETS,
    usualGrowth: description.usualGrowth,
    write: (puzzle) => writeInput(format, puzzle),
    learner,
    whenEndless: WHEN_ENDLESS,
    whenExploding: joinedBy(" ", [...whenSlow ? [whenSlow] : [], MARK_EARLY]),
  };
}

/** A small one, or with `mostSide` one of any size up to that. */
function randomCase(
  description: Description,
  format: Format,
  family: CaseFamily,
  random: Random,
  mostSide?: number,
): Case {
  const sideWithin = (wanted: "width" | "height" | "layers", span: number): number => {
    const [least, most] = rangeOf(format, wanted);
    const draw = (): number => least + random.below(Math.min(span, most - least + 1));
    // Where most cases are dull, the smallest are dullest.
    return description.draws ? Math.max(draw(), draw(), draw()) : draw();
  };
  while (true) {
    const isSmallSquare = isSquare(format) && !mostSide;
    const span = isSmallSquare ? 0 : mostSide ?? random.pick([3, 5, 7, 12]);
    const width = isSmallSquare
      ? rangeOf(format, "side")[0] + random.pick([0, 1, 1, 2, 2, 3, 4, 6, 8]) +
        (description.draws ? random.below(3) : 0)
      : sideWithin("width", span);
    const height = isSquare(format) ? width : sideWithin("height", span);
    const layers = isLayered(description.input) ? sideWithin("layers", mostSide ? 12 : 4) : 1;
    try {
      return family.make({ width, height, layers, seed: random.below(MAX_SEED) });
    } catch (error) {
      // Some sizes have no legal case, as 1×1 has none with both a start and a goal.
      if (!(error instanceof RangeError)) throw error;
    }
  }
}

/** Cases of like sizes that differ in shape, on which a mix-up of the sides stands out. */
function squaresAndOblongs(format: Format, family: CaseFamily): Case[] {
  const [least, most] = rangeOf(format, "width");
  const short = Math.max(least, 4);
  const long = Math.min(most, short + 3);
  const shapes = [[short + 1, short + 1], [short + 2, short + 2], [short + 2, short + 2], [short, long], [long, short]];
  return shapes.flatMap(([width, height], at) =>
    Array.from({ length: 7 }, (_, seed) => family.make({ width, height, seed: 7 * at + seed }))
  );
}

/** For each habit in each order, the smallest random cases that show it, unless the listed traps do. */
function huntTraps(
  learner: Learner<Case>,
  listed: readonly Traps<Case>[],
  draw: (random: Random) => Case,
): Traps<Case> {
  const random = seeded(HUNT_SEED);
  const withAnswer = (puzzle: Case): { puzzle: Case; answer: string | number } => ({
    puzzle,
    answer: learner.imitate(puzzle, {}, 0, 0).reply,
  });
  const traps = listed.flatMap(({ cases }) => Object.values(cases)).map(withAnswer);
  const first = traps.length;
  const pool = Array.from({ length: HUNTED_CASES }, () => draw(random)).filter((puzzle) => sizeOf(puzzle) <= 150)
    .sort(bySize).map(withAnswer);
  for (const { traits } of learner.habits([])) {
    for (let order = 0; order < ("dependsOnOrder" in traits ? learner.orders : 1); order++) {
      const shows = ({ puzzle, answer }: typeof pool[number]): boolean =>
        !gives(learner.imitate(puzzle, traits, order, 0), answer);
      const found = [...traps, ...pool.filter((each) => !traps.includes(each))].values().filter(shows);
      traps.push(...found.take(TRAPS_A_HABIT).filter((each) => !traps.includes(each)).toArray());
    }
  }
  return { cases: numbered("rule", traps.slice(first).map(({ puzzle }) => puzzle)) };
}

function extremesOf(
  description: Description,
  format: Format,
  families: Record<string, CaseFamily>,
): Record<string, Case> {
  const [widths, heights, layers] = (["width", "height", "layers"] as const).map((each) => rangeOf(format, each));
  const all = Object.entries(families);
  const [[, first]] = all;
  const random = seeded(HUNT_SEED);
  const thin = (count: number, noun: string): string => `${COUNT_WORDS[count - 1]}-${noun}${count > 1 ? "s" : ""}`;
  const isCostly = widths[1] * heights[1] * layers[1] > COSTLY_CELLS;
  const mid = widths[1] > 1.5 * MID_SIDE ? all : [];
  const thinnest = isSquare(format) ? {} : {
    [thin(heights[0], "row")]: first.make({ width: widths[1], height: heights[0] }),
    [thin(widths[0], "column")]: first.make({ width: widths[0], height: heights[1] }),
    ...layers[1] > 1 && { tower: first.make({ width: widths[0], height: heights[0], layers: layers[1] }) },
  };
  const cases: Record<string, Case> = {
    ...Object.fromEntries(mid.map(([name, family]) => [`mid-${name}`, family.make({ width: MID_SIDE })])),
    ...numbered(
      "medium",
      Array.from({ length: MEDIUM_CASES }, () => randomCase(description, format, families.random, random, MEDIUM_SIDE)),
    ),
    ...thinnest,
    ...Object.fromEntries((isCostly ? all.slice(1, -1) : all).map(([name, family]) => [name, family.make()])),
  };
  if (!format.repeats) return cases;
  // What one case leaves behind may show only after a larger one, or only after many.
  const many = Array.from(
    { length: MANY_CASES },
    (_, at) => at % 3 === 0 ? first.make({ seed: at }) : randomCase(description, format, families.random, random),
  );
  return {
    ...cases,
    "large-and-small": joinCases(Object.values(cases).reverse().slice(0, 8)),
    "many-cases": joinCases(many),
  };
}
