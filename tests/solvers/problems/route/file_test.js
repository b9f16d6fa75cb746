import { assertEquals, assertThrows } from "@std/assert";
import camel from "../../../../samples/camel.json" with { type: "text" };
import { turnedEveryWay } from "../../../../solvers/grid/moves.ts";
import { buildSuite } from "../../../../solvers/judging/suite.ts";
import { readProblemFile } from "../../../../solvers/problems/route/file.ts";
import { UNMETERED } from "../../../../solvers/search/meter.ts";
import { writeInput } from "../../../../solvers/text/write.ts";
import { readOnlyCase } from "../../../../solvers/text/sheet.ts";
import { readStrictly } from "../../../../solvers/text/strict.ts";

const altered = (changes) => JSON.stringify({ ...JSON.parse(camel), ...changes });

Deno.test("problem file: the example of version 1 has all eight leaps, and no knight's jump", () => {
  const { format, solve } = readProblemFile(camel);
  const answers = ["1 4 2 0111 1110", "1 2 4 01 11 11 10", "1 3 2 011 110", "0 4 2 0111 1110"];
  assertEquals(answers.map((text) => solve(readOnlyCase(format, text), UNMETERED)), [1, 1, -1, -1]);
  assertEquals(turnedEveryWay({ name: "leap", by: [1, 3] }).map(({ by }) => by.join()), [
    "-3,-1",
    "-3,1",
    "-1,-3",
    "-1,3",
    "1,-3",
    "1,3",
    "3,-1",
    "3,1",
  ]);
});

Deno.test("problem file: each mistake names its field", () => {
  const side = (name, means) => ({ name, means, least: 1, most: 9 });
  for (
    const [changes, message] of [
      [{ version: undefined }, "version: it is missing, expected 1"],
      [{ version: 2, portals: [] }, "version: it is 2"],
      [{ move: [] }, '"move" is unknown'],
      [{ name: "\x1b[2J" }, "name: it is"],
      [{ seconds: 0 }, "seconds: it is 0"],
      [{ rows: "packed" }, 'rows: it is "packed", expected "spaced" or "unspaced"'],
      [{ ground: "0" }, "ground"],
      [{ countsStart: undefined }, "countsStart"],
      [{ moves: ["STEP"] }, 'moves[0]: it is "STEP"'],
      [{ moves: ["STEPS", { name: "leap", by: [1, 9] }] }, 'moves[1].by of "leap": it is 9'],
      [{ header: [[side("N", "width")]] }, "header: its fields mean width, expected"],
      [{ header: [[{ ...side("N", "width"), most: 0 }]] }, "header[0][0].most"],
      [{ header: [[side("W", "width"), side("H", "height")]] }, "budget: it is of type undefined"],
      [{ budget: 1 }, "budget: the header has one already"],
      [{ samples: [{ input: "1\n4 2\n0 1 1 0\n", answer: 1 }] }, "samples[0].input: line 3"],
      [{ samples: [{ input: "1\n1 1\n0\n", answer: 1 }] }, "samples[0].answer: it is 1, but these rules give 0"],
    ]
  ) assertThrows(() => readProblemFile(altered(changes)), Error, message);
});

Deno.test("problem file: odd rules still give a legal suite", async () => {
  const fixed = [[{ name: "R", means: "height", least: 30, most: 30 }, {
    name: "C",
    means: "width",
    least: 1,
    most: 3,
  }]];
  for (
    const changes of [
      { moves: [{ name: "fall", by: [1, 0] }] },
      { moves: ["KNIGHT_JUMPS"] },
      { moves: ["STEPS", "DIAGONALS", "WALL_BREAKS"], header: fixed, budget: 2, ground: 1, alwaysHasRoute: true },
    ]
  ) {
    const { format, testPlan } = readProblemFile(altered({ ...changes, samples: [] }));
    for (const { puzzle } of buildSuite(await testPlan(), 20)) {
      assertEquals(readStrictly(format, writeInput(format, puzzle)), puzzle);
    }
  }
});
