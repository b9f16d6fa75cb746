/** Tells a toolchain that cannot build anything from a source that does not build. */
import { UsageError } from "../../command.ts";
import type { Runner } from "../run/runner.ts";
import type { Grammar } from "../syntax/tree.ts";
import type { Language } from "./languages.ts";
import { Source } from "./source.ts";

export class BrokenToolchain extends UsageError {}

/** A right program that needs about what the judge has, and what to install if it does not build. */
const CONTROLS: Record<Grammar, { text: string; wanted: string }> = {
  c: { text: "#include <stdio.h>\nint main(void) { return 0; }\n", wanted: "GCC 5" },
  cpp: { text: "#include <queue>\nint main() {}\n", wanted: "g++ 10" },
  java: { text: "class Main { void method() { var number = 0; } }\n", wanted: "JDK 11" },
  python: { text: "(number := 0)\n", wanted: "Python 3.8" },
  javascript: { text: "globalThis.number ??= 0;\n", wanted: "Node 16" },
};

const complaints = new WeakMap<Runner, Map<Language, Promise<string | undefined>>>();

/** For a source that has failed to build. @throws {BrokenToolchain} */
export async function checkToolchain(language: Language, { path, limits, runner }: Source): Promise<void> {
  const { text, wanted } = CONTROLS[language.grammar];
  async function buildControl(): Promise<string | undefined> {
    const built = await language.build(new Source({ path, limits }, runner, text, { isTrial: true }));
    return "errors" in built ? built.errors.trim().split("\n")[0].slice(0, 200) : undefined;
  }
  const known = complaints.get(runner) ?? new Map();
  if (!known.has(language)) complaints.set(runner, known.set(language, buildControl()));
  const complaint = await known.get(language);
  if (complaint === undefined) return;
  const detail = complaint && ` (${complaint})`;
  throw new BrokenToolchain(
    `Cannot build ${path}: the ${language.name} tools on PATH fail even on a right program${detail}; install ${wanted} or later`,
    `${path}: PATH에 있는 ${language.name} 도구가 올바른 코드도 컴파일하지 못합니다${detail}. ${wanted} 이상을 설치하세요`,
  );
}
