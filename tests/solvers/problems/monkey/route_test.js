import { assert, assertEquals } from "@std/assert";
import { fewestJumps, monkeyFamilies, routeMonkey, solveMonkey, solveMonkeyTextbook } from "../../../../mod.ts";
import { check, monkeys } from "../../../support/puzzles.js";
import { checkMonkeyRoute } from "../../../support/referee.js";

function checkRoute(puzzle) {
  const route = routeMonkey(puzzle);
  assertEquals(route?.length ?? -1, solveMonkeyTextbook(puzzle));
  if (route) checkMonkeyRoute(puzzle, route);
}

Deno.test("monkey routes are legal and shortest on random grids", () => check(3000, monkeys(48, 14), checkRoute));

Deno.test("monkey routes are legal and shortest on every family", () => {
  for (const family of Object.values(monkeyFamilies)) {
    for (const [width, height, jumps] of [[13, 12, 1], [41, 60, 9], [90, 70, 20]]) {
      checkRoute(family.make({ width, height, jumps }));
    }
  }
});

Deno.test("fewestJumps is the least K with an answer", () =>
  check(3000, monkeys(14, 0), (puzzle) => {
    const fewest = fewestJumps(puzzle);
    const reaches = (jumps) => solveMonkey({ ...puzzle, jumps }) >= 0;
    assert(fewest === null ? !reaches(1000) : reaches(fewest) && (fewest === 0 || !reaches(fewest - 1)));
  }));
