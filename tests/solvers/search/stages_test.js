/** Each stage is exact on its own, and does the share of the work that it is there for. */
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import {
  dashes,
  DIAGONALS,
  distances,
  fewestMoves,
  KNIGHT_JUMPS,
  monkeyFamilies,
  shortestRoute,
  solveMonkeyTextbook,
  STEPS,
  WALL_BREAKS,
} from "../../../mod.ts";
import { seeded } from "../../../solvers/generate/random.ts";
import { fillGrid } from "../../../solvers/grid/grid.ts";
import { checkMonkey } from "../../../solvers/problems/monkey/puzzle.ts";
import { countMoves } from "../../../solvers/search/answers.ts";
import { Board } from "../../../solvers/search/board.ts";
import { measureField } from "../../../solvers/search/field.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import { bracket } from "../../../solvers/search/pricing.ts";
import { Route } from "../../../solvers/search/route.ts";
import { closeGap } from "../../../solvers/search/search.ts";
import { goStraight } from "../../../solvers/search/straight.ts";
import { BudgetBfs } from "../../../solvers/search/budget_bfs.ts";
import { toTrip } from "../../../solvers/search/trip.ts";
import { fewestIn, naiveField, spendingOf } from "../../support/naive.js";
import { randomQuery } from "../../support/queries.js";

const CORNERS = (side) => ({ start: { row: 0, col: 0 }, goal: { row: side - 1, col: side - 1 } });

function workOf(query) {
  let work = 0;
  countMoves(query, (states) => work += states);
  return work;
}

function priced(query) {
  const trip = toTrip(query, UNMETERED, true);
  const board = new Board(trip.grid, trip.rules);
  const bounds = bracket(trip, board, () => true);
  return { trip, bounds, found: bounds && closeGap(trip, board, bounds, () => true) };
}

Deno.test("pricing and the pruned BFS are exact for any moves, at budgets that a plain BFS would take", () => {
  const random = seeded(4);
  const outcomes = new Set();
  for (let run = 0; run < 8000; run++) {
    const query = randomQuery(random, 18, [1, 2, 3]);
    const { grid, start, goal } = query;
    if (toTrip(query, UNMETERED).budget === 0) continue;
    const answer = fewestIn(naiveField({ ...query, starts: [start] })[goal.row * grid.width + goal.col]);
    const { trip, bounds, found } = priced(query);
    if (found === "undecided") continue;
    assertEquals(found?.moves ?? -1, answer);
    if (!found) continue;
    const route = new Route(trip, found).map((row, col, { name }) => ({ row, col, move: name }));
    assert(spendingOf(query, route) === found.spent && route.length === answer && bounds.fewest <= answer);
    assert(found.spent <= query.budget);
    if (found.spent > 0) assertNotEquals(fewestMoves({ ...query, budget: found.spent - 1 }), answer);
    const picked = bounds.best.moves;
    outcomes.add(bounds.fewest === picked ? "bounds meet" : answer === picked ? "bfs confirms" : "bfs improves");
  }
  assertEquals(outcomes, new Set(["bounds meet", "bfs confirms", "bfs improves"]));
});

Deno.test("a shortcut that needs one jump too many leaves the bound unmet", () => {
  const rows = ["000000000000000", "111111111111111", "101111111111101", "111011101110111", "111110111011111"];
  const puzzle = { grid: rows.map((row) => [...row].map(Number)), goal: { row: 0, col: 14 } };
  const [short, enough] = [7, 8].map((jumps) => priced(checkMonkey({ ...puzzle, jumps })));
  assertEquals([short.bounds.fewest, short.found.moves, enough.found.moves], [10, 14, 8]);
});

Deno.test("a BFS widens its limit while pruning pays, and gives way to a plain one when it does not", () => {
  const { grid, jumps } = monkeyFamilies.adversary.make({ width: 30, jumps: 3 });
  assertEquals(priced(checkMonkey({ grid, jumps })).found, "undecided");
  // How long it goes on pruning goes by the size of the grid.
  const padded = fillGrid(400, 400, (row, col) => Math.max(row, col) >= 30 || grid.cells[30 * row + col]);
  const { bounds, found } = priced(checkMonkey({ grid: padded, jumps, goal: { row: 29, col: 29 } }));
  assertEquals([found.moves, found.moves > bounds.fewest + 18], [solveMonkeyTextbook({ grid, jumps }), true]);
});

