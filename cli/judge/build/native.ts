/** Builds C and C++, with GCC or with clang under its name. */
import { basename, resolve } from "node:path";
import { phrase } from "../../../solvers/text/phrase.ts";
import type { Ending, Launch } from "../run/child.ts";
import { system } from "../system/current.ts";
import type { Built, Source } from "./source.ts";

/** The default comes first. */
export const CPP_STANDARDS = ["c++17", "c++14", "c++20"];

/** GCC's header of everything, as far as programs use it. The second lot takes most of its time. */
const [COMMON_HEADERS, RARE_HEADERS] = [
  `algorithm array cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring ctime deque iostream limits numeric
  queue stack string tuple utility vector`,
  `bitset chrono complex forward_list fstream functional iomanip iterator list map memory optional random regex set sstream
  string_view unordered_map unordered_set variant`,
].map((names) => names.split(/\s+/));
const SANITIZERS = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];
const SANITIZER_OPTIONS = { ASAN_OPTIONS: "detect_leaks=0:handle_abort=1", UBSAN_OPTIONS: "print_stacktrace=1" };

const IS_CPP = phrase(
  "It looks like C++, but was built as C. Name it .cpp, or add --language c++17.",
  "C++ 코드로 보이지만 C로 컴파일했습니다. 확장자를 .cpp로 바꾸거나 --language c++17 옵션을 주세요.",
);

export async function buildC(source: Source): Promise<Built> {
  const built = await compile(source, ["gcc", "-std=gnu11", source.copyAs("main.c"), ...otherUnits(source)]);
  const looksLikeCpp = /#\s*include\s*<(\w+|bits\/stdc\+\+\.h)>|\busing\s+namespace\b/.test(source.text);
  return "errors" in built && looksLikeCpp ? { ...built, warnings: [IS_CPP] } : built;
}

function otherUnits({ others, text }: Source): string[] {
  return others.filter((path) => !text.includes(`${basename(path)}"`)).map((path) => resolve(path));
}

export async function buildCpp(source: Source, standard: string): Promise<Built> {
  const headerOf = (rare: string[]): string =>
    [...COMMON_HEADERS, ...rare].map((name) => `#include <${name}>\n`).join("");
  // One is for a compiler that has none, and the other for a build that gives no verdict.
  source.write("include/bits/stdc++.h", headerOf(RARE_HEADERS));
  source.write(
    "light/bits/stdc++.h",
    headerOf(RARE_HEADERS.filter((name) => source.text.includes(name.replace(/^s(?=stream)|al$/, "")))),
  );
  const file = source.copyAs("main.cpp");
  const header = source.caller ? ["-include", source.write("caller.h", source.caller.companion!)] : [];
  const inputs = ["-idirafter", "include", ...header, file, ...otherUnits(source)];
  const under = (name: string): string[] => ["g++", `-std=${name.replace("c", "gnu")}`, ...inputs];
  const built = await compile(source, under(standard));
  if ("program" in built || source.options.isTrial || source.linesIn(built.errors).length === 0) return built;
  for (const other of CPP_STANDARDS.filter((name) => name !== standard)) {
    if ((await source.runTool([[...under(other), ...commonFlags(source), "-fsyntax-only"]])).code !== 0) continue;
    const warning = phrase(
      `It does not build as ${standard}, but does as ${other}. Add --language ${other}, and submit it as that.`,
      `${standard}로는 컴파일되지 않지만 ${other}로는 됩니다. --language ${other} 옵션을 주고, 제출할 때도 그 언어를 고르세요.`,
    );
    return { ...built, warnings: [warning] };
  }
  return built;
}

function commonFlags({ home }: Source): string[] {
  return ["-DONLINE_JUDGE", "-DBOJ", "-iquote", home];
}

async function compile(source: Source, compiler: readonly string[]): Promise<Built> {
  const link = (name: string, flags: readonly string[]): Promise<Ending> =>
    source.runTool([[...compiler, ...commonFlags(source), ...flags, "-lm", "-o", name + system.suffix]], {
      LC_ALL: "C",
    });
  const launch = (name: string): Launch => ({ command: [source.pathOf(name + system.suffix)], isIsolated: true });
  const flags = source.options.isUnoptimised ? ["-w", "-Ilight"] : ["-O2", "-Wall"];
  const [preferred, plain] = system.linkings;
  let ending = await link("main", [...flags, ...preferred]);
  if (ending.code !== 0 && /\bld\b|linker/.test(ending.stderr)) ending = await link("main", [...flags, ...plain]);
  if (ending.code !== 0) return source.failure(ending);
  async function buildChecked(): Promise<Launch | undefined> {
    for (const headers of [["-Ilight"], []]) {
      if ((await link("checked", [...SANITIZERS, ...headers])).code === 0) {
        return { ...launch("checked"), env: SANITIZER_OPTIONS };
      }
    }
  }
  const main = launch("main");
  return {
    program: {
      ...main,
      host: system.shellHost?.(main.command[0]),
      source,
      compilerOutput: ending.stderr,
      buildChecked,
    },
  };
}
