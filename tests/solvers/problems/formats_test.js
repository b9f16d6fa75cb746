/** What is particular to each problem's text. */
import { assertEquals, assertThrows } from "@std/assert";
import { PROBLEMS } from "../../../solvers/problems/list.ts";
import { writeInput } from "../../../solvers/text/write.ts";
import { readSheet } from "../../../solvers/text/sheet.ts";
import { readStrictly } from "../../../solvers/text/strict.ts";

const formatOf = async (wanted) => (await PROBLEMS.find(({ name }) => name === wanted).load()).problem.format;

Deno.test("each problem is written exactly as the judge writes it", async () => {
  for (
    const [name, text] of [
      ["maze", "2 3\n110\n011\n"],
      ["one-wall", "1 3\n010\n"],
      ["walls", "2 1 10\n0\n0\n"],
      ["tomato", "3 2\n-1 0 1\n0 -1 -1\n"],
      ["taxi", "2 2 7\n0 1\n0 0\n1 1\n2 1 2 2\n2 2 1 1\n"],
    ]
  ) {
    const format = await formatOf(name);
    assertEquals(writeInput(format, readStrictly(format, text)), text);
  }
});

Deno.test("each problem's faults are named with their line", async () => {
  const streets = "2 2 7\n0 1\n0 0\n1 1\n2 1 2 2\n";
  for (
    const [name, text, message] of [
      ["maze", "3 2\n110\n011\n", 'N and M are swapped: write the height first, as "2 3"'],
      ["tomato", "2 3\n1 0 0\n0 -1 0\n", 'M and N are swapped: write the width first, as "3 2"'],
      [
        "tomato",
        "2 3\n[[1,-1,0],[0,-1,0]]\n",
        "line 2 has 3 cells, expected 2 in row 1 of 3; the rows fit only if M and N are swapped",
      ],
      ["shark", "2\n[[9,1,0],[0]]\n", "line 2 has 3 cells, expected 2 in row 1"],
      ["maze", "2 2\n01\n11\n", "line 2 has a wall on the start, expected 1"],
      ["maze", "2 2\n10\n01\n", "no route, expected one as on the judge"],
      ["walls", "1 1 0\n0\n", "K = 0, expected 1 to 10"],
      ["tomato", "2 2\n1 2\n0 0\n", 'line 2 has "2", expected 0, 1 or -1'],
      ["tomato", "2 2\n-1 -2\n0 0\n", 'line 2 has "-2"'],
      ["tomato", "2 2\n-1 -1\n-1 -1\n", "no tomato"],
      ["taxi", streets, "line 5 ends the input, expected 4 whole numbers, as line 3 of 3"],
      ["taxi", `${streets}2 2 1\n`, 'line 6 has "2 2 1", expected 4 whole numbers'],
      ["taxi", `${streets}2 2 0 1\n`, "line 6 has 0, expected a row from 1 to 2"],
      ["taxi", `${streets}2 2 1 2\n`, "line 6 has a cell that is a wall"],
      ["taxi", `${streets}2 2 2 2\n`, "line 6 has a ride that goes nowhere"],
      ["taxi", `${streets}2 1 1 1\n`, "line 6 has a second passenger on one cell"],
      ["taxi", `${streets}2 2 1 1\n1 1 2 2\n`, "line 7"],
      ["taxi", "1000 101 7\n", "line 1 has 101,000,000 for N × N × M, expected at most 100,000,000"],
    ]
  ) {
    const format = await formatOf(name);
    assertThrows(
      () => {
        Array.from(readSheet(format, text));
        readStrictly(format, text);
      },
      Error,
      message,
    );
  }
});
