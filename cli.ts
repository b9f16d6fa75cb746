/** The gridbfs command line. Run it with --help. */
import { type Command, readArguments, UsageError } from "./cli/command.ts";
import { complain, print } from "./cli/output.ts";

// Only the command that runs is loaded, which keeps start-up short.
const COMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ["show", () => import("./cli/show.ts")],
  ["solve", () => import("./cli/solve.ts")],
  ["explain", () => import("./cli/explain.ts")],
  ["judge", () => import("./cli/judge.ts")],
  ["grade", () => import("./cli/grade.ts")],
  ["gen", () => import("./cli/gen.ts")],
]);

const OVERVIEW: Command = {
  help: `gridbfs: exact answers, explanations and counterexamples for grid searches

Usage: gridbfs <command> <problem> [options]

Commands:
  show      List the problems, or print one's rules and examples
  solve     Print the answer to each case
  explain   Draw the route, and say why it is the right one
  judge     Test your program, and shrink and name its bug
  grade     Mark a whole class's programs
  gen       Write a worst-case grid, or export the test suite

A problem is a name or a number from gridbfs show, such as shark or 16236, or
FILE.json for a route problem of your own.

Examples:
  deno run cli.ts show houses
  deno run cli.ts solve shark < input.txt
  deno run --allow-read cli.ts explain monkey input.txt
  deno run -A cli.ts judge monkey main.cpp

Reading stdin needs no permission. For each command's options and permissions,
run gridbfs <command> --help. For the version, run gridbfs --version.

Exit codes: 0 done, 1 a failed verdict, 2 bad input or usage.
`,
  run({ words: [name] }) {
    const found = name === undefined ? "No command given" : `Unknown command "${name}"`;
    throw new UsageError(`${found}: use ${[...COMMANDS.keys()].join(", ")} or --help`);
  },
};

async function main(args: string[]): Promise<number> {
  if (args[0] === "help") args = [...args.slice(1), "--help"];
  const load = COMMANDS.get(args[0]);
  const command = load ? (await load()).command : OVERVIEW;
  if (!load && args.slice(1).some((word) => COMMANDS.has(word)) && !/^(-h|--help)$/.test(args[0])) {
    throw new UsageError(`"${args[0]}" comes before the command: put the command first`);
  }
  // An unknown command is the fault to report, not the flags that came with it.
  const given = readArguments(command, load ? args.slice(1) : args.slice(0, 1));
  if (given.switches.has("help")) print(command.help);
  else if (given.switches.has("version")) {
    const { default: { version } } = await import("./deno.json", { with: { type: "json" } });
    print(`gridbfs ${version}\n`);
  } else return await command.run(given);
  return 0;
}

if (import.meta.main) Deno.exit(await main(Deno.args).catch(complain));
