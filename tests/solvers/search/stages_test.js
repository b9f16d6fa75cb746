/** Each stage is exact on its own, and does the share of the work that it is there for. */
import { assert, assertEquals } from "@std/assert";
import { dashes, DIAGONALS, KNIGHT_JUMPS, monkeyFamilies, STEPS, WALL_BREAKS } from "../../../mod.ts";
import { seeded } from "../../../solvers/generate/random.ts";
import { fillGrid } from "../../../solvers/grid/grid.ts";
import { checkMonkey } from "../../../solvers/problems/monkey/puzzle.ts";
import { countMoves } from "../../../solvers/search/answers.ts";
import { measureField } from "../../../solvers/search/field.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import { OpenGround } from "../../../solvers/search/open_ground.ts";
import { bracket } from "../../../solvers/search/pricing.ts";
import { closeGap } from "../../../solvers/search/search.ts";
import { Sweep } from "../../../solvers/search/sweep.ts";
import { toTrip } from "../../../solvers/search/trip.ts";
import { fewestIn, naiveField, spendingOf } from "../../support/naive.js";
import { randomQuery } from "../../support/queries.js";

const CORNERS = (side) => ({ start: { row: 0, col: 0 }, goal: { row: side - 1, col: side - 1 } });

function workOf(query) {
  let work = 0;
  countMoves(query, (states) => work += states);
  return work;
}

function priced(query, history) {
  const trip = toTrip(query, UNMETERED);
  const limit = trip.board.area;
  const bounds = bracket(trip, new OpenGround(trip.board.rules), limit);
  return { trip, bounds, found: bounds && closeGap(trip, bounds, { history, limit }) };
}

Deno.test("pricing and the pruned sweep are exact for any moves, at budgets that a plain sweep would take", () => {
  const random = seeded(4);
  const outcomes = new Set();
  for (let run = 0; run < 8000; run++) {
    const query = randomQuery(random, 18, [1, 2, 3]);
    const { grid, start, goal } = query;
    if (toTrip(query, UNMETERED).budget === 0) continue;
    const answer = fewestIn(naiveField({ ...query, starts: [start] })[goal.row * grid.width + goal.col]);
    const { trip: { board }, bounds, found } = priced(query, run % 2 * 1e6);
    assertEquals(found?.moves ?? -1, answer);
    if (!found) continue;
    const cells = [...found.cells()];
    const route = cells.slice(1).map((cell, at) => ({
      ...board.locate(cell),
      move: board.ruleBetween(cells[at], cell).move.name,
    }));
    assert(spendingOf(query, route) <= query.budget && route.length === answer && bounds.fewest <= answer);
    const picked = bounds.route.length - 1;
    outcomes.add(bounds.fewest === picked ? "bounds meet" : answer === picked ? "sweep confirms" : "sweep improves");
    if (answer > bounds.fewest + 2) outcomes.add("sweep widens");
  }
  assertEquals(outcomes, new Set(["bounds meet", "sweep confirms", "sweep improves", "sweep widens"]));
});

Deno.test("a shortcut that needs one jump too many leaves the bound unmet", () => {
  const rows = ["000000000000000", "111111111111111", "101111111111101", "111011101110111", "111110111011111"];
  const puzzle = { grid: rows.map((row) => [...row].map(Number)), goal: { row: 0, col: 14 } };
  const [short, enough] = [7, 8].map((jumps) => priced(checkMonkey({ ...puzzle, jumps }), 0));
  assertEquals([short.bounds.fewest, short.found.moves, enough.found.moves], [10, 14, 8]);
});

Deno.test("a sweep traces the same route when its history runs out", () => {
  const { board, start, goal, budget } = toTrip(
    checkMonkey(monkeyFamilies.adversary.make({ width: 50, jumps: 8 })),
    UNMETERED,
  );
  const [whole, ...pieced] = [1e6, 3000, 0].map((history) => {
    let work = 0;
    const sweep = new Sweep(board, {
      rules: board.rules,
      starts: [start],
      budget,
      history,
      meter: (states) => work += states,
    });
    sweep.begin().reach(goal);
    const once = work;
    const route = sweep.trace(goal);
    assertEquals(work > once, history < 1e6);
    return route;
  });
  assertEquals(pieced, [whole, whole]);
});

Deno.test("the pocket and the dive settle easy grids without a search", () => {
  const work = (name) => workOf(checkMonkey(monkeyFamilies[name].make()));
  assertEquals(work("most-states"), 0);
  for (const name of ["open", "toll"]) assert(work(name) < 400, name);
  for (const extra of [WALL_BREAKS, DIAGONALS, dashes(4)]) {
    assert(
      workOf({ grid: fillGrid(200, 200, () => 0), moves: [...STEPS, ...extra], budget: 20, ...CORNERS(200) }) < 400,
    );
  }
});

Deno.test("pricing keeps a large budget about as cheap as a small one, for jumps, wall breaks and dashes", () => {
  for (const extra of [KNIGHT_JUMPS, WALL_BREAKS, dashes(3)]) {
    for (const name of ["sealed", "snake", "maze", "thin"]) {
      const { grid } = monkeyFamilies[name].make();
      for (const budget of [30, 300, Infinity]) {
        const work = workOf({ grid, moves: [...STEPS, ...extra], budget, ...CORNERS(200) });
        assert(work < 10 * 40_000, `${extra[0].name}, ${name}, ${budget}: ${work} states`);
      }
    }
  }
});

Deno.test("a field under a budget that cannot run out enters each cell once", () => {
  let work = 0;
  const query = {
    grid: fillGrid(100, 100, () => 0),
    moves: [...STEPS, ...dashes(3)],
    budget: 80,
    starts: [{ row: 0, col: 0 }],
  };
  measureField(query, (states) => work += states);
  assertEquals(work, 100 * 100 - 1);
});
