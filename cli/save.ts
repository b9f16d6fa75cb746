/** Writes a file that a flag asks for, and never over anything that would be missed. */
import { dirname, join } from "node:path";
import type { Format } from "../solvers/text/format.ts";
import { readInputs } from "../solvers/text/read.ts";
import { writeInput } from "../solvers/text/write.ts";
import { type Arguments, fileError, UsageError } from "./command.ts";
import { readText } from "./input.ts";
import { capture } from "./output.ts";

/** What an earlier run may have left in a file, which is all that may be overwritten. */
export interface Kind {
  readonly kind: string;
  isOwn(text: string): boolean;
}

export interface Output extends Kind {
  readonly flag: string;
  readonly path: string;
}

/** Nothing longer is taken for a file of ours. */
const MAX_BYTES = 64 << 20;

/** Under --output, all that `work` prints goes to that file, once it has ended well. */
export async function printing(given: Arguments, kind: Kind, work: () => unknown): Promise<void> {
  const path = given.options.get("output");
  if (path === undefined) return void await work();
  const output = { ...kind, flag: "output", path };
  checkOutput(output, [...given.words, ...given.afterDashes, ...filesAt([given.options.get("cases") ?? []].flat())]);
  writeOutput(output, await capture(work));
}

export function writeOutput(output: Output, content: string | Uint8Array): void {
  try {
    // The file may have changed while the program ran.
    checkOutput(output, []);
    Deno.writeFileSync(output.path, typeof content === "string" ? new TextEncoder().encode(content) : content);
  } catch (error) {
    throw fileError(`write ${output.path}`, "--allow-write", error);
  }
}

/** The files among some paths, and those in the folders among them. */
export function filesAt(paths: readonly string[]): string[] {
  return paths.flatMap((path) =>
    isFolder(path) ? [...Deno.readDirSync(path)].map(({ name }) => join(path, name)) : path
  );
}

/** `files` are those that the run reads. */
export function checkOutput({ flag, path, kind, isOwn }: Output, files: readonly string[]): void {
  const target = infoOf(path);
  if (!isFolder(dirname(path))) throw new UsageError(`Cannot write ${path}: no such folder; check the path`);
  if (target?.isDirectory) throw new UsageError(`--${flag} is the folder ${path}: give a file`);
  if (!target?.isFile) return;
  if (files.some((file) => isSameFile(file, path))) {
    throw new UsageError(`--${flag} would overwrite ${path}, which this run reads: choose another file`);
  }
  const text = target.size <= MAX_BYTES ? readText(path) : undefined;
  if (text === undefined || (text.trim() !== "" && !isOwn(text))) {
    throw new UsageError(`--${flag} would overwrite ${path}, which is not ${kind}: choose another file`);
  }
}

export function isFolder(path: string): boolean {
  return infoOf(path)?.isDirectory ?? false;
}

function infoOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotCapable) throw fileError(`check ${path}`, "--allow-read --allow-write", error);
    return undefined;
  }
}

export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map(infoOf);
  if (!first || !second) return false;
  return first.ino
    ? first.ino === second.ino && first.dev === second.dev
    : Deno.realPathSync(a) === Deno.realPathSync(b);
}

/** How many inputs a text has, or 0 if it has anything else, such as notes that would be lost. */
export function countInputs(text: string, format: Format): number {
  const packed = (each: string): string => each.replace(/\s/g, "");
  try {
    const inputs = Array.from(readInputs(format, text), (puzzle) => writeInput(format, puzzle));
    return packed(text) === packed(inputs.join("")) ? inputs.length : 0;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return 0;
    throw error;
  }
}
