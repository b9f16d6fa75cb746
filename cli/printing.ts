/** `--output`, which sends what a command prints to a file. */
import { phrase } from "../solvers/text/phrase.ts";
import type { Arguments, Flags } from "./command.ts";
import { capture } from "./output.ts";
import type { Kind } from "./save.ts";

export const OUTPUT_FLAG: Flags = {
  "output FILE": phrase(
    "Write to FILE, which must be new, empty, or of the same kind",
    "FILE에 씁니다. 새 파일, 빈 파일, 같은 종류의 파일에만 씁니다",
  ),
};

export const FILE_PERMISSIONS = phrase(
  "none for stdin, --allow-read for files, --allow-write for --output.",
  "표준 입력에는 없음, 파일에는 --allow-read, --output에는 --allow-write.",
);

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
