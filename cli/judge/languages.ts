/** How a source file in each language becomes a program. */
import { UsageError } from "../command.ts";
import { readText } from "../input.ts";
import type { Launch, Runner } from "./runner.ts";

interface Recipe {
  /** The name that the source gets in the temporary folder. */
  readonly file: string;
  /** Compiles the source, or checks its syntax. */
  readonly build: readonly string[];
  /** The command to run, once it is built. */
  command(): readonly string[];
  readonly env?: Launch["env"];
}

interface Source {
  readonly text: string;
  /** The folder that it came from, and the temporary one. */
  readonly home: string;
  readonly folder: string;
  readonly megabytes: number;
}

interface Language {
  readonly extensions: readonly string[];
  /** The names of its runtimes, for a COMMAND. */
  readonly runtimes?: RegExp;
  /** Its customary time limit, given the problem's. */
  allowance?(seconds: number): number;
  recipe(source: Source): Recipe;
}

const BUILD_SECONDS = 60;
const scripted = (seconds: number): number => 3 * seconds + 2;

const LANGUAGES: readonly Language[] = [
  { extensions: ["c"], recipe: compiled("gcc", "main.c", "-std=gnu11") },
  { extensions: ["cpp", "cc", "cxx"], recipe: compiled("g++", "main.cpp", "-std=gnu++17") },
  { extensions: ["py"], runtimes: /^(python|pypy)[\d.]*$/, allowance: scripted, recipe: python },
  { extensions: ["java"], runtimes: /^java$/, allowance: (seconds) => 2 * seconds + 1, recipe: java },
  { extensions: ["js", "cjs", "mjs"], runtimes: /^(node|bun)$/, allowance: scripted, recipe: javascript },
  { extensions: ["ts", "cts", "mts"], runtimes: /^deno$/, allowance: scripted, recipe: typescript },
];

export function languageOf(path: string): Language {
  const language = LANGUAGES.find(({ extensions }) =>
    extensions.some((each) => path.toLowerCase().endsWith(`.${each}`))
  );
  if (language) return language;
  const known = LANGUAGES.map(({ extensions }) => `.${extensions[0]}`).join(", ");
  throw new UsageError(`Cannot tell the language of ${path}: use ${known}, or put a command after --`);
}

export function runtimeOf(program: string): Language | undefined {
  return LANGUAGES.find(({ runtimes }) => runtimes?.test(program.replace(/.*\//s, "")));
}

/** Builds a source file, and returns how to run it or what the compiler said. */
export async function build(runner: Runner, path: string, megabytes: number): Promise<Launch | { errors: string }> {
  const { folder } = runner;
  const text = readText(path).replace(/^\ufeff/, "");
  const home = Deno.realPathSync(path.replace(/[^/]*$/, "") || ".");
  const { file, build, command, env } = languageOf(path).recipe({ text, home, folder, megabytes });
  Deno.writeTextFileSync(`${folder}/${file}`, text);
  try {
    const { code, stdout, stderr, stoppedFor } = await runner.run(
      { command: build, cwd: folder, env },
      "",
      BUILD_SECONDS,
    );
    if (stoppedFor === "time") return { errors: `The build did not end within ${BUILD_SECONDS} s.` };
    return code === 0
      ? { command: command(), cwd: folder, env }
      : { errors: (stderr || stdout).replaceAll(`${folder}/`, "") };
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new UsageError(`Cannot build ${path}: ${build[0]} is not on PATH; install it, or put a command after --`);
  }
}

function compiled(compiler: string, file: string, standard: string): Language["recipe"] {
  return ({ home, folder }) => ({
    file,
    build: [compiler, "-O2", standard, "-DONLINE_JUDGE", "-DBOJ", "-iquote", home, "-o", "main", file, "-lm"],
    command: () => [`${folder}/main`],
  });
}

function python(): Recipe {
  return { file: "main.py", build: ["python3", "-m", "py_compile", "main.py"], command: () => ["python3", "main.py"] };
}

function java({ text, folder, megabytes }: Source): Recipe {
  // Less comments and literals, and then less everything in braces, only the top level remains.
  let topLevel = text.replace(/\/\*.*?\*\/|\/\/[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'/gs, " ");
  while (topLevel !== (topLevel = topLevel.replace(/\{[^{}]*\}/g, ";")));
  const name = /\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\p{L}\p{N}_$]+)/u.exec(topLevel)?.[1] ??
    "Main";
  // The heap is capped because a JVM collects garbage only as it nears the cap.
  const options = [`-Xmx${Math.max(16, Math.ceil(megabytes))}m`, "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
  return {
    file: `${name}.java`,
    build: ["javac", "-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d", ".", `${name}.java`],
    command() {
      const classes = mainClasses(folder);
      return [
        "java",
        ...options,
        "-cp",
        ".",
        classes.find((each) => each.split(".").at(-1) === name) ?? classes[0] ?? name,
      ];
    },
    // Without it, a JVM cannot open a class whose name is not ASCII.
    env: { LC_ALL: "C.UTF-8" },
  };
}

/** The full names of the compiled classes that have the signature of `main`. */
function mainClasses(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    if (isDirectory) return mainClasses(`${folder}/${name}`).map((inner) => `${name}.${inner}`);
    const hasMain = name.endsWith(".class") &&
      Deno.readTextFileSync(`${folder}/${name}`).includes("([Ljava/lang/String;)V");
    return hasMain ? [name.slice(0, -".class".length)] : [];
  });
}

/** "m" for an ES module and "c" for CommonJS. The extension then settles it for any runtime. */
function moduleKind(text: string): string {
  const isModule = /^\s*(import|export)\b(?!.*=\s*require\b)/m.test(text) ||
    !/\brequire\b|\bmodule\.exports\b/.test(text) && /\bawait\b/.test(text);
  return isModule ? "m" : "c";
}

function javascript(source: Source): Recipe {
  if (/\bDeno\.\w/.test(source.text)) return typescript(source);
  const file = `main.${moduleKind(source.text)}js`;
  return { file, build: ["node", "--check", file], command: () => ["node", file] };
}

function typescript({ text, folder }: Source): Recipe {
  const file = `main.${moduleKind(text)}ts`;
  const options = ["--quiet", "--no-config", "--no-lock"];
  return {
    file,
    build: [Deno.execPath(), "cache", ...options, file],
    command: () => [Deno.execPath(), "run", "-A", ...options, file],
    env: { DENO_DIR: `${folder}/cache`, DENO_NO_UPDATE_CHECK: "1", DENO_NO_PACKAGE_JSON: "1", NO_COLOR: "1" },
  };
}
