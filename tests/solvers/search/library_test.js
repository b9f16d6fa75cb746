import { assert, assertEquals, assertThrows } from "@std/assert";
import {
  dashes,
  DIAGONALS,
  distances,
  fewestMoves,
  KNIGHT_JUMPS,
  leastBudget,
  shortestRoute,
  STEPS,
  WALL_BREAKS,
} from "../../../mod.ts";
import { seeded } from "../../../solvers/generate/random.ts";
import { fewestIn, naiveField, spendingOf } from "../../support/naive.js";
import { randomQuery } from "../../support/queries.js";

function checkAgainstNaive(query) {
  const { start, goal, budget, ...rules } = query;
  const field = naiveField({ ...rules, budget, starts: [start] });
  const arrivals = field[goal.row * rules.grid.width + goal.col];
  const answer = fewestIn(arrivals);
  assertEquals(fewestMoves(query), answer);
  assertEquals([...distances({ ...rules, budget, starts: [start] })], field.map(fewestIn));

  const route = shortestRoute(query);
  assertEquals(route?.length ?? -1, answer);
  const spendings = [...arrivals.keys()];
  if (route) {
    assertEquals(
      spendingOf(query, route),
      Math.min(...spendings.filter((spent) => arrivals.get(spent) === answer)),
    );
  }

  const least = leastBudget({ ...rules, start, goal });
  if (route) assertEquals(least, Math.min(...spendings));
  else assert(least === null || least > budget);
  assertEquals(least === null, fewestMoves({ ...query, budget: Infinity }) === -1);
}

Deno.test("library: 20,000 random move sets on small grids agree with a naive search", () => {
  const random = seeded(1);
  for (let run = 0; run < 20_000; run++) checkAgainstNaive(randomQuery(random, 7, [0, 1, 1, 2, 2, 3, 9, Infinity]));
});

Deno.test("library: so do grids on which a large budget runs out", () => {
  const random = seeded(2);
  for (let run = 0; run < 400; run++) checkAgainstNaive(randomQuery(random, 45, [2, 9, 12, 21]));
});

Deno.test("library: distances are from the nearest of any number of starts", () => {
  const random = seeded(3);
  for (let run = 0; run < 1000; run++) {
    const { start, goal, ...rules } = randomQuery(random, 9, [0, 1, 4]);
    const query = { ...rules, starts: [start, goal, start].slice(0, random.below(4)) };
    assertEquals([...distances(query)], naiveField(query).map(fewestIn));
  }
});

Deno.test("library: the presets follow their rules, and cannot be changed", () => {
  const across = (grid, moves) => fewestMoves({ grid, moves, budget: 1 });
  assertEquals([across([[0, 0], [0, 0]], DIAGONALS), across([[0, 1], [0, 0]], DIAGONALS)], [1, -1]);
  assertEquals([across([[0, 0, 0, 0]], dashes(3)), across([[0, 0, 1, 0]], dashes(3))], [1, -1]);
  assertEquals([across([[0, 1, 1], [1, 1, 0]], KNIGHT_JUMPS), across([[0, 1, 1, 0]], [...STEPS, ...WALL_BREAKS])], [
    1,
    -1,
  ]);
  assertEquals(STEPS.map(({ by }) => by), [[-1, 0], [0, -1], [0, 1], [1, 0]]);
  assertEquals([DIAGONALS, KNIGHT_JUMPS, WALL_BREAKS, dashes(8)].map(({ length }) => length), [4, 8, 4, 4]);
  assertThrows(() => STEPS[0].by[0] = 5, TypeError);
});

