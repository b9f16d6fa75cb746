/** Writes a counterexample or its page, and never over anything that would be missed. */
import { dirname, join, resolve } from "node:path";
import type { Format } from "../../solvers/text/format.ts";
import { writeInput } from "../../solvers/text/write.ts";
import { readInputs } from "../../solvers/text/read.ts";
import { type Arguments, fileError, UsageError } from "../command.ts";
import { readText } from "../input.ts";
import { isPageBy } from "../view/page.ts";

/** A file that a flag may ask for. */
export interface Output {
  readonly flag: string;
  readonly path: string;
  /** What an earlier run left there, which is all that may be overwritten. */
  readonly kind: string;
  readonly maxBytes: number;
  isOwn(text: string): boolean;
}

/** No case within the judge's limits is longer, and no page of one. */
const MAX_CASE_BYTES = 4 << 20;
const MAX_PAGE_BYTES = 16 << 20;

export function outputsOf({ options }: Arguments, format: Format): Output[] {
  const outputs = [
    {
      flag: "save",
      kind: "just a case of this problem",
      maxBytes: MAX_CASE_BYTES,
      isOwn: (text: string) => isCase(text, format),
    },
    {
      flag: "html",
      kind: "a page that judge wrote",
      maxBytes: MAX_PAGE_BYTES,
      isOwn: (text: string) => isPageBy("judge", text),
    },
  ].flatMap((output) => options.has(output.flag) ? { ...output, path: options.get(output.flag)! } : []);
  const [first, second] = outputs.map(({ path }) => resolve(path));
  if (second && (first === second || isSameFile(first, second))) {
    throw new UsageError("--save and --html name the same file: give each its own");
  }
  return outputs;
}

export function writeOutput(output: Output, text: string): void {
  try {
    // The file may have changed while the program ran.
    checkOutput(output, []);
    Deno.writeTextFileSync(output.path, text);
  } catch (error) {
    throw fileError(`write ${output.path}`, "--allow-write", error);
  }
}

/** The files among some paths, and those in the folders among them. */
export function filesAt(paths: readonly string[]): string[] {
  return paths.flatMap((path) =>
    infoOf(path)?.isDirectory ? [...Deno.readDirSync(path)].map(({ name }) => join(path, name)) : path
  );
}

/** `files` are those that the run reads. */
export function checkOutput({ flag, path, kind, maxBytes, isOwn }: Output, files: readonly string[]): void {
  const target = infoOf(path);
  if (!infoOf(dirname(path))?.isDirectory) throw new UsageError(`Cannot write ${path}: no such folder; check the path`);
  if (target?.isDirectory) throw new UsageError(`--${flag} is the folder ${path}: give a file`);
  if (!target?.isFile) return;
  if (files.some((file) => isSameFile(file, path))) {
    throw new UsageError(`--${flag} would overwrite ${path}, which this run reads: choose another file`);
  }
  const text = target.size <= maxBytes ? readText(path) : undefined;
  if (text === undefined || (text.trim() !== "" && !isOwn(text))) {
    throw new UsageError(`--${flag} would overwrite ${path}, which is not ${kind}: choose another file`);
  }
}

function infoOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch {
    return undefined;
  }
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map(infoOf);
  if (!first || !second) return false;
  return first.ino
    ? first.ino === second.ino && first.dev === second.dev
    : Deno.realPathSync(a) === Deno.realPathSync(b);
}

/** A case among notes does not count, since the notes would be lost. */
function isCase(text: string, format: Format): boolean {
  const packed = (each: string): string => each.replace(/\s/g, "");
  try {
    const [puzzle] = readInputs(format, text);
    return packed(text) === packed(writeInput(format, puzzle));
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return false;
    throw error;
  }
}
