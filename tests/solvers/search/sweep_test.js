import { assert, assertEquals } from "@std/assert";
import { KNIGHT_JUMPS, monkeyFamilies, solveMonkeyTextbook, STEPS, WALL_BREAKS } from "../../../mod.ts";
import { seeded } from "../../../solvers/generate/random.ts";
import { fillGrid } from "../../../solvers/grid/grid.ts";
import { checkMonkey } from "../../../solvers/problems/monkey/puzzle.ts";
import { countMoves } from "../../../solvers/search/answers.ts";
import { Board } from "../../../solvers/search/board.ts";
import { BudgetBfs } from "../../../solvers/search/budget_bfs.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import { toTrip } from "../../../solvers/search/trip.ts";

/** One that keeps a history never sweeps. */
function bothWays(query) {
  const trip = toTrip(query, UNMETERED);
  const board = new Board(trip.grid, trip.rules);
  const options = { links: board.links, starts: [board.place(query.start)], budget: trip.budget, meter: UNMETERED };
  return [board, new BudgetBfs(board, options), new BudgetBfs(board, { ...options, history: board.area })];
}

function denseQuery(random) {
  const [width, height] = random.pick([[60, 60], [79, 41], [14, 250], [3, 900], [700, 5], [2000, 1]]);
  const density = random.pick([0, 0.1, 0.3]);
  const grid = fillGrid(width, height, () => random.chance(density));
  const [start, goal] = [0, 1].map(() => ({ row: random.below(height), col: random.below(width) }));
  for (const { row, col } of [start, goal]) grid.cells[row * width + col] = 0;
  const reach = random.pick([2, 3, 8]);
  const odd = Array.from({ length: 10 }, () => ({
    name: "odd",
    by: [random.below(2 * reach + 1) - reach, random.below(2 * reach + 1) - reach],
    spends: random.chance(0.9),
  })).filter(({ by }) => by.some(Boolean));
  const moves = [...STEPS, ...random.pick([KNIGHT_JUMPS, WALL_BREAKS, odd, odd])];
  return { grid, start, goal, moves, budget: random.pick([3, 8, 30, 126, 253]) };
}

Deno.test("a BFS that sweeps has the marks of one that does not, wherever it is stopped", () => {
  const random = seeded(5);
  const sweptMoves = new Set();
  for (let run = 0; run < 400; run++) {
    const query = denseQuery(random);
    const [board, sweeping, plain] = bothWays(query);
    const goal = board.place(query.goal);
    let answer;
    while (answer === undefined) {
      answer = sweeping.reach(goal, random.chance(0.9) ? Infinity : sweeping.moves + 5, sweeping.entered + 2000);
      const expected = plain.reach(goal, sweeping.moves);
      assertEquals([answer ?? -1, sweeping.moves], [expected, plain.moves]);
      assertEquals(board.terrain.findIndex((_, cell) => sweeping.spentAt(cell) !== plain.spentAt(cell)), -1);
    }
    if (sweeping.entered < 0.8 * plain.entered) sweptMoves.add(query.moves.at(-1).name);
  }
  assertEquals(sweptMoves, new Set(["jump", "break", "odd"]));
});

Deno.test("a board too large for the kept memory is swept too", () => {
  const query = checkMonkey(monkeyFamilies.decoy.make({ width: 600, jumps: 20 }));
  const [board, sweeping, plain] = bothWays(query);
  const goal = board.place(query.goal);
  assertEquals(sweeping.reach(goal, Infinity), plain.reach(goal, Infinity));
  assert(sweeping.entered < 0.8 * plain.entered);
});

Deno.test("where WebAssembly is refused, the BFS goes on without it", () => {
  const puzzle = monkeyFamilies.adversary.make({ width: 80, jumps: 12 });
  // A kernel for these moves is not kept from another test.
  const query = { ...checkMonkey(puzzle), moves: [...KNIGHT_JUMPS.toReversed(), ...STEPS] };
  const { Module } = WebAssembly;
  let refusals = 0;
  WebAssembly.Module = function () {
    refusals++;
    throw new WebAssembly.CompileError("refused");
  };
  try {
    assertEquals(countMoves(query, UNMETERED), solveMonkeyTextbook(puzzle));
    assert(refusals > 0);
  } finally {
    WebAssembly.Module = Module;
  }
});

Deno.test("tolls that take nearly all of the budget end the pricing", () => {
  let work = 0;
  countMoves(checkMonkey(monkeyFamilies.decoy.make()), (states) => work += states);
  assert(work < 4 * 200 * 200, `${work}`);
});
