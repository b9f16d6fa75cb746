import { assertEquals } from "@std/assert";
import { KNIGHT_JUMPS, STEPS } from "../../../mod.ts";
import { seeded } from "../../../solvers/generate/random.ts";
import { chooseProbes, diagnose } from "../../../solvers/judging/diagnosis.ts";
import { searchWith } from "../../../solvers/problems/monkey/judging/mistakes.ts";
import { problem as monkey } from "../../../solvers/problems/monkey/problem.ts";
import { problem as shark } from "../../../solvers/problems/shark/problem.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import { mutantsOf } from "../../support/mutants.js";

/** A function that names the mistake of a program, given as a function. */
async function doctorFor(problem) {
  const plan = await problem.testPlan();
  const solve = (puzzle) => problem.solve(puzzle, UNMETERED);
  const probes = chooseProbes(plan, solve);
  return (program) => {
    const observations = probes.map((puzzle) => ({ puzzle, expected: solve(puzzle), outcome: program(puzzle) }));
    return diagnose(plan.mistakes, observations)?.mistake.id;
  };
}

for (const problem of [monkey, shark]) {
  Deno.test(`${problem.name} diagnosis: every model is told from all others`, async () => {
    const name = await doctorFor(problem);
    for (const { id, models } of (await problem.testPlan()).mistakes) {
      for (const model of models) assertEquals(name((puzzle) => model(puzzle)[0]), id);
    }
    for (
      const program of [() => NaN, () => null, () => -1, () => 4, (puzzle) => problem.solve(puzzle, UNMETERED) + 1]
    ) {
      assertEquals(name(program), undefined);
    }
  });
}

Deno.test("monkey diagnosis: the order of the moves does not matter", async () => {
  const name = await doctorFor(monkey);
  const random = seeded(2024);
  const slots = { "one-visited-flag": (cell) => cell, "two-layers": (cell, used) => 2 * cell + Math.min(used, 1) };
  for (const [id, slot] of Object.entries(slots)) {
    for (let round = 0; round < 12; round++) {
      const order = random.shuffled([random.shuffled(STEPS), random.shuffled(KNIGHT_JUMPS)]).flat();
      assertEquals(name((puzzle) => searchWith(puzzle, { order, slot })), id);
    }
  }
});

Deno.test("diagnosis: a slip in the table of moves is not taken for a listed mistake", async () => {
  for (const problem of [monkey, shark]) {
    const name = await doctorFor(problem);
    const slips = mutantsOf(problem.name).filter(({ change }) => /^const (STEPS|KNIGHT_JUMPS).*→ \[0,0\]/.test(change));
    assertEquals(slips.map(({ solve }) => name(solve)), Array(problem === monkey ? 12 : 4).fill(undefined));
  }
});
