import { quote } from "../grid/words.ts";
import { breach, type Format, type Puzzle, unreadable, writeCase } from "./format.ts";
import { lineNumberAt } from "./lines.ts";
import { readSheet } from "./sheet.ts";

/** Reads one case that is within the judge's limits and, to the byte, in the judge's format. */
export function readStrictly<P extends Puzzle>(format: Format<P>, text: string): P {
  const [puzzle] = readSheet(format, text);
  const exact = writeCase(format, puzzle);
  const outside = breach(format, puzzle);
  let at = 0;
  while (at < exact.length && text[at] === exact[at]) at++;
  const line = lineNumberAt(exact, at);
  // A limit comes first, unless something before it has already put the lines out of step.
  if (outside && outside.line <= line && at > 0) throw unreadable(outside.line, outside.found, RangeError);
  if (text === exact) return puzzle;
  const [found, wanted] = [text[at], exact[at]].map((char) => char ? quote(char) : "the end of the input");
  const column = at - exact.slice(0, at).lastIndexOf("\n");
  throw unreadable(line, `has ${found} in column ${column}, expected ${wanted} as on the judge`);
}
