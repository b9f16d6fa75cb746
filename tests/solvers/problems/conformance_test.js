/** What every problem must do, driven by the list of problems and the example of a problem file. */
import { assert, assertEquals } from "@std/assert";
import camel from "../../../samples/camel.json" with { type: "text" };
import { drawStory } from "../../../cli/view/terminal.ts";
import { cellAt } from "../../../solvers/grid/grid.ts";
import { gives } from "../../../solvers/judging/habit.ts";
import { buildSuite, bySize, randomCases } from "../../../solvers/judging/suite.ts";
import { PROBLEMS } from "../../../solvers/problems/list.ts";
import { readProblemFile } from "../../../solvers/problems/route/file.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import { writeCase } from "../../../solvers/text/format.ts";
import { readSheet } from "../../../solvers/text/sheet.ts";
import { readStrictly } from "../../../solvers/text/strict.ts";
import { doctorFor, having, idsOf } from "../../support/doctor.js";

const SAMPLE_ANSWERS = {
  shark: [0, 3, 14, 60, 48, 39],
  monkey: [4, -1],
  maze: [15, 9, 38, 13],
  "one-wall": [15, -1],
  walls: [15, 9, -1],
  tomato: [8, -1, 6, 14, 0],
  taxi: [14, -1, -1],
  camel: [1],
};
const IDS = {
  shark: `direction-order marker-left straight-distance single-search eats-equal starts-at-one quits-early tie-order
    count-kept equal-blocks carried-marker drops-prey`,
  monkey: `one-visited-flag two-layers jumps-first swapped-sides forward-only one-layer-short small-infinity
    goal-on-arrival missing-move over-budget shared-counter edge-lost off-by-one`,
  maze: "swapped-sides forward-only small-infinity missing-move edge-lost off-by-one",
  "one-wall": "one-visited-flag swapped-sides goal-on-arrival over-budget shared-counter off-by-one",
  walls: "one-visited-flag two-layers one-layer-short forward-only small-infinity over-budget",
  tomato: "single-source ignores-unripe swapped-sides off-by-one",
  taxi: "direction-order tie-order shared-board no-pickup-here empty-tank-fails unreachable-is-free",
  camel: "one-visited-flag missing-move over-budget",
};

const problems = [
  ...await Promise.all(PROBLEMS.map(async ({ load }) => (await load()).problem)),
  readProblemFile(camel),
];

for (const problem of problems) {
  const { name, format } = problem;
  const plan = await problem.testPlan();
  const families = await problem.families();
  const { learner } = plan;
  const solve = (puzzle) => problem.solve(puzzle, UNMETERED);
  const random = randomCases(plan, 99).take(200).map(({ puzzle }) => puzzle).toArray();
  const members = Object.values(families).map((family) => family.make({ width: 15 }));

  Deno.test(`${name}: the solver gives the samples' answers, and agrees with a textbook search`, () => {
    assertEquals(plan.samples.map(solve), SAMPLE_ANSWERS[name]);
    for (const puzzle of [...random, ...members]) assertEquals(solve(puzzle), learner.imitate(puzzle, {}, 0, 0).reply);
  });

  Deno.test(`${name}: the suite, the families and every reduction are legal, and are read back from a sheet`, () => {
    const suite = buildSuite(plan);
    const small = suite.slice(0, 25).map(({ puzzle }) => puzzle);
    const reduced = small.flatMap((puzzle) => plan.reductions(puzzle).flatMap((make) => make() ?? []));
    for (const puzzle of [...suite.map(({ puzzle }) => puzzle), ...members, ...reduced]) {
      assertEquals(readStrictly(format, writeCase(format, puzzle)), puzzle);
    }
    for (const key of [({ name }) => name, ({ puzzle }) => plan.write(puzzle)]) {
      assertEquals(new Set(suite.map(key)).size, suite.length);
    }
    const noted = random.map((puzzle, at) =>
      `예제 입력 ${at + 1}\r\n${plan.write(puzzle)}\r\nAnswer: ${solve(puzzle)}\r\n`
    );
    assertEquals([...readSheet(format, `\ufeff${noted.join("")}`)], random);
    assertEquals([...readSheet(format, random.map(plan.write).join(""))], random);
  });

  Deno.test(`${name}: small random members have varied answers`, () => {
    const answers = Array.from(
      { length: 30 },
      (_, seed) =>
        solve(
          families.random.make({ width: 7, seed, ...["monkey", "walls", "camel"].includes(name) && { budget: 2 } }),
        ),
    );
    const counts = [...Map.groupBy(answers, (answer) => answer).values()].map(({ length }) => length);
    assert(counts.length >= 3 && Math.max(...counts) <= 20, `${answers}`);
  });

  Deno.test(`${name}: its story has the answer, a route of the scenes' cells, and fits a screen`, async () => {
    for (const puzzle of [...plan.samples, ...random.slice(0, 30), ...members]) {
      const story = await problem.explain(puzzle, UNMETERED);
      const hops = [...story.illustrate().scenes()].flatMap(({ path }) =>
        path.map(({ cell }) => cellAt(puzzle.grid, cell))
      );
      assert(story.headline.en.startsWith(`Answer ${solve(puzzle)}:`));
      assertEquals([...story.route() ?? hops.slice(0, 1)], hops);
      const lines = drawStory(story, puzzle.grid, { columns: 80, hasColour: false }) ?? [];
      assert(lines.every((line) => line.length <= 80 && !/undefined|NaN/.test(line)), lines.join("\n"));
    }
  });

  Deno.test(`${name}: with no random case, the suite catches each habit in each order, unless no case does`, () => {
    const withAnswers = (puzzles) => puzzles.sort(bySize).map((puzzle) => [puzzle, solve(puzzle)]);
    const designed = withAnswers(
      buildSuite(plan, 0).map(({ puzzle }) => puzzle).filter(({ grid }) => grid.cells.length < 20_000),
    );
    const others = withAnswers(random.filter(({ grid }) => grid.cells.length <= 64));
    for (const { traits, says } of learner.habits([])) {
      const orders = name === "taxi" && !traits.isTieOpen ? 1 : learner.orders;
      for (let order = 0; order < orders; order++) {
        for (let shuffle = 0; shuffle < Math.min(learner.shuffles, name === "monkey" ? 12 : 1); shuffle++) {
          // A model that merely may go wrong on a case is not caught by it.
          const catches = ([puzzle, answer]) => !gives(learner.imitate(puzzle, traits, order, shuffle), answer);
          // Habits are shared, and some cannot show: with one wall to break, two layers are enough.
          const mayBeHarmless = !["shark", "monkey"].includes(name);
          assert(
            designed.some(catches) || (mayBeHarmless && !others.some(catches)),
            `${says.en} Order ${order}, shuffle ${shuffle}.`,
          );
        }
      }
    }
  });

  Deno.test(`${name}: each listed mistake is told from all others`, async () => {
    const examine = await doctorFor(problem);
    for (const [order, id] of IDS[name].split(/\s+/).entries()) {
      const habit = learner.habits([]).find(({ mistake }) => mistake.id === id);
      assertEquals(idsOf(await examine(having(learner, [habit], order + 2), "size = 1")), [id]);
    }
  });
}
