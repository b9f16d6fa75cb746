/** What is the fault of the tools, or of the wrong language, and not of the program. */
import { assertEquals, assertMatch } from "@std/assert";
import { edited, judge, save, TOOLS } from "../../support/judge.js";
import { gridbfs, processTest, run } from "../../support/process.js";

const FEW = ["--cases", "samples/maze-1.in"];

processTest("toolchain: a stub is a usage error that says what to install", async (folder) => {
  const env = { PATH: `${folder}:${Deno.env.get("PATH")}` };
  for (
    const [tool, program, wanted] of [
      ["javac", "Maze.java", "JDK 11 or later"],
      ["g++", "maze.cpp", "g\\+\\+"],
      ["python3", "maze.py", "Python 3"],
      ["node", "maze.js", "Node 16"],
    ]
  ) {
    Deno.writeTextFileSync(`${folder}/${tool}`, "#!/bin/sh\necho Not found >&2\nexit 1\n", { mode: 0o755 });
    const [judged, graded] = await Promise.all(
      [["judge"], ["grade", "--csv"]].map((words) =>
        gridbfs([...words, "maze", `tests/programs/${program}`, ...FEW], { env })
      ),
    );
    for (const { code, stderr } of [judged, graded]) {
      assertMatch(stderr, new RegExp(`fail even on a right program \\(Not found\\); install ${wanted}`));
      assertEquals(code, 2);
    }
    assertMatch(graded.stdout, /,NONE,.*install/);
  }
});

processTest("toolchain: C++ in a .c file hears of --language", async (folder) => {
  const { verdict, warnings } = await judge(["maze", save(folder, "c", edited("maze.cpp")), ...FEW]);
  assertEquals([verdict, /--language c\+\+17/.test(warnings[0])], ["CE", true]);
}, { needs: ["gcc"] });

processTest("toolchain: Java that is newer than the judge's is judged, with a warning", async (folder) => {
  const text = `${edited("Maze.java")}record Cell(int row) {}\n`;
  const { verdict, warnings } = await judge(["maze", save(folder, "java", text), ...FEW]);
  assertEquals(verdict, "AC");
  assertMatch(warnings.join(), new RegExp(`^Line ${text.split("\n").length - 1} does not build as Java 11`));
}, { needs: ["javac"] });

for (const [extension, path] of [["js", "dev/stdin"], ["js", "./dev/stdin"], ["ts", "./dev/stdin"]]) {
  processTest(`toolchain: ${path} is stdin in .${extension}, as on the judge`, async (folder) => {
    const text = edited("maze.js").replace(/readFileSync\([^,)]+/, `readFileSync("${path}"`);
    assertMatch(text, /dev\/stdin/);
    assertEquals((await judge(["maze", save(folder, extension, text), ...FEW])).verdict, "AC");
  }, { needs: TOOLS[extension] });
}

processTest("toolchain: a growing program is stopped without ps", async (folder) => {
  const python = (await run(["python3", "-c", "import sys; print(sys.executable, end='')"])).stdout;
  for (const tool of ["cat", "grep"]) Deno.symlinkSync(`/bin/${tool}`, `${folder}/${tool}`);
  const grows = "import time\nheld = b'x' * (300 << 20)\ntime.sleep(60)";
  const args = ["maze", ...FEW, "--memory-limit", "100", "--time-limit", "30", "--", python, "-c", grows];
  assertEquals((await judge(args, { env: { PATH: folder } })).verdict, "MLE");
}, { needs: ["python3", "getconf"] });