Deno.test("a BFS traces the same route when its history runs out, and repeats its work about once", () => {
  const trip = toTrip(checkMonkey(monkeyFamilies.adversary.make({ width: 120, jumps: 8 })), UNMETERED);
  const board = new Board(trip.grid, trip.rules);
  const [whole, ...pieced] = [[1e6, 1], [board.area, 2], [1, 4]].map(([history, most]) => {
    let work = 0;
    const options = { links: board.links, starts: [board.place(trip.start)], budget: 8, history };
    const bfs = new BudgetBfs(board, { ...options, meter: (states) => work += states });
    bfs.reach(board.place(trip.goal), Infinity);
    const once = work;
    const route = bfs.trace(board.place(trip.goal));
    assert(work <= most * once && (work > once) === (most > 1), `${work} after ${once}`);
    return route;
  });
  assertEquals(pieced, [whole, whole]);
});

Deno.test("every stage agrees with a naive search on grids large enough to need it", () => {
  const random = seeded(9);
  for (let run = 0; run < 60; run++) {
    const query = randomQuery(random, 60, [9, 21, 25]);
    const { grid, start, goal } = query;
    const answer = fewestIn(naiveField({ ...query, starts: [start] })[goal.row * grid.width + goal.col]);
    const route = shortestRoute(query);
    assertEquals([fewestMoves(query), route?.length ?? -1], [answer, answer]);
    if (route) assert(spendingOf(query, route) <= query.budget);
  }
});

Deno.test("a BFS counts budgets too large for a byte", () => {
  const grid = fillGrid(2, 700, (row) => row > 0 && row <= 300);
  const moves = [...STEPS, ...WALL_BREAKS];
  const last = (budget) => distances({ grid, moves, budget, starts: [{ row: 0, col: 0 }] }).at(-1);
  assertEquals([253, 254, 299, 300].map(last), [-1, -1, -1, 700]);
});

Deno.test("a start or a goal that the budget shuts in is found out without a search of the rest", () => {
  const moves = [...STEPS, ...WALL_BREAKS];
  const walled = (walls) => fillGrid(1500, 1500, (row) => row % 2 === 1 && row < 2 * walls);
  for (const budget of [9, 21, 100]) {
    assert(workOf({ grid: walled(budget + 1), moves, budget, ...CORNERS(1500) }) < 6 * 1500 * 2 * budget, `${budget}`);
  }
  const sealed = fillGrid(1000, 1000, (row, col) => Math.min(row, col) > 987 && row + col < 1998);
  assert(workOf({ grid: sealed, moves, budget: 10, ...CORNERS(1000) }) < 5000);
});

Deno.test("the look round the goal and the dive settle easy grids without a search", () => {
  const work = (name) => workOf(checkMonkey(monkeyFamilies[name].make()));
  assertEquals(work("most-states"), 0);
  for (const name of ["open", "toll"]) assert(work(name) < 400, name);
  for (const extra of [WALL_BREAKS, DIAGONALS, dashes(4)]) {
    assert(
      workOf({ grid: fillGrid(200, 200, () => 0), moves: [...STEPS, ...extra], budget: 20, ...CORNERS(200) }) < 400,
    );
  }
});

Deno.test("a straight pass settles walls too dense for a dive, in any direction", () => {
  const random = seeded(2);
  const grid = fillGrid(300, 300, (row, col) => random.chance(0.33) && row % 299 + col % 299 > 0);
  const corners = [[0, 0], [0, 299], [299, 0], [299, 299]].map(([row, col]) => ({ row, col }));
  for (const [index, start] of corners.entries()) {
    const query = { grid, moves: [...STEPS, ...WALL_BREAKS], budget: 14, start, goal: corners[3 - index] };
    const found = goStraight(toTrip(query, UNMETERED, true));
    const route = new Route(toTrip(query, UNMETERED), found).map((row, col, { name }) => ({ row, col, move: name }));
    assertEquals([route.length, spendingOf(query, route)], [598, found.spent]);
    assert(fewestMoves({ ...query, budget: found.spent - 1 }) > 598);
    assert(workOf(query) < 1.1 * 300 * 300);
  }
});

Deno.test("a budget that is spent early leaves a BFS so cheap that no price is tried", () => {
  const grid = fillGrid(200, 200, (row, col) => row < 60 ? row % 2 : row === 100 && col > 0);
  assert(workOf({ grid, moves: [...STEPS, ...KNIGHT_JUMPS], budget: 30, ...CORNERS(200) }) < 200 * 200);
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

Deno.test("the work on a staircase keeps in proportion to its cells, though each jump there has its own worth", () => {
  for (const width of [200, 632, 1000]) {
    const work = workOf(checkMonkey(monkeyFamilies.staircase.make({ width })));
    assert(work < 5 * width * width, `${width}: ${work} states`);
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
