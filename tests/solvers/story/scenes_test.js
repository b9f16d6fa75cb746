/** A replay's frames say what a search by hand would find. */
import { assertEquals } from "@std/assert";
import { huntShark, routeMonkey, STEPS } from "../../../mod.ts";
import { cellAt, indexOf } from "../../../solvers/grid/grid.ts";
import { checkMonkey } from "../../../solvers/problems/monkey/puzzle.ts";
import { MONKEY_RULES } from "../../../solvers/problems/monkey/rules.ts";
import { explain as explainRoute } from "../../../solvers/problems/route/story.ts";
import { explain as explainShark } from "../../../solvers/problems/shark/story.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import { withParticle } from "../../../solvers/text/phrase.ts";
import { fewestIn, naiveField } from "../../support/naive.js";
import { check, monkeys, sharks } from "../../support/puzzles.js";

const pairsOf = (wave) =>
  wave.flatMap((cell, at) => at % 2 === 0 ? [[cell, wave[at + 1]]] : []).sort(([a], [b]) => a - b);

Deno.test("monkey scenes: each level shows the cells reached with more jumps left than ever before", () =>
  check(300, monkeys(9, 4).filter(({ start }) => !start), (puzzle) => {
    const { start, ...query } = checkMonkey(puzzle);
    const field = naiveField({ ...query, starts: [start] });
    const leftWithin = (arrivals, moves) =>
      Math.max(-1, ...[...arrivals].map(([spent, made]) => made <= moves ? puzzle.jumps - spent : -1));
    const scenes = [...explainRoute(MONKEY_RULES, query, UNMETERED).illustrate().scenes()];
    for (const [moves, { waves: [wave] }] of scenes.entries()) {
      const lefts = field.map((arrivals, cell) => [cell, leftWithin(arrivals, moves)]);
      assertEquals(pairsOf(wave), lefts.filter(([cell, left]) => left > leftWithin(field[cell], moves - 1)));
    }
    const hops = routeMonkey(puzzle)?.map((move) => ({
      cell: indexOf(puzzle.grid, move),
      isLeap: move.kind === "jump",
    }));
    assertEquals(scenes.flatMap(({ path }) => path).slice(1), hops ?? []);
  }));

Deno.test("shark scenes: each search shows true distances up to the meal, and what is prey", () =>
  check(200, sharks(7), (puzzle) => {
    const cells = puzzle.grid.cells.map((value) => value % 9);
    const [opening, ...scenes] = explainShark(puzzle, UNMETERED).illustrate().scenes();
    const meals = [...huntShark(puzzle)];
    assertEquals(scenes.length, meals.length + 1);
    let shark = opening.path[0].cell;
    for (const [index, { waves, looks, path, changes = [] }] of scenes.entries()) {
      const size = meals[index - 1]?.size ?? 2;
      const grid = { ...puzzle.grid, cells: cells.map((fish) => fish > size) };
      const field = naiveField({ grid, moves: STEPS, budget: 0, starts: [cellAt(grid, shark)] }).map(fewestIn);
      const searched = [...field.entries()].filter(([, far]) => far > 0 && far <= (meals[index]?.distance ?? Infinity));
      assertEquals(pairsOf(waves.flat()), searched);
      assertEquals(
        looks.map(({ kind }) => kind === "target"),
        looks.map((_, fish) => fish > 0 && fish < Math.min(size, 7)),
      );
      shark = path.at(-1)?.cell;
      assertEquals(changes, shark === undefined ? [] : [shark, 0]);
      cells[shark] = 0;
    }
  }));

Deno.test("Korean particles follow the noun's last sound", () => {
  assertEquals([withParticle("점프", "가"), withParticle("특수 이동", "가"), withParticle("특수 이동", "를")], [
    "점프가",
    "특수 이동이",
    "특수 이동을",
  ]);
});
