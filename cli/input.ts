/** Files and stdin, as text and as cases. */
import type { Format, Puzzle } from "../solvers/text/format.ts";
import { lineNumberAt } from "../solvers/text/lines.ts";
import { readInputs } from "../solvers/text/read.ts";
import { readStrictly } from "../solvers/text/strict.ts";
import { writeInput } from "../solvers/text/write.ts";
import { fileError, UsageError } from "./command.ts";
import { showProgress, warn } from "./output.ts";

export const STDIN = "-";
const MAX_BYTES = 256 * 2 ** 20;

export interface InputCase {
  readonly file: string;
  /** Its place in the file, counted from 1. */
  readonly number: number;
  readonly puzzle: Puzzle;
}

/** The cases of each file in turn, or of stdin if there is none. Stops at the first bad case. */
export function* readCases(format: Format, files: readonly string[], { strict = false } = {}): Generator<InputCase> {
  for (const file of files.length > 0 ? files : [STDIN]) {
    const text = readText(file);
    let number = 0;
    try {
      const fault = encodingFault(text);
      if (fault) throw new SyntaxError(`Cannot read grid: ${fault}`);
      for (
        const puzzle of strict
          ? [readStrictly(format, text)]
          : readInputs(format, text, (lines) => warnOfNotes(file, lines))
      ) {
        yield { file, number: ++number, puzzle };
      }
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
      throw new UsageError(`${nameOf(file)}: ${error.message}`);
    }
  }
}

function warnOfNotes(file: string, lines: readonly number[]): void {
  const [first, last] = [lines[0], lines.at(-1)];
  const skipped = lines.length === 1 ? `line ${first} as a note` : `lines ${first} to ${last} as notes`;
  warn(`gridbfs: ${nameOf(file)}: Skipped ${skipped}. If that is a case, or part of one, write it as the judge does.`);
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

export function titleOf({ file, number }: InputCase): string {
  return `${nameOf(file)}, case ${number}`;
}

export function nameOf(file: string): string {
  return file === STDIN ? "stdin" : file;
}

export function readText(file: string): string {
  // The byte order mark is kept for --strict to see.
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(readBytes(file));
}

export function readBytes(file: string): Uint8Array {
  try {
    return drainFile(file);
  } catch (error) {
    throw fileError(`read ${nameOf(file)}`, "--allow-read", error);
  }
}

function drainFile(file: string): Uint8Array {
  if (file === STDIN) {
    const endKeys = Deno.build.os === "windows" ? "Ctrl-Z and Enter" : "Ctrl-D";
    if (Deno.stdin.isTerminal()) warn(`Waiting for input: paste it, then press ${endKeys} on a new line.`);
    return drain(Deno.stdin, 0);
  }
  using source = Deno.openSync(file);
  return drain(source, source.statSync().size);
}

function drain(source: { readSync(bytes: Uint8Array): number | null }, expected: number): Uint8Array {
  let buffer = new ArrayBuffer(0);
  let length = 0;
  while (Math.max(length, expected) <= MAX_BYTES) {
    if (length === buffer.byteLength) buffer = buffer.transfer(Math.max(2 * length, expected, 1 << 17) + 1);
    const read = source.readSync(new Uint8Array(buffer, length));
    if (read === null) return new Uint8Array(buffer, 0, length);
    length += read;
    if (length > 1 << 20) showProgress(`Reading: ${length >> 20} MiB`);
  }
  throw new RangeError("it is longer than 256 MiB; split it");
}

/** Decoding turns a stray byte into U+FFFD, and UTF-16 leaves NULs. */
export function encodingFault(text: string): string | undefined {
  const strays = [text.indexOf("\ufffd"), text.indexOf("\0")].filter((at) => at >= 0);
  if (strays.length === 0) return undefined;
  return `line ${lineNumberAt(text, Math.min(...strays))} is not UTF-8 text, expected a file saved as UTF-8`;
}
