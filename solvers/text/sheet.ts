/**
 * Finds the cases in a text. Between cases, a line with anything but numbers is a note, and so is a
 * lone number: the count of cases before the first, or a noted answer after any. All other numbers
 * must belong to a case. O(length of the text).
 */
import { counted, quote } from "../grid/words.ts";
import { type Case, opensCase, readCase } from "./case.ts";
import { type Format, headerNames, type Puzzle, unreadable } from "./format.ts";
import {
  countLoneDigits,
  firstLine,
  isMostlyDigits,
  isNote,
  type Line,
  nextLine,
  scanCells,
  splitWord,
} from "./lines.ts";

/** A note with this many single digits is taken for a damaged row or case, and refused. */
const ROW_LIKE_DIGITS = 4;

/** Yields each case once it is known to be whole, and throws at the first that is not. */
export function* readSheet<P extends Puzzle>(format: Format<P>, text: string): Generator<P> {
  const top = firstLine(text);
  const { noted: count, header: first } = passNotes(format, top);
  if (!first) {
    // With no case at all, a lone number was a header, and reading from it says what is missing.
    if (count) readCase(format, count);
    const found = top ? `has ${quote(splitWord(top).word)} and no case follows` : "is empty";
    throw unreadable(top?.number ?? 1, `${found}, expected ${headerNames(format)} and then the rows`);
  }
  let cases = 0;
  for (let header: Line | undefined = first; header; cases++) {
    const read: Case<P> = readCase(format, header);
    const following = nextLine(read.lastRow);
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

/** The line where the next case must begin, and the last lone number passed on the way. */
function passNotes(format: Format, from: Line | undefined): { header?: Line; noted?: Line } {
  let noted: Line | undefined;
  let mayNote = true;
  for (let line = from; line; line = nextLine(line)) {
    if (isNote(line) && countLoneDigits(line) < ROW_LIKE_DIGITS) mayNote = true;
    else if ((mayNote || line.isMarked) && standsAlone(format, line)) {
      noted = line;
      mayNote = line.isMarked;
    } else return { header: line, noted };
  }
  return { noted };
}

/** Whether a line is a single number that does not begin the next case. */
function standsAlone(format: Format, line: Line): boolean {
  if (!isLoneNumber(line)) return false;
  const next = nextLine(line);
  if (next && isLoneNumber(next) && opensCase(format, next)) return true;
  if (opensCase(format, line)) return false;
  if (!next || !isNote(next)) return !next || isLoneNumber(next) || opensCase(format, next);
  // Digits on both of the next lines make this a header, and the note a damaged row.
  const third = nextLine(next);
  return !(isMostlyDigits(next) && third && isMostlyDigits(third) &&
    !(isLoneNumber(third) && opensCase(format, third)));
}

/** With a leading zero it would be a row of digits. */
function isLoneNumber(line: Line): boolean {
  const { word, rest } = splitWord(line);
  return !rest && /^-?(0|[1-9]\d*)$/.test(word);
}

/** Throws if the line after a case casts doubt on where that case ends. */
function refuseExtraRow(format: Format, { puzzle, lastRow, hasRows }: Case<Puzzle>, line: Line): void {
  const { width, height } = puzzle.grid;
  const isSpaced = (each: Line): boolean => splitWord(each).rest !== undefined;
  const fitsAsRow = isNote(line)
    ? width > 2 && countLoneDigits(line) === width - 1
    : isSpaced(line) === isSpaced(lastRow) && scanCells(line, width, format.alphabet.mask) === width;
  // A row may happen to read as a whole case, but a lone number that opens one is its header.
  if (hasRows && fitsAsRow && (isSpaced(line) || !opensCase(format, line))) {
    throw unreadable(line.number, `has an extra row, expected only ${counted(height, "row")}`);
  }
  if (!isSpaced(line) || isNote(line) || opensCase(format, line)) return;
  // After a case on one line, it is most likely another, and reading it says what is wrong.
  if (!hasRows) readCase(format, line);
  throw unreadable(line.number, "has several numbers after the last row, expected a new case or one answer");
}
