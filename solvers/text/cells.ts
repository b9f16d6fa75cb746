/** Reads the cells of a line, and says what is wrong with them. O(length of the line). */
import { quote } from "../grid/words.ts";
import { advised, cellCount, cellValues, mismatch, unreadable } from "./complaints.ts";
import type { Format } from "./format.ts";
import { hasWords, type Line } from "./lines.ts";
import { type Phrase, phrase } from "./phrase.ts";

/** The character after "9", which stands for -1 while a line is scanned. */
const MINUS_ONE = ":";

export interface SheetFormat extends Format {
  /** For each digit and then for -1, the value of that cell, or -1 if there is no such cell. */
  readonly digits: Int8Array;
}

export function toSheetFormat(format: Format): SheetFormat {
  const valueOf = (written: string): number => format.tiles.findIndex(({ text }) => text === written);
  return { ...format, digits: Int8Array.from([..."0123456789", "-1"], valueOf) };
}

/** For counting cells, whatever their values. */
export function anyDigit(digits: Int8Array): Int8Array {
  return digits.slice().fill(0, 0, 10);
}

/**
 * Copies a line's cells to `cells` from `offset` on, as many as fit, and counts them all. Each word is one digit or a
 * whole row of `width` digits. Returns -1 for any other word, and for a digit that is not allowed.
 */
export function scanCells(written: string, width: number, digits: Int8Array, cells?: Uint8Array, offset = 0): number {
  if (written.includes(MINUS_ONE)) return -1;
  const text = written.replaceAll("-1", MINUS_ONE);
  const room = cells ? cells.length - offset : 0;
  let count = 0;
  let wordLength = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 10 && digits[digit] >= 0) {
      if (count < room) cells![offset + count] = digits[digit];
      count++;
      wordLength++;
    } else if (text[at] !== " " || isMisshapen(wordLength, count, width)) return -1;
    else wordLength = 0;
  }
  return isMisshapen(wordLength, count, width) ? -1 : count;
}

function isMisshapen(wordLength: number, count: number, width: number): boolean {
  return wordLength > 1 && (wordLength !== width || count % width !== 0);
}

/** The error for a line that should have held cells. `expected` says how many. */
export function badCells(format: SheetFormat, line: Line, width: number, expected: Phrase): Error {
  const { digits } = format;
  const { text, number } = line;
  const miscount = (count: number): Error => unreadable(number, mismatch(cellCount(count), expected));
  const count = scanCells(text, width, digits);
  const isSpaced = text.includes(" ");
  if (count >= 0 && count < width && /^[,;\t]|[,;\t]{2}|[,;\t]$/.test(line.raw)) {
    const found = mismatch(phrase("an empty cell or too few", "비었거나 모자란 칸"), expected);
    return unreadable(number, advised(found, phrase("write 0 in each empty cell", "빈 칸에는 0을 쓰세요")));
  }
  if (count >= 0) return miscount(count);
  if (/^\d+$/.test(text) && text.length !== width && text.length < 2 * width) return miscount(text.length);
  let stray = "";
  for ([stray] of text.matchAll(/[^ ]+/g)) {
    if ((isSpaced && /^\d\d/.test(stray)) || scanCells(stray, width, digits) < 0) break;
  }
  const noCells = phrase(`${quote(stray)} and no cells`, quote(stray));
  if (!/\d/.test(text)) return unreadable(number, mismatch(noCells, expected));
  return unreadable(number, mismatch(stray, cellValues(format)), hasWords(line) ? SyntaxError : RangeError);
}
