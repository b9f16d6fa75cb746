import { assert, assertEquals, assertThrows } from "@std/assert";
import { cheapestRoute, costField, DIAGONALS, KNIGHT_JUMPS, STEPS, WALL_BREAKS } from "../../../mod.ts";
import { seeded } from "../../../solvers/generate/random.ts";
import { at, costAlong, naiveField, OCTILE, randomLevel, weighing } from "../../support/terrain.js";

const isAmong = (cells, { row, col }) => cells.some((each) => each.row === row && each.col === col);

Deno.test("terrain: fields and their routes agree with a naive search", () => {
  const random = seeded(21);
  for (let round = 0; round < 20_000; round++) {
    const { costs, moves, cell, cells } = randomLevel(random);
    const isTo = random.chance(0.5);
    const maxCost = random.pick([undefined, undefined, 0, 4.5, 30, 1000]);
    const field = costField({ costs, moves, [isTo ? "to" : "from"]: cells, maxCost });
    const expected = naiveField(costs, moves, cells, isTo).map((row) =>
      row.map((cost) => cost <= (maxCost ?? 1e9) ? cost : -1)
    );
    assertEquals(field.costs.join(), expected.join());
    const end = cell();
    const route = field.route(end);
    assertEquals(route === null, expected[end.row][end.col] < 0);
    if (!route) continue;
    const first = route[0] && moves[route[0].move].by;
    const start = isTo || !first ? end : at(route[0].row - first[0], route[0].col - first[1]);
    assertEquals(costAlong(costs, moves, start, route), expected[end.row][end.col]);
    assert(isTo ? isAmong(cells, route.at(-1) ?? end) : isAmong(cells, start) && isAmong([end], route.at(-1) ?? end));
  }
});

Deno.test("terrain: cheapest routes agree with a naive search", () => {
  const random = seeded(22);
  for (let round = 0; round < 20_000; round++) {
    const { costs, moves, cell, cells: goals } = randomLevel(random);
    const start = cell();
    const found = cheapestRoute({ costs, moves, start, goals });
    assertEquals(found?.cost ?? Infinity, naiveField(costs, moves, goals, true)[start.row][start.col]);
    if (!found) continue;
    assertEquals(costAlong(costs, moves, start, found.route), found.cost);
    assert(isAmong(goals, found.route.at(-1) ?? start));
  }
});

Deno.test("terrain: a large level agrees too, where the queue grows and goes round", () => {
  const random = seeded(23);
  const costs = Array.from({ length: 90 }, () => Array.from({ length: 90 }, () => random.below(256)));
  for (const moves of [OCTILE, weighing(STEPS, 255)]) {
    const expected = naiveField(costs, moves, [at(0, 0)], false);
    assertEquals(costField({ costs, moves, from: [at(0, 0)] }).costs.join(), expected.join());
    assertEquals(cheapestRoute({ costs, moves, start: at(0, 0), goals: [at(89, 70)] }).cost, expected[89][70]);
  }
});

Deno.test("terrain: on open ground, a route between two cells in a line is that line", () => {
  for (const cost of [0, 1, 7]) {
    const costs = { width: 13, height: 13, cells: new Uint8Array(169).fill(cost) };
    for (const moves of [[...STEPS, ...DIAGONALS], OCTILE, [...DIAGONALS, ...STEPS].reverse()]) {
      for (const { by: [down, right], name } of moves) {
        const line = [1, 2, 3, 4, 5, 6].map((far) => ({ ...at(6 + far * down, 6 + far * right), move: name }));
        const [start, goal] = [at(6, 6), at(6 + 6 * down, 6 + 6 * right)];
        assertEquals(cheapestRoute({ costs, moves, start, goals: [goal] }).route, line);
        assertEquals(costField({ costs, moves, from: [start] }).route(goal), line);
        assertEquals(costField({ costs, moves, to: [goal] }).route(start), line);
      }
    }
  }
});

