/** The ways in which the project reaches its users. */
import { assertEquals, assertMatch } from "@std/assert";
import { IS_MAPPED, processTest, ROOT, run } from "./support/process.js";
import { SHARK_SAMPLES } from "./support/samples.js";

const deno = Deno.execPath();
const mapping = (base) => IS_MAPPED ? ["--import-map", `${base}/offline/imports.json`] : [];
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
  assertEquals(await output(["find", `${cwd}/cache`, "-path", "*/npm/*"]), "");
}, { needs: ["git"] });

processTest("the packed library installs and runs in Node", async (cwd) => {
  await output([deno, "pack", "--allow-dirty", "--output", `${cwd}/gridbfs.tgz`]);
  const packed = (await output(["tar", "tzf", `${cwd}/gridbfs.tgz`])).trimEnd().split("\n");
  assertEquals(packed.filter((path) => !/^package\/(mod\.|solvers\/.*(js|d\.ts)$|README|package)/.test(path)), []);
  await Deno.writeTextFile(`${cwd}/package.json`, "{}");
  await Deno.writeTextFile(`${cwd}/use.mjs`, useLibrary("@gridbfs/gridbfs"));
  await output(["npm", "install", "--offline", "--no-audit", "./gridbfs.tgz"], { cwd });
  assertEquals(await output(["node", "use.mjs"], { cwd }), "60\n");
}, { needs: ["node", "npm"] });
