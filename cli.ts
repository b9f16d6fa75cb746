/** The gridbfs command line. Run it with --help. */
import { type Command, readArguments, UsageError } from "./cli/command.ts";
import { takeLocale } from "./cli/locale.ts";
import { complain, print } from "./cli/output.ts";

// Only the command that runs is loaded, which keeps start-up short.
const COMMANDS = new Map<string, () => Promise<Command>>([
  ["show", async () => (await import("./cli/show.ts")).command],
  ["solve", async () => (await import("./cli/solve.ts")).command],
  ["explain", async () => (await import("./cli/explain.ts")).command],
  ["judge", async () => (await import("./cli/running_commands.ts")).judge],
  ["grade", async () => (await import("./cli/running_commands.ts")).grade],
  ["new", async () => (await import("./cli/running_commands.ts")).create],
  ["gen", async () => (await import("./cli/gen.ts")).command],
]);

async function main(): Promise<number> {
  let args = takeLocale(Deno.args);
  if (args[0] === "help") args = [...args.slice(1), "--help"];
  const command = await COMMANDS.get(args[0])?.();
  if (!command && args.slice(1).some((word) => COMMANDS.has(word)) && !/^(-h|--help)$/.test(args[0])) {
    throw new UsageError(
      `"${args[0]}" comes before the command: put the command first`,
      `명령 앞에 다른 것이 있습니다("${args[0]}"). 명령을 맨 앞에 쓰세요`,
    );
  }
  // An unknown command is the fault to report, not the flags that came with it.
  const given = readArguments(command?.flags ?? {}, command ? args.slice(1) : args.slice(0, 1));
  if (given.switches.has("help")) print(await helpText(command));
  else if (given.switches.has("version")) {
    const { default: { version } } = await import("./deno.json", { with: { type: "json" } });
    print(`gridbfs ${version}\n`);
  } else if (command) return await command.run(given);
  else throw unknownCommand(given.words[0]);
  return 0;
}

async function helpText(command: Command | undefined): Promise<string> {
  const { helpOn, overview } = await import("./cli/help.ts");
  if (command) return helpOn(command);
  return overview(await Array.fromAsync(COMMANDS, async ([name, load]) => [name, await load()] as const));
}

function unknownCommand(name: string | undefined): UsageError {
  const known = [...COMMANDS.keys()].join(", ");
  return new UsageError(
    `${name === undefined ? "No command given" : `Unknown command "${name}"`}: use ${known} or --help`,
    `${name === undefined ? "명령이 없습니다" : `모르는 명령입니다("${name}")`}. ${known} 또는 --help를 쓰세요`,
  );
}

if (import.meta.main) Deno.exit(await main().catch(complain));
