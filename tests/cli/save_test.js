/** `--output`, and the suite as a zip. */
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { gridbfs, processTest, ROOT, run } from "../support/process.js";

const SAMPLE = `${ROOT}samples/maze-1.in`;
const FORMS = [
  ["solve", "maze", SAMPLE],
  ["solve", "maze", SAMPLE, "--json"],
  ["explain", "maze", SAMPLE],
  ["explain", "maze", SAMPLE, "--json"],
  ["explain", "maze", SAMPLE, "--html", "--locale", "ko"],
  ["explain", "maze", SAMPLE, "--svg"],
  ["gen", "maze", "random", "--size", "4", "--count", "2"],
];

processTest("--output: it has what would be printed, and replaces only its own kind", async (folder) => {
  for (const [at, args] of FORMS.entries()) {
    const path = `${folder}/${at}`;
    for (const _ of ["new", "again"]) {
      assertEquals(await gridbfs([...args, "--output", path]), { code: 0, stdout: "", stderr: "" });
    }
    assertEquals(Deno.readTextFileSync(path), (await gridbfs(args)).stdout);
    for (
      const precious of [
        "int main() {}\n",
        ...args[0] === "gen" ? ["# mine\n2 2\n11\n11\n"] : ["2 2\n11\n11\n", "2 2\n1 7\n"],
      ]
    ) {
      Deno.writeTextFileSync(path, precious);
      const { code, stderr } = await gridbfs([...args, "--output", path]);
      assertEquals([code, /would overwrite|덮어쓰지/.test(stderr), Deno.readTextFileSync(path)], [2, true, precious]);
    }
  }
});

processTest("--output: a run that fails, or lacks a permission, leaves the file be", async (folder) => {
  const path = `${folder}/answers`;
  Deno.writeTextFileSync(path, "7\n");
  const args = ["solve", "maze", "--output", path];
  assertEquals((await gridbfs(args, { stdin: "2 2\n11\n11\n2 2\n1x\n11\n" })).code, 2);
  assertStringIncludes((await gridbfs(args, { stdin: "2 2\n11\n11\n", allow: [] })).stderr, "--allow-write");
  assertEquals(Deno.readTextFileSync(path), "7\n");
});

processTest("gen: a zip has the suite's cases, numbered with no gap", async (cwd) => {
  const exportTo = (place, ...flags) => gridbfs(["gen", "houses", "--suite", place, "--runs", "3", ...flags], { cwd });
  const count = Number(/Wrote (\d+)/.exec((await exportTo("suite.zip")).stdout)[1]);
  await exportTo("named");
  assertEquals((await run(["python3", "-m", "zipfile", "-e", "suite.zip", "numbered"], { cwd })).code, 0);
  const casesIn = (folder, names) =>
    names.map((name) => ["in", "out"].map((end) => Deno.readTextFileSync(`${cwd}/${folder}/${name}.${end}`)).join())
      .sort();
  const names = [...Deno.readDirSync(`${cwd}/named`)].flatMap(({ name }) => /(.*)\.in$/.exec(name)?.[1] ?? []);
  assertEquals(casesIn("numbered", Array.from({ length: count }, (_, at) => at + 1)), casesIn("named", names));
  assertEquals(names.filter((name) => name.startsWith("random")).length, 3);
  assertMatch((await exportTo("suite.zip")).stderr, /suite\.zip exists/);
  assertEquals((await exportTo("suite.zip", "--force")).code, 0);
}, { needs: ["python3"] });

processTest("judge --save: a case of over 4 MiB is never overwritten", async (cwd) => {
  const large = `1500 1500\n${`${"1 ".repeat(1500)}\n`.repeat(1500)}`;
  Deno.writeTextFileSync(`${cwd}/large.in`, large);
  const { code } = await gridbfs(["judge", "tomato", "--save", "large.in", "--", "true"], { cwd });
  assertEquals([code, Deno.statSync(`${cwd}/large.in`).size], [2, large.length]);
});
