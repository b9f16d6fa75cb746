/** The commands shown in the docs print what the docs say. Their TypeScript examples run under `deno test --doc`. */
import { assert, assertEquals } from "@std/assert";
import { cliCommand, processTest, ROOT, run, shellWords } from "./support/process.js";

function pages() {
  const docs = [...Deno.readDirSync(`${ROOT}docs`)].map(({ name }) => `docs/${name}`).filter((path) =>
    path.endsWith(".md")
  );
  return ["README.md", ...docs].map((path) => [path, Deno.readTextFileSync(ROOT + path)]);
}

processTest("docs: each console example prints what it shows, where … stands for lines left out", async (cwd) => {
  const examples = pages().flatMap(([, text]) => [...text.matchAll(/^```console\n\$ (.*)\n([^`]*)```/gm)]);
  assert(examples.length >= 4);
  await Deno.symlink(`${ROOT}samples`, `${cwd}/samples`);
  const right = await Deno.readTextFile(`${ROOT}tests/programs/monkey.cpp`);
  await Deno.writeTextFile(`${cwd}/main.cpp`, right.replace("seen[row][col][used]", "seen[row][col][0]"));
  for (const [, command, shown] of examples) {
    const { stdout } = await run(["sh", "-c", `gridbfs() { ${shellWords(cliCommand([]))} "$@"; }; ${command} 2>&1`], {
      cwd,
    });
    const pattern = shown.split("…\n").map((part) => RegExp.escape(part)).join("[^]*");
    assert(new RegExp(`^${pattern}$`).test(stdout), `${command} printed:\n${stdout}`);
  }
}, { needs: ["g++"] });

processTest("docs: each link leads to a file", () => {
  for (const [path, text] of pages()) {
    for (const [, target] of text.matchAll(/\]\((?!https:)([^)#]+)/g)) {
      assertEquals(Deno.statSync(`${ROOT}${path.replace(/[^/]*$/, "")}${target}`).isFile, true);
    }
  }
});
