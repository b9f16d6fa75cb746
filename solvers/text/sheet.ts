/**
 * Finds the cases in a text. Between cases, a line with words is a note, and so is a lone number: the count of cases
 * before the first, or a noted answer after any. But whatever could be a case is read as one, which either works or
 * says what is wrong with it. O(length of the text).
 */
import { counted, quote } from "../grid/words.ts";
import { type Case, opensCase, readCase } from "./case.ts";
import { scanCells } from "./cells.ts";
import { headerNames, type Puzzle, type SheetFormat, unreadable } from "./format.ts";
import { firstLine, hasWords, isMostlyDigits, type Line, lineAfter, loneDigits, nextLine, splitWord } from "./lines.ts";

/** A line with this many lone digits could be a case or a row, whatever else is on it. */
const ROW_LIKE_DIGITS = 4;

/** So many numbers in the notes between two cases, beside those of labels and answers, could be a case. */
const CASE_LIKE_NUMBERS = 3;

/** Hears of notes that may hold a case, by their lines. */
export type OnDoubt = (lines: readonly number[]) => void;

/** Yields each case once it is known to be whole, and throws at the first that is not. */
export function* readSheet<P extends Puzzle>(format: SheetFormat<P>, text: string, onDoubt?: OnDoubt): Generator<P> {
  const top = firstLine(text);
  const { noted: count, header: first } = passNotes(format, top);
  if (first && onDoubt) doubtNotes(top, first, onDoubt);
  if (!first) {
    // With no case at all, a lone number was a header, and reading from it says what is missing.
    if (count) readCase(format, count);
    const found = top ? `has ${quote(splitWord(top).word || top.raw)} and no case follows` : "is empty";
    throw unreadable(top?.number ?? 1, `${found}, expected ${headerNames(format)} and then the rows`);
  }
  let header: Line | undefined = first;
  for (let cases = 1; header; cases++) {
    const read: Case<P> = readCase(format, header);
    const following = nextLine(read.lastRow);
    if (following) refuseExtraRow(format, read, following);
    ({ header } = passNotes(format, following));
    if (!header && count && isBare(count) && Number(count.text) !== cases) {
      throw unreadable(
        count.number,
        `has ${quote(count.text)}, expected a header or the number of cases, which is ${cases}`,
      );
    }
    yield read.puzzle;
    if (onDoubt) doubtNotes(following, header, onDoubt);
  }
}

/** No guess at what is a note is always right, so none that could have been wrong is made in silence. */
function doubtNotes(first: Line | undefined, header: Line | undefined, onDoubt: OnDoubt): void {
  const lines: number[] = [];
  let numbers = 0;
  for (let line = first; line && line.number !== header?.number; line = nextLine(line)) {
    const runs = line.raw.slice(0, 1000).match(/\p{Nd}+/gu) ?? [];
    const isLabelOrAnswer = runs.length === 1 && (/\p{L}/u.test(line.raw) || isLoneNumber(line));
    if (runs.length === 0 || isLabelOrAnswer) continue;
    numbers += runs.length;
    lines.push(line.number);
  }
  if (numbers >= CASE_LIKE_NUMBERS) onDoubt(lines);
}

export function readOnlyCase<P extends Puzzle>(format: SheetFormat<P>, text: string): P {
  if (typeof text !== "string") {
    throw new TypeError(`Cannot read grid: the text is of type ${typeof text}, expected a string`);
  }
  const [puzzle, ...others] = readSheet(format, text);
  if (others.length > 0) throw new SyntaxError(`Cannot read grid: the text has ${others.length + 1} cases, expected 1`);
  return puzzle;
}

/** The line where the next case must begin, and the last lone number passed on the way. */
function passNotes(format: SheetFormat, from: Line | undefined): { header?: Line; noted?: Line } {
  let noted: Line | undefined;
  let note: Line | undefined;
  let mayNote = true;
  for (let line = from; line; line = nextLine(line)) {
    if (isNote(line) || isShortComment(line)) {
      const header = caseInNote(format, line);
      if (header) return { header, noted };
      note = line;
      mayNote = true;
    } else if ((mayNote || !isBare(line)) && standsAlone(format, line)) {
      noted = line;
      note = undefined;
      mayNote = !isBare(line);
    } else {
      // Rows that lack a header are blamed on the note that seems to hold it.
      const held = note && !opensCase(format, line) && closingNumbers(note);
      return { header: held && opensCase(format, held) ? note : line, noted };
    }
  }
  return { noted };
}

/** Where to begin reading, if a note could be a case: after its label, or else at its start, where it is refused. */
function caseInNote(format: SheetFormat, note: Line): Line | undefined {
  const isWholeCase = (text: string): boolean => opensCase(format, { ...note, text, next: Infinity });
  const runs = note.text.slice(0, 1000).match(/\d+( -?\d+)+/g) ?? [];
  if (opensCase(format, note)) return note;
  if (namesCells(note)) return undefined;
  if (runs.some(isWholeCase) || isRowLike(format, note)) {
    const numbers = closingNumbers(note);
    return runs.length === 1 && isLabelled(note) && numbers?.text.startsWith(runs[0]) ? numbers : note;
  }
  return /\p{Nd}/u.test(note.text) && headsDamagedRows(format, note) ? note : undefined;
}

