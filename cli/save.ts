/** Writes a file that a flag asks for, and never over anything that would be missed. */
import { dirname, join } from "node:path";
import { phrase } from "../solvers/text/phrase.ts";
import { badValue, fileError, UsageError } from "./command.ts";
import { readText } from "./input.ts";

/** What an earlier run may have left in a file, which is all that may be overwritten. */
export interface Kind {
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
    throw fileError("write", output.path, error);
  }
}

/** The files among some paths, and those in the folders among them. */
export function filesAt(paths: readonly string[]): string[] {
  return paths.flatMap((path) =>
    isFolder(path) ? [...Deno.readDirSync(path)].map(({ name }) => join(path, name)) : path
  );
}

/** `files` are those that the run reads. */
export function checkOutput({ flag, path, mostMebibytes = 64, isOwn }: Output, files: readonly string[]): void {
  const target = infoOf(path);
  if (!isFolder(dirname(path))) {
    throw new UsageError(
      `Cannot write ${path}: no such folder; check the path`,
      `${path}: 폴더가 없어 쓸 수 없습니다. 경로를 확인하세요`,
    );
  }
  if (target?.isDirectory) throw badValue(flag, path, phrase("a file, not a folder", "폴더가 아닌 파일"));
  if (!target?.isFile) return;
  const refusal = (en: string, ko: string): UsageError =>
    new UsageError(
      `--${flag} would overwrite ${path}, which ${en}: choose another file`,
      `${path}: ${ko} --${flag} 옵션으로 덮어쓰지 않습니다. 다른 파일을 고르세요`,
    );
  if (files.some((file) => isSameFile(file, path))) throw refusal("this run reads", "이번 실행에서 읽는 파일이라");
  const text = target.size <= mostMebibytes << 20 ? readText(path) : undefined;
  if (text === undefined || (text.trim() !== "" && !isOwn(text))) {
    throw refusal("is not what this command writes", "이 명령이 쓰는 것과 다른 내용이 있어");
  }
}

export function isFolder(path: string): boolean {
  return infoOf(path)?.isDirectory ?? false;
}

export function infoOf(path: string): Deno.FileInfo | undefined {
  try {
    return Deno.statSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotCapable) throw fileError("write", path, error);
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
