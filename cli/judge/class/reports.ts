/** A report for each student, as a text file. */
import { dirname, join, relative, resolve, sep } from "node:path";
import { crc32 } from "node:zlib";
import type { Format } from "../../../solvers/text/format.ts";
import { phrase } from "../../../solvers/text/phrase.ts";
import { fileError } from "../../command.ts";
import { askedLocale, currentLocale } from "../../locale.ts";
import { escapeControls } from "../../output.ts";
import { checkOutput, isFolder, type Output, writeOutput } from "../../save.ts";
import { wrap } from "../../view/width.ts";
import { Report } from "../report/text.ts";
import type { Graded } from "./grading.ts";
import type { HandIn } from "./submissions.ts";

const SCREEN = { columns: 80, rows: Infinity, hasColour: false };

/** A report ends with its own checksum, so that one with an instructor's words in it is not taken for ours. */
function signed(text: string): string {
  return `${text}\ngridbfs grade ${crc32(text).toString(16)}\n`;
}

function isUnchanged(report: string): boolean {
  return report === signed(report.slice(0, report.lastIndexOf("\ngridbfs grade ")));
}

export class ReportFolder {
  readonly #outputs = new Map<HandIn, Output>();

  constructor(readonly folder: string, readonly format: Format, handIns: readonly HandIn[]) {
    const root = commonFolder(handIns.map(({ name }) => dirname(resolve(name))));
    for (const handIn of handIns) {
      const path = join(folder, `${relative(root, handIn.name)}.txt`);
      const output = { flag: "reports", path, isOwn: isUnchanged };
      if (isFolder(dirname(path))) checkOutput(output, []);
      this.#outputs.set(handIn, output);
    }
    ensureFolder(folder);
  }

  write({ handIn, grade, result, error }: Graded): void {
    const output = this.#outputs.get(handIn)!;
    const name = relative(this.folder, output.path).slice(0, -".txt".length);
    const writesKorean = /[가-힣]/.test(name.normalize() + (result?.source?.text ?? ""));
    const locale = askedLocale() ?? (writesKorean ? "ko" : currentLocale());
    const score = phrase(
      `${name}: ${grade.passed} of ${grade.total} cases passed`,
      `${name}: 케이스 ${grade.total}개 중 ${grade.passed}개 통과`,
    );
    const head = [score, ...error ? [error.says] : [], ...handIn.notes];
    const body = result ? `\n${new Report(this.format, SCREEN, locale).whole(result)}` : "";
    const lines = head.flatMap((text) => wrap(escapeControls(text[locale]), SCREEN.columns));
    ensureFolder(dirname(output.path));
    writeOutput(output, signed(`${lines.join("\n")}\n${body}`));
  }
}

function commonFolder(folders: readonly string[]): string {
  let common = folders[0];
  const isWithin = (folder: string): boolean => relative(common, folder).split(sep)[0] !== "..";
  while (!folders.every(isWithin)) common = dirname(common);
  return common;
}

function ensureFolder(path: string): void {
  try {
    Deno.mkdirSync(path, { recursive: true });
  } catch (error) {
    throw fileError("write", path, error);
  }
}
