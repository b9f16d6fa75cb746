/** The reader of the problems whose file is one input. */
import { assert, assertEquals, assertThrows } from "@std/assert";
import { seeded } from "../../../solvers/generate/random.ts";
import { randomCases } from "../../../solvers/judging/suite.ts";
import { PROBLEMS } from "../../../solvers/problems/list.ts";
import { toAnswer } from "../../../solvers/text/answer.ts";
import { readPlainly } from "../../../solvers/text/plain.ts";
import { readStrictly } from "../../../solvers/text/strict.ts";
import { writeInput } from "../../../solvers/text/write.ts";

const all = await Promise.all(PROBLEMS.map(async ({ load }) => (await load()).problem));
const problems = all.filter(({ format }) => !format.isSheet && !format.call);
const formatOf = (wanted) => problems.find(({ name }) => name === wanted).format;
const inputsOf = async (problem) => randomCases(await problem.testPlan(), 5).take(20).map(({ puzzle }) => puzzle);

Deno.test("plain reader: white space makes no difference", async () => {
  assertEquals(problems.length, 20);
  for (const problem of problems) {
    const { format } = problem;
    for (const puzzle of await inputsOf(problem)) {
      const text = writeInput(format, puzzle);
      const withRows = (rows) => writeInput({ ...format, rows: format.rows && rows }, puzzle);
      const spaced = withRows("spaced");
      const hasLongCells = format.tiles.some(({ text }) => text === "10");
      for (
        const variant of [
          `\ufeff${text.replaceAll("\n", "\r\n")}`,
          text.replaceAll("\n", "\r"),
          text.trimEnd(),
          `\n\n${text.replaceAll("\n", " \t\n\n  ")}`,
          spaced.replaceAll(" ", "\t"),
          spaced.replaceAll(" ", "\u00a0 "),
          hasLongCells ? spaced : withRows("unspaced"),
        ]
      ) assertEquals(readPlainly(format, variant), puzzle, variant);
    }
  }
});

Deno.test("plain reader: a line too many or too few, or a stray word, is refused with a line", async () => {
  const random = seeded(3);
  for (const problem of problems) {
    for (const puzzle of await inputsOf(problem)) {
      const lines = writeInput(problem.format, puzzle).trimEnd().split("\n");
      const at = random.below(lines.length);
      for (
        const [damaged, line] of [
          [lines.with(at, `${lines[at]} ?`), at + 1],
          [lines.toSpliced(at, 0, "Case 1"), at + 1],
          [[...lines, "3"], lines.length + 1],
          [lines.slice(0, -1), lines.length - 1],
        ]
      ) assertThrows(() => readPlainly(problem.format, damaged.join("\n")), SyntaxError, `line ${line} `);
    }
  }
});