/** What follows a line's last word, if that is numbers. */
function closingNumbers(line: Line): Line | undefined {
  let start = line.text.length;
  while (start > 0 && " -0123456789".includes(line.text[start - 1])) start--;
  const text = line.text.slice(start).replace(/^[ -]+/, "");
  return text === "" ? undefined : { ...line, text };
}

function isRowLike({ header: [[{ least }]], alphabet, isUnspaced }: SheetFormat, line: Line): boolean {
  // Unspaced rows are told from other numbers by a leading zero, or by the problem.
  const rows = line.text.slice(0, 5000).split(" ").filter((word) =>
    word.length > 1 && !word.startsWith("-") && scanCells(word, word.length, alphabet) > 0
  );
  if (rows.length > 1 && (isUnspaced || rows.some((row) => row.startsWith("0")))) return true;
  const digits = loneDigits(line);
  if (digits.length !== ROW_LIKE_DIGITS || !isLabelled(line)) return digits.length >= ROW_LIKE_DIGITS;
  // So few may be a list of answers, unless they begin and end as a case does.
  const [first, last] = [digits[0], digits.at(-1)].map(Number);
  return !(first < least || (last >= 0 && scanCells(`${last}`, 1, alphabet) < 0));
}

function isLabelled({ text }: Line): boolean {
  return /^\p{L}{2}/u.test(text);
}

/** Whether a line is a single number that does not begin the next case. */
function standsAlone(format: SheetFormat, line: Line): boolean {
  if (!isLoneNumber(line)) return false;
  const next = nextLine(line);
  // In a spreadsheet, a case begins in the column of the number above it. Anything further right is a row with gaps.
  if (next && /[,;\t]$/.test(line.raw) && emptyCellsBefore(next) > emptyCellsBefore(line)) return false;
  if (next && isLoneNumber(next) && opensCase(format, next)) return true;
  if (opensCase(format, line)) return false;
  if (next && isNote(next)) return !headsDamagedRows(format, line);
  return !next || isLoneNumber(next) || opensCase(format, next);
}

/** Whether the next two lines look like rows, though one of them is a note. */
function headsDamagedRows(format: SheetFormat, line: Line): boolean {
  const first = nextLine(line);
  const second = first && isMostlyDigits(first) ? nextLine(first) : undefined;
  if (!first || !second || (isNote(first) && opensCase(format, first))) return false;
  if (isLoneNumber(second) && opensCase(format, second)) return false;
  if (isNote(first)) return isMostlyDigits(second) || /^\P{L}*\p{Nd}/u.test(second.text);
  return isNote(second) && /^\d\d+/.exec(second.text)?.[0].length === first.text.length;
}

function isNote(line: Line): boolean {
  return hasWords(line) || namesCells(line);
}

/** Two numbers behind a marker, as a date is. With no marked line after them, they head nothing. */
function isShortComment(line: Line): boolean {
  return line.isMarked && /^\d+ +\d+$/.test(line.text) && !lineAfter(line);
}

/** Whether its only numbers are cells, written as (row,col). */
function namesCells({ raw }: Line): boolean {
  return raw.includes("(") && !/\d/.test(raw.replace(/\(\d+, ?\d+\)/g, ""));
}

/** With a leading zero it would be a row of digits. */
function isLoneNumber({ text }: Line): boolean {
  return /^-?(0|[1-9]\d*)$/.test(text);
}

/** A number behind a marker or beside a bracket may be a heading's. */
function isBare({ isMarked, raw }: Line): boolean {
  return !isMarked && !/[()[\]]/.test(raw);
}

function emptyCellsBefore({ raw }: Line): number {
  return raw.search(/[^,;\t]/);
}

/** Throws if the line after a case casts doubt on where that case ends. */
function refuseExtraRow(format: SheetFormat, { puzzle, lastRow, hasRows }: Case<Puzzle>, line: Line): void {
  const { width, height } = puzzle.grid;
  const isSpaced = line.text.includes(" ");
  const fitsAsRow = isNote(line)
    ? width > 2 && !isLabelled(line) && !opensCase(format, line) && loneDigits(line).length === width - 1
    : isSpaced === lastRow.text.includes(" ") && scanCells(line.text, width, format.alphabet) === width;
  // A row may happen to read as a whole case, but a lone number that opens one is its header.
  if (hasRows && fitsAsRow && (isSpaced || !opensCase(format, line))) {
    throw unreadable(line.number, `has an extra row, expected only ${counted(height, "row")}`);
  }
  if (!isSpaced || isNote(line) || isShortComment(line) || opensCase(format, line)) return;
  // After a case on one line, it is most likely another, and reading it says what is wrong.
  if (!hasRows && !format.records) readCase(format, line);
  throw unreadable(
    line.number,
    `has several numbers after the last ${
      format.records ? "line of a case" : "row"
    }, expected a new case or one answer`,
  );
}
