/** Writes a counterexample, and never over anything that would be missed. */
import { dirname, join } from "node:path";
import { type Format, writeCase } from "../../solvers/text/format.ts";
import { readOnlyCase } from "../../solvers/text/sheet.ts";
import { UsageError } from "../command.ts";
import { readText } from "../input.ts";

/** No case within the judge's limits is longer. */
const MAX_CASE_BYTES = 4 << 20;

/** The files among some paths, and those in the folders among them. */
export function filesAt(paths: readonly string[]): string[] {
  return paths.flatMap((path) =>
    infoOf(path)?.isDirectory ? [...Deno.readDirSync(path)].map(({ name }) => join(path, name)) : path
  );
}

/** `files` are those that the run reads. */
export function checkSavePath(path: string, format: Format, files: readonly string[]): void {
  const target = infoOf(path);
  if (!infoOf(dirname(path))?.isDirectory) throw new UsageError(`Cannot write ${path}: no such folder; check the path`);
  if (target?.isDirectory) throw new UsageError(`--save is the folder ${path}: give a file`);
  if (!target?.isFile) return;
  if (files.some((file) => isSameFile(file, path))) {
    throw new UsageError(`--save would overwrite ${path}, which this run reads: choose another file`);
  }
  if (target.size > MAX_CASE_BYTES || !isEmptyOrCase(readText(path), format)) {
    throw new UsageError(
      `--save would overwrite ${path}, which is not just a case of this problem: choose another file`,
    );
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
function isEmptyOrCase(text: string, format: Format): boolean {
  const packed = (each: string): string => each.replace(/\s/g, "");
  try {
    return packed(text) === "" || packed(text) === packed(writeCase(format, readOnlyCase(format, text)));
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return false;
    throw error;
  }
}
