/** Reads the cells of a line, and says what is wrong with them. O(length of the line). */
import type { Alphabet } from "../grid/check.ts";
import { counted, quote } from "../grid/words.ts";
import { unreadable } from "./format.ts";
import { hasWords, type Line } from "./lines.ts";

/** For counting cells, whatever their values. */
export function anyDigit(alphabet: Alphabet): Alphabet {
  return { ...alphabet, mask: 0b11_1111_1111 };
}

/**
 * Copies a line's cells to `cells` from `offset` on, as many as fit, and counts them all. Each word is one digit or a
 * whole row of `width` digits. Returns -1 for any other word, and for a digit outside the alphabet.
 */
export function scanCells(written: string, width: number, alphabet: Alphabet, cells?: Uint8Array, offset = 0): number {
  const { mask, minusOne } = alphabet;
  // 9 is in no alphabet that has -1.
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
export function badCells(line: Line, width: number, alphabet: Alphabet, expected: string): Error {
  const { text, number } = line;
  const miscount = (count: number): Error => unreadable(number, `has ${counted(count, "cell")}, expected ${expected}`);
  const count = scanCells(text, width, alphabet);
  const isSpaced = text.includes(" ");
  if (count >= 0 && count < width && /^[,;\t]|[,;\t]{2}|[,;\t]$/.test(line.raw)) {
    return unreadable(number, `has an empty cell or too few, expected ${expected}; write 0 in each empty cell`);
  }
  if (count >= 0) return miscount(count);
  if (/^\d+$/.test(text) && text.length !== width && text.length < 2 * width) return miscount(text.length);
  let stray = "";
  for ([stray] of text.matchAll(/[^ ]+/g)) {
    if ((isSpaced && /^\d\d/.test(stray)) || scanCells(stray, width, alphabet) < 0) break;
  }
  if (!/\d/.test(text)) return unreadable(number, `has ${quote(stray)} and no cells, expected ${expected}`);
  return unreadable(
    number,
    `has ${quote(stray)}, expected ${alphabet.wording}`,
    hasWords(line) ? SyntaxError : RangeError,
  );
}
