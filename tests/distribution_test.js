/** The ways in which the project reaches its users. */
import { assert, assertEquals, assertMatch } from "@std/assert";
import { IS_MAPPED, processTest, ROOT, run } from "./support/process.js";
import { SHARK_SAMPLES } from "./support/samples.js";

const deno = Deno.execPath();
const mapping = (base) => IS_MAPPED ? ["--import-map", `${base}/offline/imports.json`] : [];
const JUDGING = ["judge", "maze", "--cases", `${ROOT}samples/maze-1.in`, `${ROOT}tests/programs/maze.js`];
const useLibrary = (specifier) =>
  `import { parseShark, solveShark } from "${specifier}";
   console.log(solveShark(parseShark(${JSON.stringify(SHARK_SAMPLES[3])})));`;

async function output(command, options) {
  const { code, stdout, stderr } = await run(command, options);
  assertEquals(code, 0, stderr);
  return stdout;
}

processTest("the CLI and the library run from a URL", async (cwd) => {
  await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async ({ url }) => {
    return new Response(await Deno.readFile(ROOT + new URL(url).pathname));
  });
  const base = `http://127.0.0.1:${server.addr.port}`;
  const options = { cwd, stdin: SHARK_SAMPLES[3], env: { DENO_DIR: `${cwd}/cache` } };
  const cli = (...args) => output([deno, "run", ...mapping(base), `${base}/cli.ts`, ...args], options);
  assertEquals(await cli("solve", "shark"), "60\n");
  assertMatch(await cli("explain", "shark", "--html"), /^<!DOCTYPE html>.*--paper:.*Answer 60.*function startPlayer/s);
  assertMatch(await cli("judge", "--help"), /--mend-seconds/);
  const allowed = [deno, "run", "--allow-run", "--allow-read", "--allow-write", ...mapping(base), `${base}/cli.ts`];
  assertMatch(await output([...allowed, ...JUDGING], options), /^AC/);
  await Deno.writeTextFile(`${cwd}/use.js`, useLibrary(`${base}/mod.ts`));
  assertEquals(await output([deno, "run", "--allow-import=127.0.0.1", "use.js"], options), "60\n");
});

processTest("the README's line installs a command that downloads nothing, and runs from any folder", async (cwd) => {
  await output(["git", "clone", "--quiet", `file://${ROOT}`, "clone"], { cwd });
  const lines = (await Deno.readTextFile(`${ROOT}README.md`)).match(/^deno install .*cli\.ts/gm);
  const line = lines.find((each) => each.includes("offline") === IS_MAPPED).replace(/^.*? install/, "install");
  const env = {
    DENO_INSTALL_ROOT: cwd,
    DENO_DIR: `${cwd}/cache`,
    PATH: `${deno.replace(/[^/]*$/, "")}:${Deno.env.get("PATH")}`,
  };
  await output([deno, ...line.split(" ")], { cwd: `${cwd}/clone`, env });
  await output([deno, "task", "offline:cli", "--version"], { cwd: `${cwd}/clone`, env });
  assertEquals(
    await output([`${cwd}/bin/gridbfs`, "solve", "shark", "shark-4.in"], { cwd: `${cwd}/clone/samples`, env }),
    "60\n",
  );
  assertMatch(await output([`${cwd}/bin/gridbfs`, ...JUDGING], { cwd, env }), /^AC/);
  assertEquals(await output(["find", `${cwd}/cache`, "-path", "*/npm/*"]), "");
}, { needs: ["git"] });

