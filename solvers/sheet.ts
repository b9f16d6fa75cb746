/**
 * Finds the cases in a text. Between cases, a line with anything but numbers is a note, and so is one
 * lone number: the count of cases before the first, or a noted answer after any. All other numbers
 * must belong to a case. O(length of the text).
 */
import { type Case, opensCase, readCase } from "./case.ts";
import { breach, type Format, type Puzzle, unreadable, writeCase } from "./format.ts";
import { firstLine, isDamagedRow, isNote, type Line, nextLine, scanCells, splitWord } from "./lines.ts";
import { counted, quote } from "./words.ts";

/** Yields each case once it is known to be whole, and throws at the first that is not. */
export function* readSheet<P extends Puzzle>(format: Format<P>, text: string): Generator<P> {
  const top = firstLine(text), { noted: count, header: first } = passNotes(format, top);
  if (!first) {
    if (count) readCase(format, count);
    const found = top ? `has ${quote(splitWord(top).word)} and no case follows` : "is empty";
    const fields = format.header.flat().map(({ name }) => name).join(" ");
    throw unreadable(top?.number ?? 1, `${found}, expected ${fields} and then the rows`);
  }
  let cases = 0;
  for (let header: Line | undefined = first; header; cases++) {
    const read: Case<P> = readCase(format, header), following = nextLine(read.lastRow);
    if (following) refuseExtraRow(format, read, following);
    yield read.puzzle;
    ({ header } = passNotes(format, following));
  }
  if (count && !count.isMarked && Number(splitWord(count).word) !== cases) {
    const found = `has ${quote(splitWord(count).word)}, expected a header or the number of cases, which is ${cases}`;
    throw unreadable(count.number, found);
  }
}

export function readOnlyCase<P extends Puzzle>(format: Format<P>, text: string): P {
  if (typeof text !== "string") {
    throw new TypeError(`Cannot read grid: the text is of type ${typeof text}, expected a string`);
  }
  const [puzzle, ...others] = readSheet(format, text);
  if (others.length > 0) throw new SyntaxError(`Cannot read grid: the text has ${others.length + 1} cases, expected 1`);
  return puzzle;
}

/** Reads one case that is within the judge's limits and, to the byte, in the judge's format. */
export function readStrictly<P extends Puzzle>(format: Format<P>, text: string): P {
  const [puzzle] = readSheet(format, text), outside = breach(format, puzzle);
  if (outside) throw unreadable(outside.line, outside.found, RangeError);
  const exact = writeCase(format, puzzle);
  if (text === exact) return puzzle;
  let at = 0;
  while (text[at] === exact[at]) at++;
  const [found, wanted] = [text[at], exact[at]].map((char) => char ? quote(char) : "the end of the input");
  const lines = exact.slice(0, at).split("\n");
  const place = `in column ${lines.at(-1)!.length + 1}`;
  throw unreadable(lines.length, `has ${found} ${place}, expected ${wanted} as on the judge`);
}

/** The line where the next case must begin, and the lone number passed on the way. */
function passNotes(format: Format, from: Line | undefined): { header?: Line; noted?: Line } {
  let noted: Line | undefined;
  for (let line = from; line; line = nextLine(line)) {
    if (isNote(line)) continue;
    if (standsAlone(format, line) && (!noted || noted.isMarked || line.isMarked)) {
      if (!noted || !line.isMarked) noted = line;
      continue;
    }
    // Rows with no header: the number passed over was the header, and the "note" a damaged row.
    const isOrphan = noted && !isLoneNumber(line) && isDamagedRow(nextLine(noted)!);
    return { header: isOrphan ? noted : line, noted };
  }
  return { noted };
}

/** Whether a line is a single number that does not begin the next case. */
function standsAlone(format: Format, line: Line): boolean {
  if (!isLoneNumber(line)) return false;
  const next = nextLine(line);
  if (next && isLoneNumber(next) && opensCase(format, next)) return true;
  if (opensCase(format, line)) return false;
  return !next || isNote(next) || isLoneNumber(next) || opensCase(format, next);
}

/** With a leading zero it would be a row of digits. */
function isLoneNumber(line: Line): boolean {
  const { word, rest } = splitWord(line);
  return !rest && /^-?(0|[1-9]\d*)$/.test(word);
}

function refuseExtraRow(format: Format, { puzzle, firstRow, lastRow }: Case<Puzzle>, line: Line): void {
  if (isNote(line)) return;
  const { width, height } = puzzle.grid, { rest } = splitWord(line), hasRows = firstRow !== lastRow || height === 1;
  // A lone number is a row only after rows that were written without spaces.
  const isRow = hasRows && !rest === !splitWord(lastRow).rest && scanCells(line, width, format.alphabet.mask) === width;
  if (opensCase(format, line) && !(rest && isRow)) return;
  if (isRow) throw unreadable(line.number, `has an extra row, expected only ${counted(height, "row")}`);
  if (rest && hasRows) {
    throw unreadable(line.number, "has several numbers after the last row, expected a new case or one answer");
  }
}
