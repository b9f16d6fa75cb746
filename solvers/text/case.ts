/**
 * Reads one case: the numbers of its header, and then its cells, either a row to a line or all on one
 * line. O(length of the case).
 */
import { quote } from "../grid/words.ts";
import { anyDigit, badCells, scanCells, type SheetFormat } from "./cells.ts";
import {
  cellCount,
  cellsInRow,
  endsEarly,
  mismatch,
  nthRecord,
  nthRow,
  unreadable,
  withSwapAdvice,
} from "./complaints.ts";
import { faultOf, headerTest, recordFault } from "./faults.ts";
import { countRecords, type Format, type Puzzle, recordLength, shapeIn } from "./format.ts";
import { readHeader, splitHeader } from "./header.ts";
import { type Line, lineAfter, withoutComment } from "./lines.ts";
import { fromParts } from "./parts.ts";
import { type Phrase, phrase } from "./phrase.ts";

export interface Case {
  readonly puzzle: Puzzle;
  readonly lastRow: Line;
  /** Whether it ends in rows that each had a line of their own. */
  readonly hasRows: boolean;
}

/** Whether a header stands here, followed by a line with as many cells as it announces. */
export function opensCase(format: SheetFormat, line: Line): boolean {
  const { words, isWhole, lastLine, rest } = splitHeader(format, line);
  const row = rest ?? lineAfter(lastLine);
  // A header that begins on one line and ends inside another is more likely a note and a case.
  if (!isWhole || (rest && lastLine.number !== line.number)) return false;
  if (!row || !words.every(({ word }) => /^(0|[1-9]\d*)$/.test(word))) return false;
  const { width, height } = shapeIn(format, words.map(({ word }) => Number(word)));
  const count = scanCells(row.text, width, anyDigit(format.digits));
  return height > 0 && (count === width * height || (!rest && count === width));
}

export function readCase(format: SheetFormat, line: Line): Case {
  const header = splitHeader(format, line);
  const values = readHeader(format, header);
  const { width, height } = shapeIn(format, values);
  const tooLarge = headerTest(format)(values);
  if (tooLarge) throw unreadable(header.lastLine.number, tooLarge, RangeError);

  const cells = new Uint8Array(width * height);
  let firstRow: Line | undefined;
  let lastRow = header.lastLine;
  for (let row = 0; row < height; row++) {
    const next = (row === 0 && header.rest) || lineAfter(lastRow);
    if (!next) throw endsAfter(lastRow, nthRow(row, height));
    firstRow ??= next;
    lastRow = next;
    const count = scanCells(next.text, width, format.digits, cells, row * width);
    const rows = row === 0 && height > 1 ? rowsWithin(next) : [];
    if (rows.length > 1 && rows.some((length) => length !== width)) {
      const isSwapped = rows.length === width && rows.every((length) => length === height);
      const odd = rows.findIndex((length) => length !== width);
      const found = mismatch(cellCount(rows[odd]), cellsInRow(width, odd, height));
      throw unreadable(next.number, isSwapped ? withSwapAdvice(found, format, width, height) : found);
    }
    if (row === 0 && count === cells.length) break;
    if (next === header.rest) {
      const numbers = quote(values.join(" "));
      const wanted = phrase(`${cells.length} after the header ${numbers}`, `${numbers} 뒤에 ${cells.length}칸`);
      throw badCells(format, next, width, wanted);
    }
    if (count === width) continue;
    if (row === 0 && fitsSwapped(format, next, width, height)) {
      const found = mismatch(cellCount(height), phrase(`${width}`, `${width}칸`));
      throw unreadable(next.number, withSwapAdvice(found, format, width, height));
    }
    throw badCells(format, next, width, cellsInRow(width, row, height));
  }

  const records = readRecords(format, values, lastRow);
  const puzzle = fromParts(format, values, cells, records.numbers);
  const fault = faultOf(format, puzzle);
  if (fault) {
    let at = records.lines[fault.record ?? -1] ?? firstRow!;
    for (let cell = width; cell <= (fault.cell ?? 0) && at.number < lastRow.number; cell += width) at = lineAfter(at)!;
    throw unreadable(at.number, fault.found, RangeError);
  }
  const hasRows = !format.records && !header.rest && (height === 1 || firstRow !== lastRow);
  return { puzzle, lastRow: records.lines.at(-1) ?? lastRow, hasRows };
}

function readRecords(format: Format, header: number[], lastRow: Line): { numbers: number[][]; lines: Line[] } {
  const count = countRecords(format, header);
  const shape = shapeIn(format, header);
  const lines: Line[] = [];
  const numbers = Array.from({ length: count }, (_, at) => {
    const length = recordLength(format.records!, at);
    const last = lines.at(-1) ?? lastRow;
    const line = lineAfter(last);
    if (!line) throw endsAfter(last, nthRecord(length, at, count));
    lines.push(line);
    const words = line.text.split(/ +/);
    if (words.length !== length || !words.every((word) => /^\d+$/.test(word))) {
      throw unreadable(line.number, mismatch(line.text, nthRecord(length, at, count)));
    }
    const record = words.map(Number);
    const fault = recordFault(format.records!, shape, record);
    if (fault) throw unreadable(line.number, fault, RangeError);
    return record;
  });
  return { numbers, lines };
}

function endsAfter({ number, isMarked }: Line, wanted: Phrase): Error {
  return unreadable(number, endsEarly(wanted, isMarked ? phrase("comment", "주석") : undefined));
}

/** The length of each row, where one line holds several in brackets. */
function rowsWithin({ raw }: Line): number[] {
  const rows = withoutComment(raw).match(/[[({][^[\](){}]*[\])}]/g) ?? [];
  return rows.map((row) => row.match(/\d/g)?.length ?? 0).filter((length) => length > 0);
}

function fitsSwapped(format: SheetFormat, first: Line, width: number, height: number): boolean {
  if (width === height) return false;
  let rows = 0;
  const isRow = (line: Line): boolean => scanCells(line.text, height, anyDigit(format.digits)) === height;
  for (let line: Line | undefined = first; line && isRow(line); line = lineAfter(line)) rows++;
  // In a single column, the next case's first number looks like one more row.
  return rows === width || (height === 1 && rows > width);
}
