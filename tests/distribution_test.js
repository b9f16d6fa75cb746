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

processTest("the CLI installs from a clone, and runs from another folder", async (cwd) => {
  await output(["git", "clone", "--quiet", `file://${ROOT}`, "clone"], { cwd });
  const install = [deno, "install", "-g", "--root", cwd, "--name", "gridbfs", ...mapping("."), "cli.ts"];
  await output(install, { cwd: `${cwd}/clone` });
  const env = { PATH: `${deno.replace(/[^/]*$/, "")}:${Deno.env.get("PATH")}` };
  assertEquals(await output([`${cwd}/bin/gridbfs`, "solve", "shark"], { cwd, env, stdin: SHARK_SAMPLES[3] }), "60\n");
}, { needs: ["git"] });

processTest("the packed library installs and runs in Node", async (cwd) => {
  await output([deno, "pack", "--allow-dirty", "--output", `${cwd}/gridbfs.tgz`]);
  await Deno.writeTextFile(`${cwd}/package.json`, "{}");
  await Deno.writeTextFile(`${cwd}/use.mjs`, useLibrary("@gridbfs/gridbfs"));
  await output(["npm", "install", "--offline", "--no-audit", "./gridbfs.tgz"], { cwd });
  assertEquals(await output(["node", "use.mjs"], { cwd }), "60\n");
}, { needs: ["node", "npm"] });
