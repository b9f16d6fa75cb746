/** Writes a file that a flag asks for, and never over anything that would be missed. */
import { dirname, join } from "node:path";
import { fileError, UsageError } from "./command.ts";
import { readText } from "./input.ts";

/** What an earlier run may have left in a file, which is all that may be overwritten. */
export interface Kind {
  readonly kind: string;
  /** Nothing longer is taken for one. */
  readonly mostMebibytes?: number;
  isOwn(text: string): boolean;
}

export interface Output extends Kind {
  readonly flag: string;
  readonly path: string;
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
export function checkOutput({ flag, path, kind, mostMebibytes = 64, isOwn }: Output, files: readonly string[]): void {
  const target = infoOf(path);
  if (!isFolder(dirname(path))) throw new UsageError(`Cannot write ${path}: no such folder; check the path`);
  if (target?.isDirectory) throw new UsageError(`--${flag} is the folder ${path}: give a file`);
  if (!target?.isFile) return;
  if (files.some((file) => isSameFile(file, path))) {
    throw new UsageError(`--${flag} would overwrite ${path}, which this run reads: choose another file`);
  }
  const text = target.size <= mostMebibytes << 20 ? readText(path) : undefined;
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