/** Every export, on good and on bad input. It prints what comes of each, and any function that it has left out. */
const EVERY_EXPORT = `
const used = new Set();
const lib = new Proxy({ ...gridbfs }, { get: (all, name) => (used.add(name), all[name]) });
const show = (call) => {
  try {
    console.log(JSON.stringify(call(), (_, value) => ArrayBuffer.isView(value) ? [...value] : value));
  } catch (error) {
    console.log(error.name, error.message);
  }
};
const corner = { row: 0, col: 0 };
for (const family of Object.values(lib.monkeyFamilies)) {
  const puzzle = family.make({ width: 40, jumps: 25 });
  for (const name of ["solveMonkey", "solveMonkeyTextbook", "routeMonkey", "fewestJumps"]) show(() => lib[name](puzzle));
  const { grid } = puzzle;
  for (const others of [[], lib.DIAGONALS, lib.KNIGHT_JUMPS, lib.WALL_BREAKS, lib.dashes(3)]) {
    const query = { grid, moves: [...lib.STEPS, ...others] };
    show(() => [lib.fewestMoves({ ...query, budget: 3 }), lib.shortestRoute({ ...query, budget: 3 }), lib.leastBudget(query)]);
    show(() => lib.distances({ ...query, budget: 3, starts: [corner] }));
    const terrain = { costs: { ...grid, cells: grid.cells.map((wall) => 1 + 4 * wall) }, moves: query.moves };
    show(() => lib.cheapestRoute({ ...terrain, start: corner, goals: [{ row: 39, col: 39 }] }));
    show(() => new lib.GridMap({ ...terrain, size: 2 }).range(corner, 20));
    show(() => lib.costField({ ...terrain, to: [corner] }).route({ row: 9, col: 30 }));
  }
}
for (const family of Object.values(lib.sharkFamilies)) {
  const puzzle = family.make({ width: 20 });
  show(() => [lib.solveShark(puzzle), lib.solveSharkTextbook(puzzle), [...lib.huntShark(puzzle)]]);
}
for (const text of ["", "2 9 1 0 0", "2\\n9 x\\n0 0", "2\\n9 7\\n0 0", "0\\n2 1\\n0 0", "0\\n2 1\\n0 2", "3\\n9"]) {
  for (const name of ["parseShark", "parseMonkey"]) show(() => lib[name](text));
}
console.log("Left out:", Object.keys(gridbfs).filter((name) => !used.has(name)).join());
`;

/** The TypeScript examples of the docs and of the doc comments, for the package. */
async function examples() {
  const files = (await output(["git", "grep", "-l", "```ts", "--", "*.md", "mod.ts", "solvers"])).trim().split("\n");
  const texts = files.map((file) => Deno.readTextFileSync(ROOT + file).replace(/^ \* ?/gm, ""));
  return texts.flatMap((text) => [...text.matchAll(/```ts\n([^]*?)```/g)])
    .map(([, code]) => code.replace(/^import [^;]*;/gm, "").replace(/(?<=[)\]])!(?!=)|(?<=const \w+): \w+/g, ""));
}

processTest("the packed library runs in Node as in Deno: every export, and every example", async (cwd) => {
  await output(["git", "clone", "--quiet", `file://${ROOT}`, "clone"], { cwd });
  await Deno.writeTextFile(`${cwd}/clone/untracked.txt`, "");
  const [, line] = /`deno (pack [^`]*)`/.exec(await Deno.readTextFile(`${ROOT}docs/library.md`));
  await output([deno, ...line.split(/\s/)], { cwd: `${cwd}/clone` });
  const packed = (await output(["tar", "tzf", `${cwd}/clone/gridbfs.tgz`])).trimEnd().split("\n");
  assertEquals(packed.filter((path) => !/^package\/(mod\.|solvers\/.*(js|d\.ts)$|README|package)/.test(path)), []);
  await Deno.writeTextFile(`${cwd}/package.json`, "{}");
  await output(["npm", "install", "--offline", "--no-audit", "./clone/gridbfs.tgz"], { cwd });
  async function runWith(command, specifier, code) {
    await Deno.writeTextFile(`${cwd}/use.mjs`, `import * as gridbfs from "${specifier}";\n${code}`);
    return output([...command, "use.mjs"], { cwd });
  }

  const inNode = await runWith(["node"], "@gridbfs/gridbfs", EVERY_EXPORT);
  assertEquals(inNode, await runWith([deno, "run"], "./clone/mod.ts", EVERY_EXPORT));
  assertMatch(inNode, /line 2 has "x"[^]*Left out: \n$/);
  const blocks = await examples();
  assert(blocks.length > 12);
  const opening = 'import { deepStrictEqual as assertEquals } from "node:assert";\nObject.assign(globalThis, gridbfs);';
  await runWith(["node"], "@gridbfs/gridbfs", opening + blocks.map((code) => `{${code}}`).join("\n"));
}, { needs: ["node", "npm", "git"] });

processTest("the library uses nothing newer than ES2023, which is what Node 20 has", async (cwd) => {
  await Deno.writeTextFile(`${cwd}/deno.json`, JSON.stringify({ compilerOptions: { lib: ["es2023"] } }));
  await output([deno, "check", "--config", `${cwd}/deno.json`, "mod.ts"]);
});
