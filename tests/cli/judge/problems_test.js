/** Every problem, judged on a textbook program that shares nothing with it: right, and then broken. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { PROBLEMS } from "../../../solvers/problems/list.ts";
import { assertPlainScreen, edited, judge, save } from "../../support/judge.js";
import { gridbfs, processTest } from "../../support/process.js";

const CLEAR_MARKS = "memset(seen, 0, sizeof seen);";

/** The seconds and megabytes, and then each mistake with the edit that makes it. */
const TRIALS = {
  houses: [1, 128, ["sizes-unsorted", "sort(sizes.begin(), sizes.end());", ""], [
    "output-layout",
    '"%d\\n", size)',
    '"%d ", size)',
  ]],
  cabbage: [1, 512, ["state-kept", "memset(field, 0, sizeof field);", ""], [
    "swapped-sides",
    "field[y][x]",
    "field[x][y]",
  ], ["last-case-only", 'printf("%d', 'if (cases == 0) printf("%d']],
  islands: [1, 128, ["four-moves", "d < 8", "d < 4"], ["extra-output", "n > 0)", "m >= 0)"]],
  drawings: [2, 128, ["blank-sheet", "largest = 0", "largest = -1"], [
    "out-of-bounds",
    "paint[500][500]",
    "paint[300][300]",
  ]],
  areas: [1, 128, ["first-cell", "  seen[row][col] = true;\n", ""]],
  colours: [1, 128, ["marks-kept", CLEAR_MARKS, ""], ["reads-line-end", '" %c"', '"%c"']],
  "safe-zones": [1, 128, ["no-rain", "level = 0", "level = 1"]],
  maze: [1, 192, ["off-by-one", "steps[n - 1][m - 1])", "steps[n - 1][m - 1] - 1)"]],
  knight: [1, 256, ["missing-move", "-2, 2, -1, 1}", "-2, 2, -1, 2}"]],
  "distance-map": [1, 128, ["walls-unreached", "land[r][c] == 1 ? -1 : 0", "land[r][c] == 2 ? 0 : -1"]],
  tomato: [1, 256, ["single-source", "box[r][c] == 1)", "box[r][c] == 1 && todo.empty())"]],
  "tomato-3d": [1, 256, ["missing-layer-move", "d < 6", "d < 5"], ["swapped-sides", "&m, &n", "&n, &m"]],
  escape: [1, 128, [
    "queue-size-changes",
    "left = hazard.size(); left > 0; left--",
    "at = 0; at < (int)hazard.size(); at++",
  ]],
  fire: [1, 256, ["single-source", "== 'F')", "== 'F' && hazard.empty())"]],
  bridge: [2, 192, ["one-island", "id <= islands", "id <= 1"]],
  iceberg: [1, 256, ["never-splits", "pieces == 0 ? 0 : year", "year"]],
  cheese: [1, 128, ["holes-are-air", "sides += seen[r + DR[d]][c + DC[d]]", "sides += !before[r + DR[d]][c + DC[d]]", [
    "hours++;",
    "hours++;\nint before[100][100];\nmemcpy(before, cheese, sizeof cheese);",
  ]]],
  migration: [2, 512, ["counts-unions", "days++", "days += unions"]],
  lab: [2, 512, [
    "fewer-walls",
    "build(at + 1, walls + 1));",
    "build(at + 1, walls + 1));\nbest = max(best, countSafe());",
  ]],
  "lab-3": [0.25, 512, ["sleepers-timed", "if (room[nr][nc] == 0) last", "last"]],
  "fewest-walls": [1, 128, ["costs-ignored", "todo.push_front", "todo.push_back"]],
  "one-wall": [2, 192, ["one-visited-flag", "|| steps[nr][nc][spent]", "|| steps[nr][nc][0] || steps[nr][nc][1]"]],
  marbles: [2, 512, ["tilt-limit", "tilts < 10", "tilts <= 10"]],
  taxi: [1, 512, ["empty-tank-fails", "carry > fuel", "carry >= fuel"], [
    "tie-order",
    "ride.r * 32 + ride.c",
    "ride.c * 32 + ride.r",
  ]],
};

