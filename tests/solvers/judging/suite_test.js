import { assert, assertEquals } from "@std/assert";
import { fewestMoves, huntShark, solveMonkey } from "../../../mod.ts";
import { gives } from "../../../solvers/judging/habit.ts";
import { buildSuite, bySize, randomCases, trapsOf } from "../../../solvers/judging/suite.ts";
import { problem as monkey } from "../../../solvers/problems/monkey/problem.ts";
import { MONKEY_MOVES } from "../../../solvers/problems/monkey/puzzle.ts";
import { problem as shark } from "../../../solvers/problems/shark/problem.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import { writeCase } from "../../../solvers/text/format.ts";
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
    assertEquals(new Set(suite.map(({ puzzle }) => writeCase(format, puzzle))).size, suite.length);
    const reduced = suite.slice(0, 40).flatMap(({ puzzle }) => plan.reductions(puzzle).map((make) => make()))
      .filter(Boolean);
    for (const puzzle of [...suite.map(({ puzzle }) => puzzle), ...reduced]) {
      assertEquals(readStrictly(format, writeCase(format, puzzle)), puzzle);
    }
  });

  Deno.test(`${name} suite: it catches every habit in every order of the moves, with no random case`, () => {
    const { learner } = plan;
    const cases = withAnswers(buildSuite(plan, 0)).sort((a, b) => bySize(a.puzzle, b.puzzle));
    for (const { traits, says } of learner.habits([])) {
      for (let order = 0; order < learner.orders; order++) {
        for (let shuffle = 0; shuffle < Math.min(learner.shuffles, 12); shuffle++) {
          // A model that merely may go wrong on a case is not caught by it.
          const isCaught = cases.some(({ puzzle, answer }) =>
            !gives(learner.imitate(puzzle, traits, order, shuffle), answer)
          );
          assert(isCaught, `${says.en} Order ${order}, shuffle ${shuffle}.`);
        }
      }
    }
  });

  Deno.test(`${name} suite: it catches every mutant of the textbook solver that is not harmless`, () => {
    const designed = withAnswers(buildSuite(plan, 0));
    const random = withAnswers(randomCases(plan, 99).take(300).toArray());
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
  const traps = trapsOf(plan).map(({ puzzle }) => puzzle);
  for (const index of MONKEY_MOVES.keys()) {
    const { grid, jumps: budget } = traps[index];
    assert(solveMonkey(traps[index]) > 0);
    assertEquals(fewestMoves({ grid, budget, moves: MONKEY_MOVES.toSpliced(index, 1) }), -1);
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
