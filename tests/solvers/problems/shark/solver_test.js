import { assert, assertEquals, assertThrows } from "@std/assert";
import { parseShark, solveShark, solveSharkTextbook } from "../../../../mod.ts";
import { fillGrid } from "../../../../solvers/grid/grid.ts";
import { Sea } from "../../../../solvers/problems/shark/sea.ts";
import { allFillings, check, sharks } from "../../../support/puzzles.js";
import { SHARK_SAMPLES } from "../../../support/samples.js";

const agree = (puzzle) => assertEquals(solveShark(puzzle), solveSharkTextbook(puzzle));

Deno.test("shark: the official samples", () => {
  for (const solve of [solveShark, solveSharkTextbook]) {
    assertEquals(SHARK_SAMPLES.map(parseShark).map(solve), [0, 3, 14, 60, 48, 39]);
  }
});

Deno.test("shark: every 2×2 sea, and every 3×3 sea of water, prey and walls", () => {
  for (const [side, values] of [[2, [0, 1, 2, 3, 4, 5, 6]], [3, [0, 1, 3]]]) {
    for (const others of allFillings(values, side * side - 1)) {
      for (let at = 0; at < side * side; at++) {
        agree({ grid: { width: side, height: side, cells: others.toSpliced(at, 0, 9) } });
      }
    }
  }
});

Deno.test("shark: random seas agree with the textbook", () => check(3000, sharks(14), agree));

Deno.test("shark: so do seas that span several words, or outreach the first radius", async () => {
  await check(400, sharks(140, 7), agree);
  await check(200, sharks(4, 300), agree);
});

Deno.test("shark: a tall and narrow sea takes no more memory than a square one", () => {
  const bytes = (width, height) =>
    new Sea({ grid: fillGrid(width, height, (row, col) => row + col === 0 && 9) }).bits.byteLength;
  for (const width of [1, 2, 15, 16]) assert(bytes(width, 240_000 / width) < 4 * bytes(400, 600), `${width}`);
});

Deno.test("shark: a tie across a word boundary goes left, at any distance", () => {
  for (let distance = 1; distance < 300; distance++) {
    const row = Array(2 * distance + 2).fill(0);
    row[0] = row[2 * distance] = row[2 * distance + 1] = 1;
    row[distance] = 9;
    assertEquals(solveShark({ grid: [row] }), 3 * distance + 1);
  }
});

Deno.test("shark: the grid is left as it was", () => {
  const puzzle = parseShark(SHARK_SAMPLES[3]);
  const before = structuredClone(puzzle);
  assertEquals([solveShark, solveSharkTextbook, solveShark].map((solve) => solve(puzzle)), [60, 60, 60]);
  assertEquals(puzzle, before);
});

Deno.test("shark: every bad byte is caught, in every place", () => {
  const solve = (cells) => solveShark({ grid: { width: 7, height: 1, cells } });
  assertThrows(() => solve(new Uint8Array(7)), RangeError, "no shark");
  for (let value = 7; value < 256; value++) {
    for (let col = 1; col < 7; col++) {
      const message = `col ${col} is ${value === 9 ? "a second shark" : value}`;
      assertThrows(() => solve(Uint8Array.of(9, 6, 6, 6, 6, 6, 6).with(col, value)), RangeError, message);
    }
  }
});