Deno.test("judge: every problem is tried here, or by naming_test.js", () => {
  assertEquals(
    [...Object.keys(TRIALS), "shark", "monkey", "walls"].sort(),
    PROBLEMS.filter(({ number }) => number).map(({ name }) => name).sort(),
  );
});

// Another test runs beside these, so they are given time.
const AMPLE_TIME = ["--time-limit", "9"];

for (const [problem, [seconds, megabytes, ...faults]] of Object.entries(TRIALS)) {
  const program = `${problem}.cpp`;
  processTest(`judge: ${problem} accepts its textbook program, and has the judge's limits`, async (folder) => {
    const { verdict, passed } = await judge([problem, save(folder, "cpp", edited(program)), ...AMPLE_TIME]);
    assertEquals([verdict, passed > 170], ["AC", true]);
    assertEquals((await judge([problem, "--runs", "0", "--", "true"])).limits, { seconds, megabytes });
  }, { needs: ["g++"] });

  processTest(`judge: ${problem}'s report fits a screen`, async (cwd) => {
    const [[, old, changed, ...more]] = faults;
    Deno.writeTextFileSync(`${cwd}/a.cpp`, edited(program, [old, changed], ...more));
    const locale = Object.keys(TRIALS).indexOf(problem) % 2 === 0 ? "en" : "ko";
    assertPlainScreen((await gridbfs(["judge", problem, "a.cpp", "--locale", locale, ...AMPLE_TIME], { cwd })).stdout);
  }, { needs: ["g++"] });

  for (const [mistake, old, changed, ...more] of faults) {
    processTest(`judge: ${problem} names ${mistake}, on a legal input`, async (folder) => {
      const source = save(folder, "cpp", edited(program, [old, changed], ...more));
      const [saved, page] = [`${folder}/saved`, `${folder}/page.html`];
      const { mistakes, counterexample } = await judge([
        problem,
        source,
        "--save",
        saved,
        "--html",
        page,
        ...AMPLE_TIME,
      ]);
      assertEquals(mistakes, [mistake]);
      assertEquals((await gridbfs(["solve", problem, "--strict", saved])).stdout, `${counterexample.expected}\n`);
      assertStringIncludes(Deno.readTextFileSync(page), mistake);
    }, { needs: ["g++"] });
  }
}

processTest("judge: a language's time is the problem's own, where it states one", async () => {
  for (const [problem, seconds] of [["taxi", 1], ["fewest-walls", 1], ["lab-3", 1.5], ["houses", 5]]) {
    assertEquals((await judge([problem, "--runs", "0", "--", "python3", "-c", ""])).limits.seconds, seconds);
  }
}, { needs: ["python3"] });

const RECURSIVE = `n = int(input())
picture = [input() for _ in range(n)]
def fill(row, col, colour):
    if 0 <= row < n and 0 <= col < n and left.get((row, col)) == colour:
        del left[row, col]
        for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
            fill(row + down, col + right, colour)
for rows in picture, [row.replace("G", "R") for row in picture]:
    left = {(row, col): rows[row][col] for row in range(n) for col in range(n)}
    count = 0
    while left:
        cell = next(iter(left))
        fill(*cell, left[cell])
        count += 1
    print(count, end=" ")
`;

processTest("judge: Python's recursion limit is named, with its line, and by grade too", async (folder) => {
  const source = save(folder, "py", RECURSIVE);
  const { verdict, mistakes, line } = await judge(["colours", source, "--runs", "0"]);
  assertEquals([verdict, mistakes], ["RE", ["recursion-limit"]]);
  assert(line >= 4 && line <= 7);
  const { stdout } = await gridbfs(["grade", "colours", source, "--runs", "0", "--json"]);
  assertEquals(JSON.parse(stdout).mistakes, ["recursion-limit"]);
}, { needs: ["python3"] });

processTest("judge: a report of many values points at the first that is wrong", async (folder) => {
  Deno.writeTextFileSync(`${folder}/case`, "2 3\n2 1 1\n1 1 1\n");
  const { stdout } = await gridbfs([
    "judge",
    "distance-map",
    "--cases",
    `${folder}/case`,
    "--",
    "printf",
    "0 1 2\\n1 7 3\\n",
  ]);
  assertStringIncludes(stdout, "First difference: value");
});
