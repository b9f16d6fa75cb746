import { assertEquals, assertThrows } from "@std/assert";
import { listingOf } from "../../../solvers/problems/list.ts";
import { UNMETERED } from "../../../solvers/search/meter.ts";
import { readInputs } from "../../../solvers/text/read.ts";
import { readStrictly } from "../../../solvers/text/strict.ts";
import { writeInput } from "../../../solvers/text/write.ts";

const [islands, maze, clear, oranges, walls] = await Promise.all(
  ["leetcode-200", "programmers-1844", "leetcode-1091", "leetcode-994", "leetcode-1293"]
    .map(async (name) => (await listingOf(name).load()).problem),
);
const answersTo = ({ format, solve }, text) => [...readInputs(format, text)].map((each) => solve(each, UNMETERED));

Deno.test("calls: they are written as the site writes them", () => {
  for (const [{ format }, text] of [[islands, '[["1","0"],["0","1"]]\n'], [walls, "[[0,1,0]]\n2\n[[0]]\n1\n"]]) {
    assertEquals(writeInput(format, readStrictly(format, text)), text);
  }
});

Deno.test("calls: they are read as people paste and type them", () => {
  for (
    const text of [
      "[[0,1,1,0],[0,1,1,0]]\n2",
      "\ufeff[[0,1,1,0],[0,1,1,0]]\r\n2\r\n",
      "Example 1:\n\nInput: grid = [[0,1,1,0],[0,1,1,0]], k = 2\nOutput: 4\nExplanation: \nBy 2 walls.\n\nNot by 1.\n",
      "grid = [\n  [0, 1, 1, 0],\n  [0, 1, 1, 0,],\n];\nk=2",
      `[['0','1','1','0'], [“0”,"1","1","0"]] 2`,
    ]
  ) assertEquals(answersTo(walls, text), [4], text);
  assertEquals(answersTo(oranges, "[[2,1,1]]\n[[1]]\n[[0]]"), ["2\n-1\n0"]);
  assertEquals(answersTo(maze, "[[1,1]]\n[[1,0,1]]"), [2, -1]);
  assertEquals(answersTo(clear, "[[0,1],[1,0]] [[0,0],[0,1]] [[0]]"), ["2\n-1\n1"]);
});

Deno.test("calls: anything else is refused with its line", () => {
  for (
    const [problem, text, message] of [
      [oranges, "", "line 1 ends the input, expected a grid"],
      [oranges, "2 2\n1 0\n0 2", 'line 1 has "2 2", expected a grid such as'],
      [oranges, "[[2,1],\n[1]]", "line 2 has 1 cell in row 2, expected 2"],
      [oranges, "[[2,3]]", 'line 1 has "3", expected'],
      [oranges, "[[]]", 'line 1 has "", expected'],
      [oranges, "[[2,1]", "line 1 ends the input, expected a row"],
      [oranges, "[[2,1]]\n4", 'line 2 has "4", expected a grid'],
      [walls, "[[0,0]]\n[[0]]\n1", 'line 2 has "[[0]]", expected k'],
      [walls, "[[0,0]]\n1.5", 'line 2 has "1.5", expected k'],
      [walls, "[[0]]\n1\n[[1,0]]\n1", "line 3 has a wall on the start"],
      [clear, "[[0,0]]", "line 1 has 1 row of 2 cells, expected a square"],
      [maze, `[[${"1,".repeat(4_000_001)}]]`, "expected at most 4,000,000"],
    ]
  ) assertThrows(() => answersTo(problem, text), Error, message);
  assertThrows(() => readStrictly(maze.format, "[[1]]\n"), RangeError, "with 1 cell");
  assertThrows(
    () => readStrictly(walls.format, "[[0]]\n1\n[[0,0]]\n3\n"),
    RangeError,
    "line 3 has 3 for k, expected at most 2",
  );
});
