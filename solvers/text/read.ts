import type { Format, Puzzle, SheetFormat } from "./format.ts";
import { readPlainly } from "./plain.ts";
import { readSheet } from "./sheet.ts";

/** The inputs in a file: any number in a sheet, and otherwise one. */
export function readInputs<P extends Puzzle>(format: Format<P>, text: string): Iterable<P> {
  return format.alphabet ? readSheet(format as SheetFormat<P>, text) : [readPlainly(format, text)];
}

/** An input that the source has on one line, with "/" for each line end. */
export function readExample<P extends Puzzle>(format: Format<P>, text: string): P {
  const [puzzle] = readInputs(format, text.replaceAll("/", "\n"));
  return puzzle;
}
