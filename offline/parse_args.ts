/** A stand-in for `parseArgs` of @std/cli, with only the options that the CLI passes. */

interface Options {
  boolean: readonly string[];
  string: readonly string[];
  alias: Record<string, string>;
  "--": true;
  /** Sees positionals, with no key, and undeclared flags. */
  unknown(arg: string, key?: string): unknown;
}

type Args = { _: (string | number)[]; "--": string[]; [flag: string]: unknown };

export function parseArgs(args: readonly string[], options: Options): Args {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const parsed: Args = { _: [], "--": args.slice(end + 1) };
  for (const name of options.boolean) parsed[name] = false;
  for (const words = args.slice(0, end); words.length > 0;) {
    const word = words.shift()!;
    const flag = /^--([^=]+)(?:=(.*))?$/s.exec(word) ?? /^-(.+)$/s.exec(word);
    if (!flag) {
      if (options.unknown(word) !== false) parsed._.push(word);
      continue;
    }
    const name = Object.hasOwn(options.alias, flag[1]) ? options.alias[flag[1]] : flag[1];
    const takeIf = (pattern: RegExp): string | undefined =>
      flag[2] ?? (pattern.test(words[0] ?? "") ? words.shift() : undefined);
    if (options.boolean.includes(name)) parsed[name] = takeIf(/^(true|false)$/) !== "false";
    else if (options.string.includes(name)) parsed[name] = takeIf(/^[^-]/) ?? "";
    else options.unknown(word, name);
  }
  return parsed;
}
