import { assert, assertEquals, assertThrows } from "@std/assert";
import { parseMonkey, solveMonkey, solveMonkeyTextbook } from "../../../../mod.ts";
import { checkMonkey } from "../../../../solvers/problems/monkey/puzzle.ts";
import { toBoard } from "../../../../solvers/search/board.ts";
import { dive } from "../../../../solvers/search/dive.ts";
import { UNMETERED } from "../../../../solvers/search/meter.ts";
import { bracket } from "../../../../solvers/search/pricing.ts";
import { searchByPrice } from "../../../../solvers/search/search.ts";
import { allFillings, check, monkeys } from "../../../support/puzzles.js";
import { MONKEY_SAMPLES } from "../../../support/samples.js";

Deno.test("monkey: the official samples", () => {
  for (const solve of [solveMonkey, solveMonkeyTextbook]) {
    assertEquals(MONKEY_SAMPLES.map(parseMonkey).map(solve), [4, -1]);
  }
});

Deno.test("monkey: every grid of up to 16 cells", () => {
  for (let width = 1; width <= 7; width++) {
    for (let height = 1; height <= 7 && width * height <= 16; height++) {
      for (const inner of allFillings([0, 1], Math.max(0, width * height - 2))) {
        const grid = { width, height, cells: Uint8Array.of(0, ...inner, 0).subarray(0, width * height) };
        for (const jumps of [0, 1, 2, 4]) {
          assertEquals(solveMonkey({ grid, jumps }), solveMonkeyTextbook({ grid, jumps }));
        }
      }
    }
  }
});

Deno.test("monkey: random grids agree with the textbook", async () => {
  await check(10_000, monkeys(14, 12), (puzzle) => assertEquals(solveMonkey(puzzle), solveMonkeyTextbook(puzzle)));
});

Deno.test("monkey: each stage is right on its own, and each settles some grids", async () => {
  const stages = new Set();
  await check(4000, monkeys(36, 8), (puzzle) => {
    const answer = solveMonkeyTextbook(puzzle);
    const board = toBoard(checkMonkey(puzzle), UNMETERED);
    assertEquals(solveMonkey(puzzle), answer);
    const direct = dive(board, board.start, board.goal);
    if (direct) return stages.add("dive"), assertEquals(direct.length - 1, answer);
    if (board.jumps === 0) return;
    assertEquals(searchByPrice(board, 0)?.moves ?? -1, answer);
    const bounds = bracket(board);
    assertEquals(bounds === null, answer === -1);
    if (!bounds) return stages.add("no route");
    const most = bounds.route.length - 1;
    assert(bounds.least <= answer && answer <= most);
    if (bounds.least === most) stages.add("bounds meet");
    else stages.add(answer > bounds.least + 2 ? "sweep widens" : "sweep finds");
  });
  const all = ["dive", "no route", "bounds meet", "sweep finds", "sweep widens"];
  assertEquals(stages, new Set(all));
});

Deno.test("monkey: a shortcut that needs one jump too many leaves the bound unmet", () => {
  const rows = ["000000000000000", "111111111111111", "101111111111101", "111011101110111", "111110111011111"];
  const puzzle = { grid: rows.map((row) => [...row].map(Number)), goal: { row: 0, col: 14 } };
  const boards = [7, 8].map((jumps) => toBoard(checkMonkey({ ...puzzle, jumps }), UNMETERED));
  assertEquals(bracket(boards[0]).least, 10);
  assertEquals(boards.map((board) => searchByPrice(board, 0).moves), [14, 8]);
});

Deno.test("monkey: K may be any whole number", () => {
  const grid = Array.from({ length: 41 }, (_, row) => Array(3).fill(row % 2));
  assertEquals([19, 20, 2 ** 31, 1e300].map((jumps) => solveMonkey({ grid, jumps })), [-1, 20, 20, 20]);
});

Deno.test("monkey: any array will do, and is left as it was", () => {
  const rows = [[0, 1, 0], [0, 1, 0]];
  const flat = rows.flat();
  const unaligned = Uint8Array.of(7, ...flat, 7).subarray(1, -1);
  const flats = [flat, Int32Array.from(flat), Float64Array.from(flat), unaligned];
  for (
    const grid of [
      rows,
      rows.map((row) => Uint8Array.from(row)),
      ...flats.map((cells) => ({ width: 3, height: 2, cells })),
    ]
  ) {
    const before = structuredClone(grid);
    assertEquals([1, 0, 1].map((jumps) => solveMonkey({ grid, jumps })), [1, -1, 1]);
    assertEquals(grid, before);
  }
});

Deno.test("monkey: bad arguments are named", () => {
  const grid = [[0, 1], [0, 0]];
  const flat = (...cells) => ({ width: cells.length, height: 1, cells: Uint8Array.from(cells) });
  for (
    const [puzzle, kind, message] of [
      [undefined, TypeError, "expected an array of rows"],
      [{ grid: [0, 0], jumps: 0 }, TypeError, "row 0 is of type number"],
      [{ grid: [], jumps: 0 }, RangeError, "0×0"],
      [{ grid: [[0, 0], [0]], jumps: 0 }, RangeError, "row 1 has 1 cell, expected 2"],
      [{ grid: [[0, 256, 0]], jumps: 0 }, RangeError, "row 0, col 1 is 256"],
      [{ grid: [[0, 0.5, 0]], jumps: 0 }, RangeError, "is 0.5"],
      [{ grid: ["00"], jumps: 0 }, TypeError, "is of type string"],
      [{ grid: flat(0, 0, 0, 0, 0, 2, 0, 0, 0), jumps: 0 }, RangeError, "col 5 is 2"],
      [{ grid: flat(0, 128, 0), jumps: 0 }, RangeError, "col 1 is 128"],
      [{ grid: { width: 2, height: 2, cells: [0] }, jumps: 0 }, RangeError, "1 cell, expected 2×2"],
      [{ grid: { width: 5001, height: 5000, cells: [] }, jumps: 0 }, RangeError, "at most 25,000,000"],
      [{ grid }, TypeError, "jumps"],
      [{ grid, jumps: -1 }, RangeError, "it is -1"],
      [{ grid, jumps: 1.5 }, RangeError, "it is 1.5"],
      [{ grid, jumps: 0, start: [0, 0] }, TypeError, "start: expected { row, col }"],
      [{ grid, jumps: 0, start: { row: 0, col: 1 } }, RangeError, "is an obstacle"],
      [{ grid, jumps: 0, goal: { row: 0, col: 2 } }, RangeError, "goal: row 0, col 2 is outside"],
    ]
  ) assertThrows(() => solveMonkey(puzzle), kind, message);
});