Deno.test("plain reader: each fault says where, what was found and what was expected", () => {
  for (
    const [name, text, message] of [
      ["houses", "", "line 1 ends the input, expected N"],
      ["houses", "0", "line 1 has N = 0, expected 1 or more"],
      ["houses", "2/01/21", 'line 3 has "2", expected 0 or 1'],
      ["houses", "2/01/011", "line 3 has 3 cells, expected 2 in row 2 of 2"],
      ["houses", "5001", "line 1 has 25,010,001 cells, expected at most 25,000,000"],
      ["houses", "99999999999999999999", "expected N"],
      ["houses", "2/01/10", "line 1 has N = 2, expected 5 to 25 as on the judge"],
      ["drawings", "3 2/0 1 0/0 1 1", 'n and m are swapped: write the height first, as "2 3"'],
      ["safe-zones", "2/1 0/1 1", 'line 2 has "0", expected 1 to 100'],
      ["safe-zones", "2/12 40/35", "line 3 has no spaces, expected 2 cells that are spaced as in the row above"],
      ["migration", "2 20 50/50/20 40", "line 3 has spaces"],
      ["safe-zones", "2/1 101/1 1", 'line 2 has "101"'],
      ["tomato-3d", "2 2 2/1 0/0 0/0 -2/0 0", 'line 4 has "-2", expected 0, 1 or -1'],
      ["tomato-3d", "2 2 1/-1 -1/-1 -1", "no tomato"],
      ["cabbage", "2/2 3 1/0 0", "line 3 ends the input, expected M N K for case 2"],
      ["cabbage", "1/2 3 1/2 0", "line 3 has 2, expected a column from 0 to 1"],
      ["cabbage", "1/2 3 1/0 3", "line 3 has 3, expected a row from 0 to 2"],
      ["cabbage", "1/2 3 9999999999", "line 2 has 9,999,999,999 lines to list in all"],
      ["cabbage", "2/1 1 1/0 0/2 2 2/1 1/1 1", "line 4 begins a case that lists a cell twice"],
      ["cabbage", "100001", "100,001 cases, expected at most 100,000"],
      ["islands", "1 1/1", "line 2 ends the input, expected w h for case 2, or zeros to end the input"],
      ["islands", "1 1/1/0 1", "line 3 has w = 0, expected 1 or more"],
      ["islands", `1 1/1/51 1/${"0 ".repeat(50)}0/0 0`, "line 3 has w = 51, expected 1 to 50"],
      ["knight", "1/3/0 0/1 1", "line 2 has l = 3, expected 4 or more"],
      ["knight", "1/4/0 0/4 1", "line 4 has 4, expected a row from 0 to 3"],
      ["areas", "2 3 1/1 1 1 2", "line 2 has a rectangle with no cell"],
      ["areas", "2 3 1/0 0 3 2", "no bare cell"],
      ["fire", "2 2/../.F", "line 3 ends a grid with no runner, expected one J"],
      ["escape", "3 2/SD/../S.", "line 4 has a second hedgehog, expected one S"],
      ["bridge", "2/1 1/0 0", "line 1 begins a case with 1 island, expected 2 or more"],
      ["iceberg", "3 4/0 0 0 0/0 1 1 7/0 0 0 0", "line 3 has 7 on the border, expected 0"],
      ["iceberg", "3 5/0 0 0 0 0/0 1 0 1 0/0 0 0 0 0", "2 pieces of ice, expected 1"],
      ["marbles", "3 5/#####/#ORB#/##.##", "line 4 has . on the border, expected #"],
      ["fewest-walls", "2 2/00/01", "line 3 has a wall on the goal"],
      ["lab", "26 25", "650 cells, expected at most 625"],
      ["lab", "3 3/2 2 1/1 1 1/1 0 0", "2 empty cells, expected 3 or more"],
      ["lab", "3 3/2 0 1/1 1 1/1 0 0", "1 virus, expected 2 to 10"],
      ["lab-3", "2 2/2 0/0 0", "2 viruses to wake, expected at most 1"],
      ["lab-3", `8 30${"/22222222".repeat(8)}`, "for choices × cells, expected at most 100,000,000"],
      ["migration", "1 0 5/7", "L = 0, expected 1 or more"],
      ["migration", "1 6 5/7", "L > R, expected L <= R"],
    ]
  ) assertThrows(() => readStrictly(formatOf(name), `${text.replaceAll("/", "\n")}\n`), Error, message);
});

Deno.test("plain reader: the knight's boards cost no memory, however many", () => {
  const { cases } = readPlainly(formatOf("knight"), `20000\n${"300\n0 0\n299 299\n".repeat(20_000)}`);
  assert(cases.every(({ grid }) => grid.cells.buffer === cases[0].grid.cells.buffer));
});

Deno.test("an output is compared without the white space that ends its lines, and with all else", () => {
  const outputs = ["7\r\n", "-1 ", "1 2 \r\n3\n\n", " 7", "07", "-0", "7.0", "1\n\n2", "1  2", "KAKTUS\n"];
  assertEquals(outputs.map(toAnswer), [7, -1, "1 2\n3", " 7", "07", "-0", "7.0", "1\n\n2", "1  2", "KAKTUS"]);
});
