/** Builds C and C++, with GCC or with clang under its name. */
import { phrase } from "../../../solvers/story/phrase.ts";
import type { Ending, Launch } from "../run/child.ts";
import { system } from "../system/current.ts";
import type { Built, Source } from "./source.ts";

/** The default comes first. */
export const CPP_STANDARDS = ["c++17", "c++14", "c++20"];

/** For a compiler without GCC's header of everything. It is found only if there is no other. */
const EVERY_HEADER =
  `algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio cstdlib cstring
  ctime deque forward_list fstream functional iomanip iostream iterator limits list map memory numeric optional queue
  random regex set sstream stack string string_view tuple unordered_map unordered_set utility variant vector`
    .split(/\s+/).map((name) => `#include <${name}>\n`).join("");
const SANITIZERS = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];
const SANITIZER_OPTIONS = { ASAN_OPTIONS: "detect_leaks=0:handle_abort=1", UBSAN_OPTIONS: "print_stacktrace=1" };

export function buildC(source: Source): Promise<Built> {
  return compile(source, ["gcc", "-std=gnu11", source.copyAs("main.c")]);
}

export async function buildCpp(source: Source, standard: string): Promise<Built> {
  source.write("include/bits/stdc++.h", EVERY_HEADER);
  const file = source.copyAs("main.cpp");
  const under = (name: string): string[] => ["g++", `-std=${name.replace("c", "gnu")}`, "-idirafter", "include", file];
  const built = await compile(source, under(standard));
  if ("program" in built || source.linesIn(built.errors).length === 0) return built;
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
  const [preferred, plain] = system.linkings;
  let ending = await link("main", ["-O2", "-Wall", ...preferred]);
  if (ending.code !== 0 && /\bld\b|linker/.test(ending.stderr)) ending = await link("main", ["-O2", "-Wall", ...plain]);
  if (ending.code !== 0) return source.failure(ending);
  const buildChecked = async (): Promise<Launch | undefined> =>
    (await link("checked", SANITIZERS)).code === 0 ? { ...launch("checked"), env: SANITIZER_OPTIONS } : undefined;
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
