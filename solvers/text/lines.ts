/** Lines, words and cells as offsets into a text, so that reading a cell allocates nothing. */

/** A line that is not blank, less a leading `#` or `//` and less a trailing comment. */
export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
  readonly start: number;
  readonly end: number;
  /** Whether it stood behind `#` or `//`. */
  readonly isMarked: boolean;
}

const MARKER = /#+|\/\/+/y;
const CONTENT_END = /[\r\n#]|\/(?=\/)/g;
const LINE_BREAK = /\r\n?|\n/g;
const WIDE_SEPARATOR = /[\s\u200b]/;
const NUMBER = /^[-+]?\d+(\.\d+)?$/;

export function firstLine(text: string): Line | undefined {
  return lineFrom(text, 0, 1);
}

export function nextLine({ text, number, end }: Line): Line | undefined {
  return lineFrom(text, after(LINE_BREAK, text, end), number + 1);
}

function lineFrom(text: string, at: number, number: number): Line | undefined {
  for (; at <= text.length; number++) {
    let start = skipSeparators(text, at);
    const markerEnd = after(MARKER, text, start);
    const isMarked = markerEnd <= text.length;
    if (isMarked) start = skipSeparators(text, markerEnd);
    const end = after(CONTENT_END, text, start) - 1;
    if (end > start) return { text, number, start, end, isMarked };
    at = after(LINE_BREAK, text, end);
  }
}

/** Where the next match ends, or one past the text's end if there is none. */
function after(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex : text.length + 1;
}

/** A space of any kind, a tab, a comma, a semicolon, a double quote or a byte order mark. */
function isSeparator(code: number): boolean {
  return code === 32 || code === 9 || code === 44 || code === 59 || code === 34 || code === 160 ||
    (code > 255 && WIDE_SEPARATOR.test(String.fromCharCode(code)));
}

function skipSeparators(text: string, at: number): number {
  while (at < text.length && isSeparator(text.charCodeAt(at))) at++;
  return at;
}

function skipWord({ text, end }: Line, at: number): number {
  while (at < end && !isSeparator(text.charCodeAt(at))) at++;
  return at;
}

/** A line's first word, and the rest of the line if there is more. */
export function splitWord(line: Line): { word: string; rest: Line | undefined } {
  const end = skipWord(line, line.start);
  const start = skipSeparators(line.text, end);
  return { word: line.text.slice(line.start, end), rest: start < line.end ? { ...line, start } : undefined };
}

/** The first word that fails a test, which is given its offsets. */
export function findWord(line: Line, fails: (start: number, end: number) => boolean): string | undefined {
  for (let { start } = line; start < line.end;) {
    const end = skipWord(line, start);
    if (fails(start, end)) return line.text.slice(start, end);
    start = skipSeparators(line.text, end);
  }
}

/** Whether any word is not a number. */
export function isNote(line: Line): boolean {
  const { text } = line;
  const isDigit = (at: number): boolean => (text.charCodeAt(at) - 48) >>> 0 < 10;
  return findWord(line, (start, end) => end - start === 1 ? !isDigit(start) : !NUMBER.test(text.slice(start, end))) !==
    undefined;
}

/** How many of a line's first words are single digits, as a row's are. None, if it opens with a label. */
export function countLoneDigits(line: Line): number {
  const opening = openingOf(line);
  return /^\p{L}{2}/u.test(opening) ? 0 : opening.split(/[\s,;"]+/).filter((word) => /^\d$/.test(word)).length;
}

/** Whether a line has digits, and no fewer of them than letters. */
export function isMostlyDigits(line: Line): boolean {
  const count = (pattern: RegExp): number => openingOf(line).match(pattern)?.length ?? 0;
  return count(/\d/g) >= Math.max(1, count(/\p{L}/gu));
}

function openingOf({ text, start, end }: Line): string {
  return text.slice(start, Math.min(end, start + 100));
}

export function lineNumberAt(text: string, offset: number): number {
  let number = 1;
  for (let at = 0; (at = after(LINE_BREAK, text, at)) <= offset;) number++;
  return number;
}

/**
 * Copies a line's cells to `cells` from `offset` on, as many as fit, and counts them all. Each word
 * is one digit or a whole row of `width` digits. Returns -1 for any other word, and for a digit
 * whose bit is not set in `mask`.
 */
export function scanCells(line: Line, width: number, mask: number, cells?: Uint8Array, offset = 0): number {
  const { text, end } = line;
  const room = cells ? cells.length - offset : 0;
  let at = line.start;
  let count = 0;
  let wordLength = 0;
  let digits = 0;
  // The judge's own format, a digit and a space, is read in pairs for as long as it lasts.
  for (const pairs = Math.min(room, (end - at) >> 1); count < pairs; at += 2) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9 || text.charCodeAt(at + 1) !== 32) break;
    cells![offset + count++] = digit;
    digits |= 1 << digit;
  }
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    const digit = code - 48;
    if (digit >= 0 && digit <= 9) {
      if (count < room) cells![offset + count] = digit;
      count++;
      wordLength++;
      digits |= 1 << digit;
    } else if (!isSeparator(code) || isMisshapen(wordLength, count, width)) return -1;
    else wordLength = 0;
  }
  return (digits & ~mask) !== 0 || isMisshapen(wordLength, count, width) ? -1 : count;
}

function isMisshapen(wordLength: number, count: number, width: number): boolean {
  return wordLength > 1 && (wordLength !== width || count % width !== 0);
}
