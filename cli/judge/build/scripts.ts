/** Checks the syntax of Python, JavaScript and TypeScript, and says how to run them. */
import { dirname, relative } from "node:path";
import { phrase } from "../../../solvers/text/phrase.ts";
import { readBytes } from "../../input.ts";
import type { HostLaunch } from "../run/quick.ts";
import type { Runner } from "../run/runner.ts";
import { system } from "../system/current.ts";
import type { Built, Source } from "./source.ts";
import nodeHost from "../hosts/host.cjs" with { type: "text" };
import pythonHost from "../hosts/host.py" with { type: "text" };
import stdinShim from "../hosts/stdin.cjs" with { type: "text" };

/** On Windows, Python would write the ANSI code page to a pipe. */
const IN_UTF_8 = { PYTHONUTF8: "1" };
/** Asking Python where it lives pays once for any launcher or shim that stands before it. */
const PRINT_PYTHON = "import sys; sys.stdout.buffer.write(sys.executable.encode())";

export async function buildPython(source: Source, pythons: readonly (readonly string[])[]): Promise<Built> {
  const file = source.copyAs("main.py");
  // An error at the end of the source must not be blamed on a caller that follows it.
  const own = source.caller ? source.write("own", source.text) : source.pathOf(file);
  const check = `${PRINT_PYTHON}; sys.tracebacklimit = 0; compile(open(sys.argv[1], "rb").read(), "${file}", "exec")`;
  const ending = await source.runTool(pythons.map((python) => [...python, "-W", "ignore", "-c", check, own]), IN_UTF_8);
  if (ending.code !== 0) return source.failure(ending);
  // The source's own folder is searched last, so that a stray queue.py there hides nothing.
  const site = `import sys\nsys.path.append(${JSON.stringify(source.home)})\n${source.caller?.companion ?? ""}`;
  source.write("site/sitecustomize.py", site);
  const env = { ...IN_UTF_8, PYTHONPATH: source.pathOf("site"), PYTHONDONTWRITEBYTECODE: "1" };
  const [python, main] = [[ending.stdout, "-W", "ignore"], source.pathOf(file)];
  const server = source.write("site/host.py", pythonHost);
  const host: HostLaunch = (files) => ({ command: [...python, server, files, main], env });
  return { program: { command: [...python, main], isIsolated: true, env, source, host } };
}

/** A command whose Python is named directly, where that can be learnt. */
export async function withoutLauncher(runner: Runner, [python, ...args]: readonly string[]): Promise<string[]> {
  const command = [python, "-c", PRINT_PYTHON];
  const ending = await runner.run({ command }, { input: "", seconds: 10 }).catch(() => undefined);
  return [ending?.code === 0 && ending.stdout || python, ...args];
}

export async function buildJavaScript(source: Source): Promise<Built> {
  if (/\bDeno\.\w/.test(source.text)) return buildTypeScript(source);
  const kind = moduleKind(source.text);
  copyModules(source);
  const file = source.copyAs(`main.${kind}js`);
  const ending = await source.runTool([["node", "--check", file]]);
  if (ending.code !== 0) return source.failure(ending);
  const node = ["node", ...system.nodeStack ? [`--stack-size=${system.nodeStack}`] : []];
  const main = source.pathOf(file);
  const command = [...node, "--require", source.write("stdin.cjs", stdinShim), main];
  const server = source.write("host.cjs", nodeHost);
  const host: HostLaunch = (files) => ({ command: [...node, server, files, main] });
  const warnings = kind === "m"
    ? [
      phrase(
        "Baekjoon runs CommonJS, not an ES module: use require, and no top-level await.",
        "백준은 ES 모듈이 아니라 CommonJS로 실행합니다. require를 쓰고 최상위 await는 빼세요.",
      ),
    ]
    : [];
  return { program: { command, isIsolated: true, source, host: kind === "c" ? host : undefined }, warnings };
}

export async function buildTypeScript(source: Source): Promise<Built> {
  copyModules(source);
  const file = source.copyAs(`main.${moduleKind(source.text)}ts`, source.text);
  const options = ["--quiet", "--no-config", "--no-lock"];
  const env = {
    DENO_DIR: source.pathOf("cache"),
    DENO_NO_UPDATE_CHECK: "1",
    DENO_NO_PACKAGE_JSON: "1",
    NO_COLOR: "1",
  };
  const ending = await source.runTool([[Deno.execPath(), "cache", ...options, file]], env);
  if (ending.code !== 0) return source.failure(ending);
  const stack = system.nodeStack ? [`--v8-flags=--stack-size=${system.nodeStack}`] : [];
  const shim = ["--require", source.write("stdin.cjs", stdinShim)];
  const command = [Deno.execPath(), "run", "-A", ...stack, ...shim, ...options, source.pathOf(file)];
  return { program: { command, isIsolated: true, env, source } };
}

/** The other files, each where an import from the copy finds it. */
function copyModules(source: Source): void {
  for (const path of source.others) {
    const name = relative(dirname(source.path), path);
    if (!name.startsWith("..")) source.write(name, readBytes(path));
  }
}

/** "m" for an ES module and "c" for CommonJS. The extension then settles it for any runtime. */
function moduleKind(text: string): string {
  const isModule = /^\s*(import|export)\b(?!.*=\s*require\b)/m.test(text) ||
    !/\brequire\b|\bmodule\.exports\b/.test(text) && /\bawait\b/.test(text);
  return isModule ? "m" : "c";
}
