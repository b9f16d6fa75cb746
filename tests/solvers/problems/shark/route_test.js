import { assert, assertEquals, assertThrows } from "@std/assert";
import { huntShark, parseShark, sharkFamilies, solveShark } from "../../../../mod.ts";
import { mealsAlone } from "../../../../solvers/problems/shark/route.ts";
import { check, sharks } from "../../../support/puzzles.js";
import { checkHunt } from "../../../support/referee.js";
import { SHARK_SAMPLES } from "../../../support/samples.js";

const replay = (puzzle) => assertEquals(checkHunt(puzzle, [...huntShark(puzzle)]), solveShark(puzzle));

Deno.test("hunts follow the rules on random seas", async () => {
  await check(800, sharks(12), replay);
  await check(150, sharks(100, 6), replay);
});

Deno.test("hunts follow the rules on every family", () => {
  for (const family of Object.values(sharkFamilies)) for (const width of [15, 20, 36]) replay(family.make({ width }));
});

Deno.test("meals are found lazily, but a bad puzzle is refused at once", () => {
  let work = 0;
  const meals = mealsAlone(sharkFamilies.adversary.make({ width: 100 }), (states) => work += states);
  assertEquals([work, meals.next().value.fish], [0, 1]);
  const afterOne = work;
  meals.toArray();
  assertEquals(huntShark(sharkFamilies.full.make({ width: 1000 })).take(5).toArray().length, 5);
  assert(afterOne > 0 && work > 2 * afterOne);
  work = 0;
  const nextDoor = mealsAlone(sharkFamilies.full.make({ width: 1000 }), (states) => work += states);
  assertEquals([nextDoor.take(5).toArray().length, work], [5, 5]);
  assertThrows(() => huntShark({ grid: [[0]] }), RangeError, "no shark");
});

Deno.test("changing a meal does not change the next", () => {
  const puzzle = parseShark(SHARK_SAMPLES[3]);
  const seen = [];
  for (const meal of huntShark(puzzle)) {
    seen.push(structuredClone(meal));
    for (const cell of [meal.cell, ...meal.swim]) Object.assign(cell, { row: 99, col: 99 });
  }
  assertEquals(seen, [...huntShark(puzzle)]);
});
