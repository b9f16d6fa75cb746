import { toOutput } from "../solvers/text/answer.ts";
import type { Command } from "./command.ts";
import { readCases } from "./input.ts";
import { print, progressMeter, toJson } from "./output.ts";
import { loadProblem } from "./problem.ts";

export const command: Command = {
  help: `Print the answer to each input, as the judge expects it.

Usage: gridbfs solve <problem> [FILE…] [options]

With no FILE, or with -, it reads stdin. A file is one input of the judge's. For
shark, monkey, maze, one-wall, walls, tomato and taxi, it may be many among notes.

Options:
  --strict   Accept only one input a file, in the judge's exact format and limits
  --json     Print { problem, file, case, answer } for each input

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
      print(toOutput(switches.has("json") ? toJson({ problem: problem.name, file, case: number, answer }) : answer));
    }
    return 0;
  },
};
