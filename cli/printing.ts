/** `--output`, which sends what a command prints to a file. */
import type { Arguments } from "./command.ts";
import { capture } from "./output.ts";
import type { Kind } from "./save.ts";

/** The file is written once `work` has ended well. */
export async function printing(given: Arguments, kind: Kind, work: () => unknown): Promise<void> {
  const path = given.options.get("output");
  if (path === undefined) return void await work();
  // It needs node:path, which would add a sixth to every start.
  const { checkOutput, filesAt, writeOutput } = await import("./save.ts");
  const output = { ...kind, flag: "output", path };
  checkOutput(output, [...given.words, ...given.afterDashes, ...filesAt([given.options.get("cases") ?? []].flat())]);
  writeOutput(output, await capture(work));
}
