/** Reads the cells of a line, and says what is wrong with them. O(length of the line). */
import { quote } from "../grid/words.ts";
import { advised, cellCount, cellValues, mismatch, unreadable } from "./complaints.ts";
import type { Format, Puzzle } from "./format.ts";
import { hasWords, type Line } from "./lines.ts";
import { type Phrase, phrase } from "./phrase.ts";

export interface Digits {
  /** Bit v is set when the digit v is allowed. */
  readonly mask: number;
  /** The digit that stands for -1, which is then no value of its own. */
  readonly minusOne: number | undefined;
}

export interface SheetFormat<P extends Puzzle = Puzzle> extends Format<P> {
  readonly digits: Digits;
}

export function toSheetFormat<P extends Puzzle>(format: Format<P>): SheetFormat<P> {
  const { symbols } = format;
  const mask = symbols.reduce((bits, symbol, value) => symbol ? bits | (1 << value) : bits, 0);
  return { ...format, digits: { mask, minusOne: symbols.includes("-1") ? symbols.indexOf("-1") : undefined } };
}

/** For counting cells, whatever their values. */
export function anyDigit(digits: Digits): Digits {
  return { ...digits, mask: 0b11_1111_1111 };
}

/**
 * Copies a line's cells to `cells` from `offset` on, as many as fit, and counts them all. Each word is one digit or a
 * whole row of `width` digits. Returns -1 for any other word, and for a digit that is not allowed.
 */
export function scanCells(written: string, width: number, allowed: Digits, cells?: Uint8Array, offset = 0): number {
  const { mask, minusOne } = allowed;
  // No problem has both 9 and -1.
  const text = minusOne ? written.replaceAll(`${minusOne}`, "9").replaceAll("-1", `${minusOne}`) : written;
  const room = cells ? cells.length - offset : 0;
  let at = 0;
  let count = 0;
  let wordLength = 0;
  let digits = 0;
  // A digit and a space, as the judge writes them, are read in pairs for as long as they last.
  for (const pairs = Math.min(room, text.length >> 1); count < pairs; at += 2) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9 || text.charCodeAt(at + 1) !== 32) break;
    cells![offset + count++] = digit;
    digits |= 1 << digit;
  }
  for (; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) {
      if (count < room) cells![offset + count] = digit;
      count++;
      wordLength++;
      digits |= 1 << digit;
    } else if (text[at] !== " " || isMisshapen(wordLength, count, width)) return -1;
    else wordLength = 0;
  }
  return (digits & ~mask) !== 0 || isMisshapen(wordLength, count, width) ? -1 : count;
}

function isMisshapen(wordLength: number, count: number, width: number): boolean {
  return wordLength > 1 && (wordLength !== width || count % width !== 0);
}

/** The error for a line that should have held cells. `expected` says how many. */
export function badCells({ digits, symbols }: SheetFormat, line: Line, width: number, expected: Phrase): Error {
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
  return unreadable(number, mismatch(stray, cellValues(symbols)), hasWords(line) ? SyntaxError : RangeError);
}
