import type { Command } from "./command.ts";
import { readCases } from "./input.ts";
import { print, progressMeter, toJson } from "./output.ts";
import { loadProblem } from "./problem.ts";

export const command: Command = {
  help: `Print the answer to each case, one a line, as the judge expects it.

Usage: gridbfs solve <problem> [FILE…] [options]

With no FILE, or with -, it reads stdin. A file may hold many cases among notes.

Options:
  --strict   Accept only one case a file, in the judge's exact format and limits
  --json     Print { problem, file, case, answer } for each case

Examples:
  deno run cli.ts solve shark < samples/shark-4.in
  deno run --allow-read cli.ts solve 1600 --strict samples/monkey-1.in

Permissions: none for stdin, --allow-read for files.
`,
  switches: ["strict", "json"],

  async run({ words: [name, ...files], afterDashes, switches }) {
    const problem = await loadProblem(name);
    const cases = readCases(problem.format, [...files, ...afterDashes], { strict: switches.has("strict") });
    for (const { file, number, puzzle } of cases) {
      const answer = problem.solve(puzzle, progressMeter(`Solving case ${number}`));
      print(`${switches.has("json") ? toJson({ problem: problem.name, file, case: number, answer }) : answer}\n`);
    }
    return 0;
  },
};
