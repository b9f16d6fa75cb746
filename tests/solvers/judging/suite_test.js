import { assert, assertEquals } from "@std/assert";
import { huntShark, KNIGHT_JUMPS, STEPS } from "../../../mod.ts";
import { searchWith } from "../../../solvers/judging/route/imitate.ts";
import { buildSuite, bySize, randomCases } from "../../../solvers/judging/suite.ts";
import { problem as monkey } from "../../../solvers/problems/monkey/problem.ts";
import { problem as shark } from "../../../solvers/problems/shark/problem.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import { breach, writeCase } from "../../../solvers/text/format.ts";
import { readStrictly } from "../../../solvers/text/strict.ts";
import { mutantsOf } from "../../support/mutants.js";

/** The mutants that no case can catch, and why. */
const HARMLESS = {
  "a length is never negative": /length«=== → <=»0/,
  "a count stops at its limit": /(eaten|used)«=== → >=»/,
  "no cell is above 1, and none is beyond the goal": /(cells\[cell\]|row|col)«=== → >=»/,
  "the moves are symmetric": /«\+ → -»(down|right)/,
  "any other flag value is as true": /seen\[\w+\] = «1 → \(1 \+ 1\)»/,
  "an unused layer changes nothing": /jumps \+ «1 → \(1 \+ 1\)»/,
  "the shark's own cell holds no prey, so it may be entered twice": /seen\[shark\] = («1 → \(1 - 1\)»|1; → »)/,
};
const SQUARE = /«(width → height|height → width)»/;
const COUNTS = { monkey: { caught: 160, harmless: 10 }, shark: { caught: 124, harmless: 14 } };

for (const problem of [monkey, shark]) {
  const plan = await problem.testPlan();
  const { name, format } = problem;
  const withAnswers = (cases) => cases.map(({ puzzle }) => ({ puzzle, answer: problem.solve(puzzle, UNMETERED) }));

  Deno.test(`${name} suite: every case, and every reduction, is a valid input`, () => {
    const suite = buildSuite(plan);
    assertEquals(new Set(suite.map(({ name }) => name)).size, suite.length);
    const reduced = suite.slice(0, 40).flatMap(({ puzzle }) => plan.reductions(puzzle).map((make) => make()))
      .filter((puzzle) => puzzle && !breach(format, puzzle));
    for (const puzzle of [...suite.map(({ puzzle }) => puzzle), ...reduced]) {
      assertEquals(readStrictly(format, writeCase(format, puzzle)), puzzle);
    }
  });

  Deno.test(`${name} suite: it catches every model of every mistake, with no random case`, () => {
    const cases = withAnswers(buildSuite(plan, 0)).sort((a, b) => bySize(a.puzzle, b.puzzle));
    for (const { id, models } of plan.mistakes) {
      // A model may also allow for a program that gets away with it.
      for (const model of models) {
        assert(cases.some(({ puzzle, answer }) => model(puzzle).some((outcome) => outcome !== answer)), id);
      }
    }
  });

  Deno.test(`${name} suite: it catches every mutant of the textbook solver that is not harmless`, () => {
    const designed = withAnswers(buildSuite(plan, 0));
    const random = withAnswers(randomCases(plan, 300, 99));
    const counts = { caught: 0, harmless: 0 };
    for (const { change, solve } of mutantsOf(name)) {
      const isHarmless = Object.values(HARMLESS).some((pattern) => pattern.test(change)) ||
        (problem === shark && SQUARE.test(change));
      const passes = (isHarmless ? random : designed).every(({ puzzle, answer }) => solve(puzzle) === answer);
      assertEquals(passes, isHarmless, change);
      counts[isHarmless ? "harmless" : "caught"]++;
    }
    assertEquals(counts, COUNTS[name]);
  });
}

Deno.test("monkey suite: each move is the only way through somewhere, and each limit is reached", async () => {
  const plan = await monkey.testPlan();
  const moves = [...STEPS, ...KNIGHT_JUMPS];
  const traps = Object.values(plan.traps).slice(0, 12);
  for (const [index, puzzle] of traps.entries()) {
    assert(searchWith(puzzle, {}) > 0);
    assertEquals(searchWith(puzzle, { order: moves.toSpliced(index, 1) }), -1);
  }
  const puzzles = buildSuite(plan, 0).map(({ puzzle }) => puzzle);
  const shapes = puzzles.map(({ grid, jumps }) => `${grid.width} ${grid.height} ${jumps}`);
  for (const shape of ["1 1 0", "200 1 30", "1 200 30", "200 200 0", "200 200 30"]) {
    assert(shapes.includes(shape), shape);
  }
  assertEquals(Math.max(...puzzles.map((puzzle) => monkey.solve(puzzle, UNMETERED))), 26_400);
});

Deno.test("shark suite: each limit is reached", async () => {
  const puzzles = buildSuite(await shark.testPlan(), 0).map(({ puzzle }) => puzzle);
  const meals = puzzles.flatMap((each) => [...huntShark(each)]);
  assert([2, 20].every((side) => puzzles.some(({ grid }) => grid.width === side)));
  assertEquals(Math.max(...meals.map(({ size }) => size)), 28);
  assert(meals.some(({ distance }) => distance > 230));
});