Deno.test("terrain: a level as text, as tiles, as rows and held flat are the same, and none is changed", () => {
  const rows = Object.freeze([[1, 3, Infinity], [0, 1, 1]].map(Object.freeze));
  for (
    const costs of [
      rows,
      { width: 3, height: 2, cells: Float64Array.from(rows.flat()), tiles: "not ours" },
      { rows: [".~#", "=.."], legend: { ".": 1, "~": 3, "#": Infinity, "=": 0 } },
      { tiles: [[0, -1, 2 ** 31], [7, 0, 0]], legend: { 0: 1, "-1": 3, [2 ** 31]: Infinity, 7: 0 } },
      { tiles: { width: 3, height: 2, cells: Uint8Array.of(1, 2, 0, 3, 1, 1) }, legend: [Infinity, 1, 3, 0] },
      { rows: ["풀🌊🌲", "=풀풀"], legend: { "풀": 1, "🌊": 3, "🌲": Infinity, "=": 0 } },
    ]
  ) assertEquals([...costField({ costs, from: [at(0, 0)] }).costs], [0, 3, -1, 0, 1, 2]);
});

Deno.test("terrain: each error names what is wrong", () => {
  const legend = { ".": 1 };
  for (
    const [changes, Fault, message] of [
      [{ costs: [[1, 1], [1, 256]] }, RangeError, "row 1, col 1 is 256"],
      [{ costs: [[1, 1.5]] }, RangeError, "row 0, col 1 is 1.5"],
      [{ costs: [[-1]] }, RangeError, "row 0, col 0 is -1"],
      [{ costs: [[NaN]] }, RangeError, "row 0, col 0 is NaN"],
      [{ costs: [[1, "1"]] }, TypeError, "row 0, col 1 is of type string"],
      [{ costs: [[1, 1], [1]] }, RangeError, "costs: row 1 has 1 cell"],
      [{ costs: ["..", ".."] }, TypeError, "{ rows, legend }"],
      [{ costs: { rows: ["..", ".x"], legend } }, RangeError, 'row 1, col 1 is "x"'],
      [{ costs: { rows: ["..", "🌲."], legend } }, RangeError, 'row 1, col 0 is "🌲"'],
      [{ costs: { rows: ["."], legend: { ".": 300 } } }, RangeError, '"." is 300'],
      [{ costs: { rows: ["."], legend: { grass: 1 } } }, RangeError, '"grass", expected one character'],
      [{ costs: { rows: ["."] } }, TypeError, "costs.legend"],
      [
        { costs: { tiles: [[0, 4]], legend: { 0: 1 } } },
        RangeError,
        "row 0, col 1 is 4, expected a number of the legend",
      ],
      [{ costs: { tiles: [["0"]], legend: { 0: 1 } } }, RangeError, "row 0, col 0 is of type string"],
      [{ costs: { tiles: [[0]], legend: { grass: 1 } } }, RangeError, '"grass", expected a whole number'],
      [{ costs: { tiles: [[0]], legend: new Map([[0, 1]]) } }, TypeError, "costs.legend: expected an object"],
      [{ costs: { tiles: new Uint8Array(4), legend: [1] } }, TypeError, "{ width, height, cells }"],
      [{ costs: { width: 1, height: 1, cells: [0], legend: [1] } }, TypeError, "expected only tiles, legend"],
      [{ to: null }, TypeError, "both from and to"],
      [{ moves: KNIGHT_JUMPS }, RangeError, "it spends"],
      [{ moves: [{ ...WALL_BREAKS[0], spends: false }] }, RangeError, "it lands on a wall"],
      [{ moves: weighing(STEPS, 0) }, RangeError, "weight"],
      [{ from: [at(0, 2)] }, RangeError, "from[0]: row 0, col 2 is outside"],
      [{ from: undefined }, TypeError, "neither from nor to"],
      [{ to: [] }, TypeError, "both from and to"],
      [{ maxCost: -1 }, RangeError, "maxCost"],
      [{ max: 3 }, TypeError, '"max" is unknown'],
    ]
  ) assertThrows(() => costField({ costs: [[1, 1]], from: [at(0, 0)], ...changes }), Fault, message);
});

Deno.test("terrain: a cost past 31 bits is refused, unless maxCost leaves it out", () => {
  const query = { costs: [new Uint8Array(34_000).fill(255)], moves: weighing(STEPS, 255) };
  assertThrows(() => costField({ ...query, from: [at(0, 0)] }), RangeError, "maxCost");
  assertThrows(() => cheapestRoute({ ...query, start: at(0, 0), goals: [at(0, 33_999)] }), RangeError, "costs more");
  assertEquals(cheapestRoute({ ...query, start: at(0, 0), goals: [at(0, 33_000)] }).cost, 33_000 * 255 * 255);
  assertEquals(costField({ ...query, from: [at(0, 0)], maxCost: 2e9 }).costs.at(-1), -1);
});
