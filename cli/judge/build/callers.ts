/**
 * Code that calls a learner's function as its site would. It reads calls from stdin, a line for each argument, and
 * prints what each returns. Whatever the function prints goes to stderr. No line of the source moves.
 */
import { argumentFields, type Call, type Format } from "../../../solvers/text/format.ts";
import type { Grammar } from "../syntax/tree.ts";

export interface Caller {
  /** What is built for a source. */
  wrap(text: string): string;
  /** The text of a file that goes with it: what Python loads first, a C++ header, or Java's main class. */
  readonly companion?: string;
}

export const JAVA_CALLER = "GridbfsCaller";

/** Undefined where the sites do not take the language. */
export function callerFor(format: Format, grammar: Grammar): Caller | undefined {
  const make = { c: undefined, cpp: inCpp, java: inJava, python: inPython, javascript: inJavaScript }[grammar];
  return make?.(format.call!, argumentFields(format).length > 0);
}

function inPython({ site, name }: Call, hasNumber: boolean): Caller {
  const supplied = `import builtins
for name in "typing bisect collections copy functools heapq itertools math operator sys".split():
    given = {}
    exec("from %s import *; import %s" % (name, name), given)
    vars(builtins).update({key: value for key, value in given.items() if not hasattr(builtins, key)})
sys.setrecursionlimit(10**6)
`;
  const companion = `import json, os, sys
sys.stdout = sys.stderr
${site === "LeetCode" ? supplied : ""}
def serve(call):
    given = [json.loads(line) for line in sys.stdin]
    try:
        for at in range(0, len(given), ${hasNumber ? 2 : 1}):
            os.write(1, b"%a\\n" % (call(*given[at:at + ${hasNumber ? 2 : 1}]),))
    except Exception as error:
        import traceback
        traceback.print_exception(type(error), error, error.__traceback__.tb_next.tb_next)
        sys.exit(1)
`;
  const callee = site === "LeetCode" ? `Solution().${name}` : name;
  return {
    companion,
    wrap: (text) => `${text}\n__import__("sitecustomize").serve(lambda *given: ${callee}(*given))\n`,
  };
}

function inCpp({ site, name, hasCharacters }: Call, hasNumber: boolean): Caller {
  const companion = `#include <cstdio>
#include <unistd.h>
#include <vector>
${site === "LeetCode" ? "#include <bits/stdc++.h>\nusing namespace std;" : ""}
template <class Call> int gridbfs_serve(Call call) {
  FILE *answers = fdopen(dup(1), "w");
  dup2(2, 1);
  setvbuf(stdout, 0, _IOLBF, BUFSIZ);
  std::vector<std::vector<${hasCharacters ? "char" : "int"}>> grid;
  for (int next, depth = 0, number = 0; (next = getchar()) != EOF;) {
    if (next == '[' && ++depth == 2) grid.emplace_back();
    if (next >= '0' && next <= '9') grid.back().push_back(next${hasCharacters ? "" : " - '0'"});
    if (next != ']' || --depth > 0) continue;
    if (${hasNumber} && scanf("%d", &number) != 1) return 1;
    for (auto &row : grid) row.shrink_to_fit();
    fprintf(answers, "%lld\\n", (long long) call(grid, number));
    fflush(answers);
    grid.clear();
  }
  return 0;
}
`;
  const call = `${site === "LeetCode" ? "Solution()." : ""}${name}(grid${hasNumber ? ", k" : ""})`;
  const main = `int main() { return gridbfs_serve([](auto &grid, int k) { return ${call}; }); }`;
  return { companion, wrap: (text) => `${text}\n#line 1 "${site}'s own code"\n${main}\n` };
}

function inJava({ site, name, hasCharacters }: Call, hasNumber: boolean): Caller {
  const [cell, toNumber] = hasCharacters ? ["char", ""] : ["int", " - '0'"];
  const companion = `final class ${JAVA_CALLER} {
  public static void main(String[] args) throws Exception {
    java.io.PrintStream answers = System.out;
    System.setOut(System.err);
    java.io.BufferedReader lines = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
    for (String line; (line = lines.readLine()) != null;) {
      String[] rows = line.substring(2, line.length() - 2).replace("\\"", "").split("\\\\],\\\\[");
      ${cell}[][] grid = new ${cell}[rows.length][(rows[0].length() + 1) / 2];
      for (int row = 0; row < rows.length; row++) {
        for (int col = 0; col < grid[0].length; col++) grid[row][col] = rows[row].charAt(2 * col)${toNumber};
      }
      answers.println(new Solution().${name}(grid${hasNumber ? ", Integer.parseInt(lines.readLine())" : ""}));
    }
  }
}
`;
  const imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; ";
  const pair = `
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> { Pair(K key, V value) { super(key, value); } }
`;
  function wrap(text: string): string {
    const plain = text.replace(/^[ \t]*package +[^;\n]+;/m, "");
    if (site !== "LeetCode") return plain;
    return imports + plain + (/\bPair\b/.test(text) && !/\b(class|record)\s+Pair\b/.test(text) ? pair : "");
  }
  return { companion, wrap };
}

function inJavaScript({ name }: Call, hasNumber: boolean): Caller {
  const serve = `
function gridbfs_divert() {
  const { stdout, stderr } = globalThis.process;
  const write = stdout.write.bind(stdout);
  const { error } = console;
  for (const name in console) if (typeof console[name] === "function") console[name] = error;
  stdout.write = (text) => stderr.write(text);
  return write;
}
function gridbfs_serve() {
  const { readFileSync } = globalThis.process.getBuiltinModule?.("fs") ?? require("fs");
  const given = readFileSync(0, "utf8").trim().split("\\n").map((line) => JSON.parse(line));
  while (given.length > 0) {
    const answer = ${name}(...given.splice(0, ${hasNumber ? 2 : 1}));
    gridbfs_write((typeof answer === "number" ? answer : JSON.stringify(answer)) + "\\n");
  }
}
gridbfs_serve();
`;
  return { wrap: (text) => `const gridbfs_write = gridbfs_divert(); ${text}${serve}` };
}
