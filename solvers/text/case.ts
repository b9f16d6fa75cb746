/**
 * Reads one case: the numbers of its header, and then its cells, either a row to a line or all on one
 * line. O(length of the case).
 */
import { sidesFault } from "../grid/check.ts";
import { counted, quote } from "../grid/words.ts";
import { ANY_DIGIT, badCells, scanCells } from "./cells.ts";
import { type Format, headerNames, type Puzzle, unreadable } from "./format.ts";
import { type Line, nextLine, splitWord } from "./lines.ts";

export interface Case<P extends Puzzle> {
  readonly puzzle: P;
  readonly lastRow: Line;
  /** Whether each row had a line of its own. */
  readonly hasRows: boolean;
}

interface Header {
  readonly words: readonly { word: string; line: Line }[];
  readonly isWhole: boolean;
  readonly lastLine: Line;
  /** What follows the header on its last line. */
  readonly rest: Line | undefined;
}

/** Whether a header stands here, followed by a line with as many cells as it announces. */
export function opensCase(format: Format, line: Line): boolean {
  const { words, isWhole, lastLine, rest } = splitHeader(format, line);
  const row = rest ?? lineAfter(lastLine);
  // A header that begins on one line and ends inside another is more likely a note and a case.
  if (!isWhole || (rest && lastLine.number !== line.number)) return false;
  if (!row || !words.every(({ word }) => /^(0|[1-9]\d*)$/.test(word))) return false;
  const { width, height } = format.sides(words.map(({ word }) => Number(word)));
  const count = scanCells(row.text, width, ANY_DIGIT);
  return height > 0 && (count === width * height || (!rest && count === width));
}

export function readCase<P extends Puzzle>(format: Format<P>, line: Line): Case<P> {
  const header = splitHeader(format, line);
  const values = readHeader(format, header);
  const { width, height } = format.sides(values);
  const tooLarge = sidesFault(width, height);
  if (tooLarge) throw unreadable(header.lastLine.number, `has ${tooLarge}`, RangeError);

  const { alphabet } = format;
  const cells = new Uint8Array(width * height);
  const grid = { width, height, cells };
  let firstRow: Line | undefined;
  let lastRow = header.lastLine;
  for (let row = 0; row < height; row++) {
    const next = (row === 0 && header.rest) || lineAfter(lastRow);
    if (!next) {
      throw unreadable(
        lastRow.number,
        `ends the ${lastRow.isMarked ? "comment" : "input"} after ${counted(row, "row")}, expected ${height}`,
      );
    }
    firstRow ??= next;
    lastRow = next;
    const count = scanCells(next.text, width, alphabet.mask, cells, row * width);
    if (row === 0 && count === cells.length) break;
    if (next === header.rest) {
      throw badCells(next, width, alphabet, `${cells.length} after the header ${quote(values.join(" "))}`);
    }
    if (count === width) continue;
    if (row === 0 && fitsSwapped(next, width, height)) {
      const advice = `the rows fit only if W and H are swapped: write the width first, as "${height} ${width}"`;
      throw unreadable(next.number, `has ${counted(height, "cell")}, expected ${width}; ${advice}`);
    }
    throw badCells(next, width, alphabet, `${width} in row ${row + 1} of ${height}`);
  }

  const fault = format.fault(grid);
  if (fault) {
    let at = firstRow!;
    for (let cell = width; cell <= fault.cell && at.number < lastRow.number; cell += width) at = lineAfter(at)!;
    throw unreadable(at.number, fault.found, RangeError);
  }
  const hasRows = !header.rest && (height === 1 || firstRow !== lastRow);
  return { puzzle: format.toPuzzle(values, grid), lastRow, hasRows };
}

/** The next line of a case. A case stands wholly behind markers or not at all, so to the one the other is no part of it. */
function lineAfter(line: Line): Line | undefined {
  let next = nextLine(line);
  while (next && (next.text === "" || (!line.isMarked && isComment(next)))) next = nextLine(next);
  return line.isMarked && !next?.isMarked ? undefined : next;
}

/** A spreadsheet's `#N/A,0,0` is a damaged row. */
function isComment(line: Line): boolean {
  return line.isMarked && !/^"?#[A-Z]\S*[,;\t]/.test(line.raw);
}

function splitHeader(format: Format, first: Line): Header {
  const words: Header["words"][number][] = [];
  const fields = format.header.flat();
  const wanted = fields.length;
  let lastLine = first;
  let rest: Line | undefined = first;
  while (words.length < wanted) {
    // Only a word that stands alone leads on to the next line.
    const isAlone: boolean = words.length < 2 || words.at(-2)!.line.number < lastLine.number;
    const line: Line | undefined = rest ?? (isAlone ? lineAfter(lastLine) : undefined);
    if (!line) break;
    const split = splitWord(withoutName(line, fields[words.length].name));
    words.push({ word: split.word, line });
    lastLine = line;
    rest = split.rest;
  }
  return { words, isWhole: words.length === wanted, lastLine, rest };
}

/** A value may follow its own name, as in `N = 4`. */
function withoutName(line: Line, name: string): Line {
  const label = /^(\p{L}+) ?[=:] ?(?=\S)/u.exec(line.text);
  return label?.[1].toUpperCase() === name.toUpperCase() ? { ...line, text: line.text.slice(label[0].length) } : line;
}

function readHeader(format: Format, { words, isWhole, lastLine }: Header): number[] {
  const fields = format.header.flat();
  if (!isWhole) {
    const found = quote(words.map(({ word }) => word).join(" "));
    throw unreadable(lastLine.number, `ends the header at ${found}, expected ${headerNames(format)}`);
  }
  return fields.map(({ name, least }, index) => {
    const { word, line } = words[index];
    if (/^\d+$/.test(word) && Number(word) >= least) return Math.min(Number(word), Number.MAX_SAFE_INTEGER);
    const found = `has ${name} = ${quote(word)}, expected a whole number from ${least} up`;
    throw unreadable(line.number, found, Number.isNaN(Number(word)) ? SyntaxError : RangeError);
  });
}

function fitsSwapped(first: Line, width: number, height: number): boolean {
  let rows = 0;
  for (let line: Line | undefined = first; line && scanCells(line.text, height, ANY_DIGIT) === height; rows++) {
    line = lineAfter(line);
  }
  // In a single column, the next case's first number looks like one more row.
  return rows === width || (height === 1 && rows > width);
}
