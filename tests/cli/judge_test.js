import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { parseMonkey, parseShark, solveMonkey, solveShark } from "../../mod.ts";
import { cliCommand, gridbfs, processTest, ROOT, run } from "../support/process.js";
import { SHARK_SAMPLES } from "../support/samples.js";

const TOOLS = { c: ["gcc"], cpp: ["g++"], py: ["python3"], java: ["javac"], js: ["node"], ts: [] };
const TYPED = ["const [k, w, h, ...field] =", "const [k, w, h, ...field]: number[] ="];
const AS_MODULE = [
  'const [k, w, h, ...field] = require("fs").',
  'import { readFileSync } from "fs";\nconst [k, w, h, ...field]: number[] = ',
];

/** Copies a program of tests/programs to an awkward path, with [old, new] edits. */
async function copy(folder, program, extension, edits) {
  let text = await Deno.readTextFile(`${ROOT}tests/programs/${program}`);
  for (const [old, changed] of edits) {
    assertStringIncludes(text, old);
    text = text.replace(old, changed);
  }
  const path = `${folder}/내 풀이 $(id) '1'.${extension}`;
  await Deno.writeTextFile(path, `\ufeff${text}`);
  return path;
}

async function judge(args, options) {
  const { code, stdout, stderr } = await gridbfs(["judge", "--json", ...args], options);
  assertEquals(stderr, "");
  const result = JSON.parse(stdout);
  assertEquals(code, result.verdict === "AC" ? 0 : 1);
  return result;
}

const problemOf = (program) => /shark/.test(program) ? "shark" : "monkey";

for (
  const [program, extension, seconds, ...edits] of [
    ["shark.c", "c", 2],
    ["monkey.cpp", "cpp", 2],
    ["shark.py", "py", 8],
    ["Monkey.java", "java", 5],
    ["monkey.js", "js", 8],
    ["monkey.js", "ts", 8, TYPED],
    ["monkey.js", "ts", 8, AS_MODULE],
  ]
) {
  processTest(
    `judge: a right .${extension} program is accepted${edits[0] === AS_MODULE ? " as a module" : ""}`,
    async (folder) => {
      const source = await copy(folder, program, extension, edits);
      const allow = ["--allow-run", "--allow-read", "--allow-write"];
      const result = await judge([problemOf(program), source, "--runs", "5"], { allow });
      assertEquals([result.verdict, result.mistake, result.passed, result.limits.seconds], [
        "AC",
        null,
        result.total,
        seconds,
      ]);
    },
    { needs: TOOLS[extension] },
  );
}

for (
  const [program, extension, verdict, mistake, mostCells, ...edits] of [
    ["shark.c", "c", "WA", "direction-order", 16, ["(prey < 0 || (far[at] == far[prey] && at < prey))", "prey < 0"]],
    ["shark.c", "c", "WA", "marker-left", 16, ["shark = i, sea[i] = 0;", "shark = i;"]],
    ["shark.c", "c", "WA", "starts-at-one", 4, ["size = 2", "size = 1"]],
    ["shark.c", "c", "WA", null, 16, ["at < prey", "at % n < prey % n"]],
    ["shark.py", "py", "WA", "eats-equal", 4, ["sea[cell] < size", "sea[cell] <= size"]],
    ["monkey.cpp", "cpp", "WA", "one-visited-flag", 16, ["seen[row][col][used];", "seen[row][col][0];"]],
    ["monkey.cpp", "cpp", "WA", "swapped-sides", 6, ["k >> w >> h", "k >> h >> w"]],
    ["monkey.cpp", "cpp", "WA", "one-layer-short", 300, ["[31]", "[30]"]],
    ["monkey.cpp", "cpp", "WA", "small-infinity", 400, ["used > k", "used > k || s.moves >= 200"]],
    ["monkey.cpp", "cpp", "WA", null, 25, ["i < 12", "i < 11"]],
    ["Monkey.java", "java", "RE", "one-layer-short", 1, ["[k + 1]", "[k]"]],
    ["monkey.js", "js", "WA", "two-layers", 25, ["31 + spent", "31 + Math.min(spent, 1)"]],
    ["monkey.js", "ts", "WA", "goal-on-arrival", 1, TYPED, ["solve())", "solve() || -1)"]],
  ]
) {
  processTest(`judge: a wrong .${extension} program is caught, shrunk and named ${mistake}`, async (folder) => {
    const problem = problemOf(program);
    const source = await copy(folder, program, extension, edits);
    const saved = `${folder}/saved`;
    const { counterexample: { input, expected, actual }, ...result } = await judge([problem, source, "--save", saved]);
    assertEquals([result.verdict, result.mistake], [verdict, mistake]);
    const [parse, solve] = problem === "shark" ? [parseShark, solveShark] : [parseMonkey, solveMonkey];
    assert(parse(input).grid.cells.length <= mostCells, input);
    assert(expected === `${solve(parse(input))}` && actual !== expected);
    assertEquals((await gridbfs(["solve", problem, "--strict", saved])).stdout, `${expected}\n`);
  }, { needs: TOOLS[extension] });
}

for (const [extension, needs] of Object.entries(TOOLS)) {
  processTest(`judge: a broken .${extension} program is a CE`, async (folder) => {
    await Deno.writeTextFile(`${folder}/broken.${extension}`, "int main( {\n");
    const { verdict, compilerOutput, counterexample } = await judge(["shark", `${folder}/broken.${extension}`]);
    assertEquals([verdict, counterexample], ["CE", undefined]);
    assertStringIncludes(compilerOutput, "int main( {");
  }, { needs });
}