Deno.test("library: only 0 and false are ground, in any array, which is left as it was", () => {
  const bytes = Uint8Array.of(0, 2, 0, 0, 0, 0, 255, 0);
  for (
    const grid of [[[false, "#", 0, 0], [0, false, null, 0]], [[0, 256, 0, 0], [0, 0, 0.5, 0]], {
      width: 4,
      height: 2,
      cells: bytes,
    }]
  ) {
    const before = structuredClone(grid);
    assertEquals([0, 1].map((budget) => fewestMoves({ grid, moves: [...STEPS, ...WALL_BREAKS], budget })), [-1, 4]);
    assertEquals(grid, before);
  }
});

Deno.test("library: a bad move or option is named", () => {
  const grid = [[0, 1], [0, 0]];
  const moving = (move) => () => fewestMoves({ grid, moves: [STEPS[0], { name: "hop", by: [1, 1], ...move }] });
  for (
    const [call, kind, message] of [
      [() => fewestMoves(), TypeError, "options: expected an object"],
      [() => fewestMoves({ grid, jumps: 1 }), TypeError, '"jumps" is unknown'],
      [() => leastBudget({ grid, budget: 1 }), TypeError, '"budget" is unknown'],
      [() => distances({ grid, start: { row: 0, col: 0 } }), TypeError, '"start" is unknown'],
      [() => distances({ grid }), TypeError, "starts: it is missing, expected an array"],
      [() => distances({ grid, starts: [{ row: 0, col: 1 }] }), RangeError, "starts[0]: row 0, col 1 is a wall"],
      [() => shortestRoute({ grid, goal: { row: 2, col: 0 } }), RangeError, "goal: row 2, col 0 is outside"],
      [() => fewestMoves({ grid, budget: NaN }), RangeError, "budget: it is NaN"],
      [() => fewestMoves({ grid, budget: "1" }), TypeError, "budget: it is of type string"],
      [() => fewestMoves({ grid, moves: [STEPS] }), TypeError, "moves[0]: expected an object"],
      [moving({ by: [0, 0] }), RangeError, 'moves[1].by of "hop": it is [0, 0]'],
      [moving({ by: [9, 0] }), RangeError, "it is 9, expected a whole number from -8 to 8"],
      [moving({ by: [1] }), TypeError, "expected [down, right]"],
      [moving({ name: undefined }), TypeError, "moves[1].name"],
      [moving({ spend: true }), TypeError, '"spend" is unknown'],
      [moving({ spends: 1 }), TypeError, "moves[1].spends"],
      [moving({ onto: "water" }), RangeError, 'it is "water"'],
      [moving({ via: [1, 0] }), TypeError, "moves[1].via[0]"],
      [() => dashes(9), RangeError, "length: it is 9"],
    ]
  ) assertThrows(call, kind, message);
});

Deno.test("on open ground, a route between two cells in a line is that line", () => {
  const grid = { width: 13, height: 13, cells: new Uint8Array(169) };
  const moves = [...STEPS, ...DIAGONALS];
  for (const { by: [down, right], name } of moves) {
    const line = [1, 2, 3, 4, 5, 6].map((far) => ({ row: 6 + far * down, col: 6 + far * right, move: name }));
    assertEquals(shortestRoute({ grid, moves, start: { row: 6, col: 6 }, goal: line[5] }), line);
  }
  const query = {
    grid,
    moves: [...moves, ...dashes(4)],
    budget: 1,
    start: { row: 3, col: 0 },
    goal: { row: 3, col: 9 },
  };
  assertEquals(shortestRoute(query).map(({ row }) => row), [3, 3, 3, 3, 3, 3]);
});

Deno.test("a weight makes no difference here, and a grid of text is told why it is all walls", () => {
  assertEquals(fewestMoves({ grid: [[0, 0, 0]], moves: STEPS.map((move) => ({ ...move, weight: 9 })) }), 2);
  for (const grid of [["00"], [["0", "0"]], { width: 2, height: 1, cells: "00" }]) {
    assertThrows(() => fewestMoves({ grid }), Error, "any text is a wall");
    assertThrows(() => distances({ grid, starts: [{ row: 0, col: 0 }] }), Error, "any text is a wall");
  }
});
