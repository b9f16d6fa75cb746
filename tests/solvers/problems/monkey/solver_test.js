import { assertEquals, assertThrows } from "@std/assert";
import { parseMonkey, solveMonkey, solveMonkeyTextbook } from "../../../../mod.ts";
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
  await check(2000, monkeys(36, 14), (puzzle) => assertEquals(solveMonkey(puzzle), solveMonkeyTextbook(puzzle)));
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
      [{ grid: flat(...Array(40).fill(0).with(21, 2)), jumps: 0 }, RangeError, "col 21 is 2"],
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
