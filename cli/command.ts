/** What a command is, and how its arguments are read. */
// deno-lint-ignore no-import-prefix -- `deno run URL` reads no deno.json.
import { parseArgs } from "jsr:@std/cli@1.0.32/parse-args";

export interface Command {
  readonly help: string;
  /** Flags without a value. */
  readonly switches?: readonly string[];
  /** Flags with a value. */
  readonly options?: readonly string[];
  /** Returns the exit code. */
  run(given: Arguments): Promise<number>;
}

export interface Arguments {
  /** The positional arguments before any `--`. */
  readonly words: readonly string[];
  readonly afterDashes: readonly string[];
  readonly switches: ReadonlySet<string>;
  readonly options: ReadonlyMap<string, string>;
}

/** Bad input or usage. Its message is one line that says what to do. */
export class UsageError extends Error {}

/** Where the parser really came from, which an import map may have changed. */
export function argumentParserUrl(): string {
  return import.meta.resolve("jsr:@std/cli@1.0.32/parse-args");
}

export function readArguments({ switches = [], options = [] }: Command, args: readonly string[]): Arguments {
  const allSwitches = [...switches, "help", "version"];
  const words: string[] = [];
  const parsed = parseArgs(args, {
    boolean: allSwitches,
    string: options,
    alias: { h: "help", V: "version" },
    "--": true,
    unknown(arg: string, key?: string): boolean {
      // Taken here, a file named 007 does not become the number 7.
      if (key === undefined) {
        words.push(arg);
        return false;
      }
      if (/^-\d/.test(arg)) throw new UsageError(`"${arg}" is negative: give a number from 0 up`);
      const known = [...options, ...allSwitches].map((name) => `--${name}`).join(", ");
      throw new UsageError(`Unknown flag "${arg}": use ${known}`);
    },
  });
  const values = options.filter((name) => parsed[name] !== undefined).map((name): [string, string] => {
    if (parsed[name] === "") throw new UsageError(`--${name} has no value: give one that does not begin with "-"`);
    return [name, String(parsed[name])];
  });
  return {
    words,
    afterDashes: parsed["--"] ?? [],
    switches: new Set(allSwitches.filter((name) => parsed[name])),
    options: new Map(values),
  };
}

export function wholeOption({ options }: Arguments, name: string, most: number): number | undefined {
  const value = options.get(name);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) <= most) return Number(value);
  throw new UsageError(`--${name} is "${value}": give a whole number from 0 to ${most}`);
}

/** Refuses what this form of a command would otherwise ignore: further words, and other flags. */
export function refuseExtra(given: Arguments, wordCount: number, flags: readonly string[]): void {
  const unused = [...given.switches, ...given.options.keys()].filter((name) => !flags.includes(name));
  const [extra] = [...given.words.slice(wordCount), ...given.afterDashes, ...unused.map((name) => `--${name}`)];
  if (extra !== undefined) throw new UsageError(`"${extra}" has no use here: leave it out, or see --help`);
}

/** Restates a failure of the file system as a usage error. `action` reads as "Cannot <action>". */
export function fileError(action: string, permissions: string, error: unknown): UsageError {
  if (error instanceof UsageError) return error;
  const advice = error instanceof Deno.errors.NotCapable
    ? `run deno with ${permissions}`
    : error instanceof Deno.errors.NotFound
    ? "no such file or folder; check the path"
    : (error as Error).message.replace(/ \(os error.*/s, "");
  return new UsageError(`Cannot ${action}: ${advice}`);
}
