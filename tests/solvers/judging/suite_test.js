import { assert, assertEquals } from "@std/assert";
import { fewestMoves, huntShark } from "../../../mod.ts";
import { buildSuite, randomCases, trapsOf } from "../../../solvers/judging/suite.ts";
import { problem as monkey } from "../../../solvers/problems/monkey/problem.ts";
import { MONKEY_RULES } from "../../../solvers/problems/monkey/rules.ts";
import { problem as shark } from "../../../solvers/problems/shark/problem.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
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
  const { name } = problem;
  const withAnswers = (cases) => cases.map(({ puzzle }) => ({ puzzle, answer: problem.solve(puzzle, UNMETERED) }));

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
  for (const index of MONKEY_RULES.moves.keys()) {
    const { grid, numbers: { K: budget } } = traps[index];
    assert(monkey.solve(traps[index], UNMETERED) > 0);
    assertEquals(fewestMoves({ grid, budget, moves: MONKEY_RULES.moves.toSpliced(index, 1) }), -1);
  }
  const puzzles = buildSuite(plan, 0).map(({ puzzle }) => puzzle);
  const shapes = puzzles.map(({ grid, numbers: { K: budget } }) => `${grid.width} ${grid.height} ${budget}`);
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
