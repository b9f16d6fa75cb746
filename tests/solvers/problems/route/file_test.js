import { assertEquals, assertThrows } from "@std/assert";
import camel from "../../../../samples/camel.json" with { type: "text" };
import { seeded } from "../../../../solvers/generate/random.ts";
import { turnedEveryWay } from "../../../../solvers/grid/moves.ts";
import { buildSuite } from "../../../../solvers/judging/suite.ts";
import { readProblemFile } from "../../../../solvers/problems/route/file.ts";
import { UNMETERED } from "../../../../solvers/search/meter.ts";
import { writeInput } from "../../../../solvers/text/write.ts";
import { readInputs } from "../../../../solvers/text/read.ts";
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
      [{ header: [[side("W", "width"), side("H", "height")]] }, "budget: it is missing"],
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

Deno.test("problem file: text that is no JSON is refused with its line", () => {
  for (
    const [text, message] of [
      [camel.replace('"answer": 1 }]', '"answer": 1 }],'), "line 17 has a comma before the closing }"],
      [camel.replace('"everyWay": true }]', '"everyWay": true },\n]'), "line 15 has a comma before the closing ]"],
      [camel.replace('"seconds": 2,', '"seconds": 2'), 'line 5 has "\\"megabytes'],
      [camel.replace('"spaced"', "'spaced'"), "line 13 has \"'spaced',\""],
      [camel.replace("false", "False"), 'line 16 has "False,"'],
      [camel.trimEnd().slice(0, -1), "line 17 ends the text"],
      [`${camel}}`, 'line 19 has "}"'],
    ]
  ) assertThrows(() => readProblemFile(text), SyntaxError, message);
  for (const field of ["name", "seconds", "megabytes", "header", "rows", "moves", "countsStart", "samples"]) {
    assertThrows(() => readProblemFile(altered({ [field]: undefined })), Error, `${field}: it is missing`);
  }
});

const field = (means, least, most) => ({ name: means[0].toUpperCase(), means, least, most });

Deno.test("problem file: for any header, what is written is read, alone and among other cases", async () => {
  const random = seeded(8);
  for (let round = 0; round < 150; round++) {
    const fields = random.shuffled([field("width", 1, 12), field("height", 1, 12), field("budget", 0, 12)])
      .filter(({ means }) => means !== "budget" || round % 4 > 0);
    const header = [[]];
    for (const each of fields) {
      header.at(-1).length > 0 && random.chance(0.5) ? header.push([each]) : header.at(-1).push(each);
    }
    const changes = { header, rows: random.pick(["spaced", "unspaced"]), ground: random.below(2), samples: [] };
    const { format, families } = readProblemFile(altered({ ...changes, budget: fields.length < 3 ? 1 : undefined }));
    const { scatter } = await families();
    const puzzles = Array.from({ length: 40 }, (_, seed) => {
      const [width, height, budget] = [1, 1, 0].map((least) => least + random.pick([0, 0, 1, 1, 2, 3, 9, 10]));
      return scatter.make({ width, height, seed, ...fields.length === 3 && { budget } });
    });
    const texts = puzzles.map((puzzle) => writeInput(format, puzzle));
    for (const [at, text] of texts.entries()) assertEquals(readStrictly(format, text), puzzles[at], text);
    assertEquals([...readInputs(format, texts.join(""))], puzzles);
  }
});

Deno.test("problem file: the suite ends where there are few inputs, and is short where all are large", async () => {
  const suiteWith = async (least, most) => {
    const header = [[field("width", least, most), field("height", least, most)]];
    return buildSuite(await readProblemFile(altered({ header, moves: ["STEPS"], samples: [] })).testPlan());
  };
  assertEquals((await suiteWith(1, 1)).length, 1);
  assertEquals((await suiteWith(2, 2)).length, 4);
  assertEquals((await suiteWith(1500, 1500)).filter(({ group }) => group === "random").length, 9);
});
