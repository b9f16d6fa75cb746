import type { Problem } from "../solvers/problems/problem.ts";
import { toOutput } from "../solvers/text/answer.ts";
import type { Command } from "./command.ts";
import { countInputs, readCases } from "./input.ts";
import { print, progressMeter, toJson } from "./output.ts";
import { loadProblem } from "./problem.ts";
import { printing } from "./printing.ts";

export const command: Command = {
  help: `Print the answer to each input, as the judge expects it.

Usage: gridbfs solve <problem> [FILE…] [options]

With no FILE, or with -, it reads stdin. A file is one input of the judge's. For
shark, monkey, maze, one-wall, walls, tomato and taxi, it may be many among notes.

Options:
  --strict        Accept only one input a file, in the judge's format and limits
  --json          Print { problem, file, case, answer } for each input
  --output FILE   Write to FILE, which must be new, empty, or such answers

Examples:
  deno run cli.ts solve shark < samples/shark-4.in
  deno run --allow-read cli.ts solve 1600 --strict samples/monkey-1.in

Permissions: none for stdin, --allow-read for files, --allow-write for --output.
`,
  switches: ["strict", "json"],
  options: ["output"],

  async run(given) {
    const { words: [name, ...files], afterDashes, switches } = given;
    const problem = await loadProblem(name);
    const cases = readCases(problem.format, [...files, ...afterDashes], { strict: switches.has("strict") });
    let hasRows: boolean | undefined;
    function work(): void {
      for (const { file, number, puzzle } of cases) {
        const answer = problem.solve(puzzle, progressMeter(`Solving case ${number}`));
        hasRows ||= `${answer}`.includes(" ");
        print(toOutput(switches.has("json") ? toJson({ problem: problem.name, file, case: number, answer }) : answer));
      }
    }
    await printing(given, { kind: "just answers", isOwn: (text) => isAnswers(text, problem, hasRows) }, work);
    return 0;
  },
};

/** An input is mostly numbers too, so one of this problem's does not count, nor any rows where its answers have none. */
function isAnswers(text: string, { format }: Problem, hasRows = true): boolean {
  const isAnswer = (line: string): boolean =>
    /^([A-Z]+|\{"problem":.*,"answer":[^:]*)$/.test(line) ||
    (hasRows ? line.split(" ") : [line]).every((word) => /^(0|-?[1-9]\d*)$/.test(word));
  return text.trim().split(/\r?\n/).every(isAnswer) && countInputs(text, format) === 0;
}
