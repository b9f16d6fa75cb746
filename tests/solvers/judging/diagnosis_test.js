import { assertEquals, assertMatch } from "@std/assert";
import { fewestMoves, parseMonkey } from "../../../mod.ts";
import { diagnose, probesOf } from "../../../solvers/judging/diagnosis.ts";
import { traitsOf } from "../../../solvers/judging/habit.ts";
import { problem as monkey } from "../../../solvers/problems/monkey/problem.ts";
import { MONKEY_MOVES } from "../../../solvers/problems/monkey/puzzle.ts";
import { problem as shark } from "../../../solvers/problems/shark/problem.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import { mutantsOf } from "../../support/mutants.js";

/** A function that diagnoses a program, given as a function. */
async function doctorFor(problem) {
  const plan = await problem.testPlan();
  return async (program, source) => {
    const observe = (puzzles) =>
      puzzles.map((puzzle) => ({ puzzle, expected: problem.solve(puzzle, UNMETERED), reply: program(puzzle) }));
    return (await diagnose(plan, { source, observe }, observe(probesOf(plan)))).habits;
  };
}

const idsOf = (habits) => habits.map(({ mistake }) => mistake.id).sort();

const LISTED = {
  shark: `direction-order marker-left straight-distance single-search eats-equal starts-at-one quits-early tie-order
    count-kept equal-blocks carried-marker drops-prey`,
  monkey: `one-visited-flag two-layers jumps-first swapped-sides forward-only one-layer-short small-infinity
    goal-on-arrival missing-move over-budget shared-counter edge-lost off-by-one`,
};
const TOGETHER = {
  shark: [["equal-blocks", "tie-order"], ["count-kept", "direction-order", "marker-left"], [
    "carried-marker",
    "eats-equal",
  ]],
  monkey: [["goal-on-arrival", "one-visited-flag"], ["goal-on-arrival", "missing-move", "over-budget"]],
};

for (const problem of [monkey, shark]) {
  const { name } = problem;
  const { learner } = await problem.testPlan();
  const examine = await doctorFor(problem);
  const firsts = new Map(learner.habits([]).toReversed().map((habit) => [habit.mistake.id, habit]));
  // No model is given this shuffle.
  const having = (habits, order) => (puzzle) =>
    learner.imitate(puzzle, traitsOf(habits), order % learner.orders, 999).reply;

  Deno.test(`${name} diagnosis: every id is told from all others`, async () => {
    assertEquals(LISTED[name].split(/\s+/).filter((id) => !firsts.has(id)), []);
    for (const [order, [id, habit]] of [...firsts].entries()) {
      assertEquals(idsOf(await examine(having([habit], order))), [id]);
    }
  });

  Deno.test(`${name} diagnosis: habits are named together`, async () => {
    for (const ids of TOGETHER[name]) {
      assertEquals(idsOf(await examine(having(ids.map((id) => firsts.get(id)), 0))), ids);
    }
  });

  Deno.test(`${name} diagnosis: a fault that it has no model of gets no name`, async () => {
    const solve = (puzzle) => problem.solve(puzzle, UNMETERED);
    const constants = ["other", "crash", "hang", -1, 0, 4].map((reply) => () => reply);
    for (
      const program of [
        ...constants,
        (puzzle) => solve(puzzle) + 2,
        (puzzle) => solve(puzzle) % 11 === 5 ? -1 : solve(puzzle),
      ]
    ) {
      assertEquals(await examine(program, "size = 2"), []);
    }
  });
}

Deno.test("diagnosis: a slip in the textbook's table is named as the move that it loses", async () => {
  const says = [];
  for (const problem of [monkey, shark]) {
    const examine = await doctorFor(problem);
    for (
      const { solve } of mutantsOf(problem.name).filter(({ change }) =>
        /^const (STEPS|KNIGHT_JUMPS).*→ \[0,0\]/.test(change)
      )
    ) {
      says.push(...(await examine(solve)).map(({ says }) => says.en));
    }
  }
  const steps = ["up", "left", "right", "down"];
  const jumps = ["2 up", "1 up", "1 down", "2 down"].flatMap((far) =>
    ["left", "right"].map((way) => `${far} and ${3 - far[0]} ${way}`)
  );
  const expected = [
    ...steps.map((way) => `steps ${way}`),
    ...jumps.map((way) => `jumps ${way}`),
    ...steps.map((way) => `swims ${way}`),
  ];
  assertEquals(says, expected.map((what) => `It never ${what}.`));
});

Deno.test("diagnosis: a mistyped move, and a move that a continue skips", async () => {
  const examine = await doctorFor(monkey);
  const typo = MONKEY_MOVES.map((move) => `${move.by}` === "-1,-2" ? { ...move, by: [-1, -1] } : move);
  const [mistyped] = await examine(({ grid, jumps }) => fewestMoves({ grid, moves: typo, budget: jumps }));
  assertEquals(mistyped.says.en, "It never jumps 1 up and 2 left. It goes 1 up and 1 left instead.");
  // The last jump is tried only where the step right was possible.
  const skipping = MONKEY_MOVES.map((move) => `${move.by}` === "2,1" ? { ...move, via: [[0, 1]] } : move);
  const [skipped] = await examine(({ grid, jumps }) => fewestMoves({ grid, moves: skipping, budget: jumps }));
  assertEquals(skipped.says.en, "In some places it never jumps 2 down and 1 right.");
});

Deno.test("routes are compared up to the first move that no right route makes", async () => {
  const { learner } = await monkey.testPlan();
  const puzzle = parseMonkey("1\n2 5\n0 0\n1 0\n0 0\n0 1\n1 0\n");
  const { right, likely, parting } = learner.compare(puzzle, { greed: "if-legal" }, 0, 0);
  assertEquals([right.length, likely, parting.en], [5, [], "They part at move 1: it never goes on to (0,1)."]);
  const wasteful = learner.compare(parseMonkey("1\n3 2\n0 0 0\n0 0 0\n"), { budget: () => 0 }, 0, 0);
  assertMatch(wasteful.parting.en, /^They part at move 1: it goes to \((0,1|1,0)\), not \(1,2\)\.$/);
});