/** A duration for `sleep` by which a test can find its own processes. */
const newNap = () => `600.${crypto.getRandomValues(new Uint32Array(1))}`;

async function assertTidy(folder, nap) {
  assertEquals([...Deno.readDirSync(folder)], []);
  assertEquals((await run(["ps", "axww", "-o", "command="])).stdout.includes(`sleep ${nap}`), false);
}

for (
  const [name, verdict, script, needs = []] of [
    ["loops and ignores signals", "TLE", "trap '' INT TERM; while :; do :; done"],
    ["floods its output", "OLE", "yes"],
    ["crashes", "RE", "kill -SEGV $$"],
    ["lets a child leave its group", "AC", 'setsid sleep "$0" & sleep 0.1; echo 0', ["setsid"]],
    ["takes too much memory", "MLE", "dd if=/dev/zero of=/dev/null bs=60M count=1; echo 0", ["time"]],
  ]
) {
  processTest(`judge: a program that ${name} gets ${verdict}, and nothing is left behind`, async (folder) => {
    const nap = newNap();
    const limits = ["--time-limit", verdict === "TLE" ? "0.2" : "20", "--memory-limit", "50"];
    const args = ["shark", ...limits, "--cases", "samples/shark-1.in", "--", "sh", "-c", `sleep "$0" & ${script}`, nap];
    assertEquals((await judge(args, { env: { TMPDIR: folder } })).verdict, verdict);
    await assertTidy(folder, nap);
  }, { needs: ["ps", ...needs] });
}

processTest("judge: Ctrl-C ends the program and removes the temporary files", async (folder) => {
  const nap = newNap();
  const script = 'trap "" INT; sleep "$0" & kill -INT "$(cat "$1")"; wait';
  const pidFile = `${folder}/pid`;
  const temporary = `${folder}/tmp`;
  await Deno.mkdir(temporary);
  const command = cliCommand(["judge", "shark", "--", "sh", "-c", script, nap, pidFile]);
  const { code } = await run(["sh", "-c", 'echo $$ > "$0"; exec "$@"', pidFile, ...command], {
    env: { TMPDIR: temporary },
  });
  assertEquals(code, 130);
  await assertTidy(temporary, nap);
}, { needs: ["ps"] });

processTest("judge: the report shows output as text, and a command that repeats the run", async () => {
  const script = "printf '\\033[2J%0500d\\n' 7; seq 100";
  const { code, stdout } = await gridbfs(["judge", "monkey", "--", "sh", "-c", script]);
  assertEquals([code, stdout.includes("\x1b")], [1, false]);
  assertMatch(
    stdout,
    /^WA wrong answer.*Input\n0\n1 1\n0\n\nExpected {2}0\nActual {4}\\u001b\[2J0+…\n.*89 more lines.*No known mistake/s,
  );
  const words = (await run(["sh", "-c", `printf '%s\\n' ${stdout.trimEnd().split("\n").at(-1)}`])).stdout.split("\n");
  assertEquals(words.slice(-7, -1), ["judge", "monkey", "--", "sh", "-c", script]);
});

processTest("judge --cases: a folder or a sheet, whose answers must be right", async (folder) => {
  const files = {
    "a.in": SHARK_SAMPLES[1],
    "a.ans": "3\r\n",
    "b.in": SHARK_SAMPLES[1],
    "sheet.txt": SHARK_SAMPLES.slice(1, 3).join("---\n"),
  };
  for (const [name, text] of Object.entries(files)) await Deno.writeTextFile(`${folder}/${name}`, text);
  const args = (path) => ["shark", "--cases", path, "--", "echo", "3"];
  assertEquals((await judge(args(folder))).passed, 2);
  assertEquals((await judge(args(`${folder}/sheet.txt`))).failedCase, `${folder}/sheet.txt, case 2`);
  await Deno.writeTextFile(`${folder}/b.out`, "4\n");
  assertStringIncludes((await gridbfs(["judge", ...args(folder)])).stderr, 'b.out has "4", but the right answer is 3');
});

processTest("judge: without GNU time it says that memory was not measured", async (PATH) => {
  const { stdout } = await gridbfs(["judge", "shark", "--cases", "samples/shark-1.in", "--", "/bin/echo", "0"], {
    env: { PATH },
  });
  assertMatch(stdout, /^AC .*Memory was not measured/s);
});

processTest("judge: bad usage is named", async (empty) => {
  const source = "tests/programs/shark.c";
  for (
    const [args, message, options] of [
      [[], "Give one program"],
      [[source, "--", "true"], "Give one program"],
      [["main.rs"], "Cannot tell the language"],
      [["nowhere.cpp"], "no such file"],
      [["--", "./nowhere"], "Cannot run ./nowhere"],
      [["--", "./nowhere"], "Cannot run ./nowhere", { env: { PATH: empty } }],
      [[source], "gcc is not on PATH", { env: { PATH: empty } }],
      [[source], "--allow-run --allow-read --allow-write", { allow: ["--allow-read"] }],
      [[source, "--time-limit", "2s"], "with no unit"],
      [[source, "--cases", empty], "has no .in files"],
      [[source, "--save", `./${source}`], "would overwrite"],
    ]
  ) {
    const { code, stdout, stderr } = await gridbfs(["judge", "shark", ...args], options);
    assertEquals({ code, stdout }, { code: 2, stdout: "" });
    assertStringIncludes(stderr, message);
  }
});
