/** Checks the syntax of Python, JavaScript and TypeScript, and says how to run them. */
import { join } from "node:path";
import { phrase } from "../../../solvers/story/phrase.ts";
import type { Runner } from "../run/runner.ts";
import { system } from "../system/current.ts";
import type { Built, Source } from "./source.ts";

/** Asking Python where it lives pays once for any launcher or shim that stands before it. */
const PRINT_PYTHON = "import sys; sys.stdout.buffer.write(sys.executable.encode())";

/** Has Node read stdin as it does on the judge, whichever way a program asks for it. */
export const AS_ON_LINUX = `const fs = require("fs");
for (const name of ["readFileSync", "readFile", "createReadStream"]) {
  const read = fs[name];
  const fromStdin = name === "createReadStream" ? () => process.stdin : (...rest) => read(0, ...rest);
  fs[name] = (path, ...rest) => path === "/dev/stdin" ? fromStdin(...rest) : read(path, ...rest);
}
require("module").syncBuiltinESMExports();
Object.defineProperty(process, "platform", { value: "linux" });
`;

export async function buildPython(source: Source, pythons: readonly (readonly string[])[]): Promise<Built> {
  const file = source.copyAs("main.py");
  const check = `${PRINT_PYTHON}; sys.tracebacklimit = 0; compile(open("${file}", "rb").read(), "${file}", "exec")`;
  const ending = await source.runTool(pythons.map((python) => [...python, "-W", "ignore", "-c", check]));
  if (ending.code !== 0) return source.failure(ending);
  // The source's own folder is searched last, so that a stray queue.py there hides nothing.
  source.write("site/sitecustomize.py", `import sys\nsys.path.append(${JSON.stringify(source.home)})\n`);
  const env = { PYTHONPATH: join(source.folder, "site"), PYTHONDONTWRITEBYTECODE: "1" };
  return { program: { command: [ending.stdout, "-W", "ignore", file], cwd: source.folder, env, source } };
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
  const file = source.copyAs(`main.${kind}js`);
  const ending = await source.runTool([["node", "--check", file]]);
  if (ending.code !== 0) return source.failure(ending);
  source.write("linux.cjs", AS_ON_LINUX);
  const stack = system.nodeStack ? [`--stack-size=${system.nodeStack}`] : [];
  const command = ["node", ...stack, ...Deno.build.os === "linux" ? [] : ["--require", "./linux.cjs"], file];
  const warnings = kind === "m"
    ? [
      phrase(
        "Baekjoon runs CommonJS, not an ES module: use require, and no top-level await.",
        "백준은 ES 모듈이 아니라 CommonJS로 실행합니다. require를 쓰고 최상위 await는 빼세요.",
      ),
    ]
    : [];
  return { program: { command, cwd: source.folder, source }, warnings };
}

export async function buildTypeScript(source: Source): Promise<Built> {
  const file = source.copyAs(`main.${moduleKind(source.text)}ts`, source.text);
  const options = ["--quiet", "--no-config", "--no-lock"];
  const env = {
    DENO_DIR: join(source.folder, "cache"),
    DENO_NO_UPDATE_CHECK: "1",
    DENO_NO_PACKAGE_JSON: "1",
    NO_COLOR: "1",
  };
  const ending = await source.runTool([[Deno.execPath(), "cache", ...options, file]], env);
  if (ending.code !== 0) return source.failure(ending);
  const stack = system.nodeStack ? [`--v8-flags=--stack-size=${system.nodeStack}`] : [];
  return {
    program: { command: [Deno.execPath(), "run", "-A", ...stack, ...options, file], cwd: source.folder, env, source },
  };
}

/** "m" for an ES module and "c" for CommonJS. The extension then settles it for any runtime. */
function moduleKind(text: string): string {
  const isModule = /^\s*(import|export)\b(?!.*=\s*require\b)/m.test(text) ||
    !/\brequire\b|\bmodule\.exports\b/.test(text) && /\bawait\b/.test(text);
  return isModule ? "m" : "c";
}
