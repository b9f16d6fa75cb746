/** A replay's frames say what a search by hand would find. */
import { assertEquals } from "@std/assert";
import { huntShark, routeMonkey, STEPS } from "../../../mod.ts";
import { cellAt, indexOf } from "../../../solvers/grid/grid.ts";
import { problem as monkey } from "../../../solvers/problems/monkey/problem.ts";
import { checkMonkey } from "../../../solvers/problems/monkey/puzzle.ts";
import { problem as shark } from "../../../solvers/problems/shark/problem.ts";
import { puzzleOn } from "../../../solvers/text/format.ts";
import { withParticle } from "../../../solvers/text/phrase.ts";
import { fewestIn, naiveField } from "../../support/naive.js";
import { check, monkeys, sharks } from "../../support/puzzles.js";

const scenesOf = async (problem, puzzle) => (await problem.explain(puzzle)).illustrate().scenes();
const pairsOf = (wave) =>
  wave.flatMap((cell, at) => at % 2 === 0 ? [[cell, wave[at + 1]]] : []).sort(([a], [b]) => a - b);

Deno.test("monkey scenes: each level shows the cells reached with more jumps left than ever before", () =>
  check(300, monkeys(9, 4).filter(({ start }) => !start), async (puzzle) => {
    const { start, ...query } = checkMonkey(puzzle);
    const field = naiveField({ ...query, starts: [start] });
    const leftWithin = (arrivals, moves) =>
      Math.max(-1, ...[...arrivals].map(([spent, made]) => made <= moves ? puzzle.jumps - spent : -1));
    const scenes = await scenesOf(monkey, puzzleOn(query.grid, { K: puzzle.jumps }));
    for (const [moves, { waves: [wave] }] of scenes.entries().drop(1)) {
      const lefts = field.map((arrivals, cell) => [cell, leftWithin(arrivals, moves)]);
      assertEquals(pairsOf(wave), lefts.filter(([cell, left]) => left > leftWithin(field[cell], moves - 1)));
    }
    const hops = routeMonkey(puzzle)?.map((move) => indexOf(puzzle.grid, move));
    assertEquals(scenes.flatMap(({ path }) => path).slice(1), hops ?? []);
  }));

Deno.test("shark scenes: each search shows true distances up to the meal, and what is prey", () =>
  check(200, sharks(7), async (puzzle) => {
    const cells = puzzle.grid.cells.map((value) => value % 9);
    const [opening, ...scenes] = await scenesOf(shark, puzzleOn(puzzle.grid));
    const meals = [...huntShark(puzzle)];
    assertEquals(scenes.length, meals.length + 1);
    let [here] = opening.path;
    for (const [index, { waves, looks, path, changes = [] }] of scenes.entries()) {
      const size = meals[index - 1]?.size ?? 2;
      const grid = { ...puzzle.grid, cells: cells.map((fish) => fish > size) };
      const field = naiveField({ grid, moves: STEPS, budget: 0, starts: [cellAt(grid, here)] }).map(fewestIn);
      const searched = [...field.entries()].filter(([, far]) => far > 0 && far <= (meals[index]?.distance ?? Infinity));
      assertEquals(pairsOf(waves.flat()), searched);
      assertEquals(
        looks.map(({ kind }) => kind === "target"),
        looks.map((_, fish) => fish > 0 && fish < Math.min(size, 7)),
      );
      here = path.at(-1);
      assertEquals(changes, here === undefined ? [] : [here, 0]);
      cells[here] = 0;
    }
  }));

Deno.test("Korean particles follow the noun's last sound", () => {
  assertEquals([withParticle("점프", "가"), withParticle("특수 이동", "가"), withParticle("특수 이동", "를")], [
    "점프가",
    "특수 이동이",
    "특수 이동을",
  ]);
});
