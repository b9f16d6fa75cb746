/**
 * Reads and writes a function's arguments as its site shows them: the grid as `[[2,1],[0,1]]`, and then any numbers.
 * O(length of the text).
 */
import { MAX_CELLS } from "../grid/check.ts";
import type { Grid } from "../grid/grid.ts";
import { counted } from "../grid/words.ts";
import { cellValues, endsEarly, excess, mismatch, unreadable } from "./complaints.ts";
import { faultOf, headerTest } from "./faults.ts";
import { argumentFields, type Format, type Puzzle } from "./format.ts";
import { lineNumberAt } from "./lines.ts";
import { fromParts, headerOf } from "./parts.ts";
import { type Phrase, phrase } from "./phrase.ts";

/** What a site's examples have around the arguments. An explanation runs on to the next example. */
const BETWEEN_ARGUMENTS =
  /(?:[\s,;]+|Example *\d*:|Input:?|Output:?\s*-?\d+|Explanation:.*(?:\s+(?!\s|Example|Input|\[|\w+\s*=).+)*|[a-z]\w*\s*=)*/y;
const ROW = /\s*,?\s*\[([^\][]*)\]/y;
const AROUND_CELL = /^[\s"'“”‘’]+|[\s"'“”‘’]+$/g;

const A_GRID = phrase("a grid such as [[0,1],[1,0]]", "[[0,1],[1,0]] 같은 격자");
const A_ROW = phrase('a row such as [0,1], or the "]" of the grid', '[0,1] 같은 행이나 격자를 닫는 "]"');

export function writeCall(format: Format, puzzle: Puzzle): string {
  const { width, height, cells } = puzzle.grid;
  const symbols = format.tiles.map(({ text }) => format.call!.hasCharacters ? `"${text}"` : text);
  const rows = Array.from(
    { length: height },
    (_, row) => `[${Array.from(cells.subarray(row * width, (row + 1) * width), (value) => symbols[value])}]`,
  );
  const numbers = headerOf(format, puzzle).slice(format.header[0].length);
  return `${[`[${rows}]`, ...numbers].join("\n")}\n`;
}

/** At least one. */
export function* readCalls(format: Format, text: string): Generator<Puzzle> {
  const reader = new CallReader(format, text);
  do yield reader.readCall(); while (reader.skipToArgument());
}

class CallReader {
  readonly #faultIn: (header: readonly number[]) => Phrase | undefined;
  #at = 0;

  constructor(readonly format: Format, readonly text: string) {
    this.#faultIn = headerTest(format);
  }

  /** Whether there is one. */
  skipToArgument(): boolean {
    this.#take(BETWEEN_ARGUMENTS);
    return this.#at < this.text.length;
  }

  readCall(): Puzzle {
    const { format } = this;
    this.skipToArgument();
    const start = this.#at;
    const refusal = (found: Phrase): Error => unreadable(lineNumberAt(this.text, start), found, RangeError);
    const grid = this.#readGrid();
    const sides = format.header[0].map(({ means }) => means === "width" ? grid.width : grid.height);
    if (sides.length === 1 && grid.width !== grid.height) {
      const { width, height } = grid;
      const found = phrase(`${counted(height, "row")} of ${counted(width, "cell")}`, `${height}행 ${width}열`);
      throw refusal(mismatch(found, phrase("a square", "정사각형")));
    }
    const header = [...sides, ...argumentFields(format).map(({ name }) => this.#readNumber(name))];
    const tooMany = this.#faultIn(header);
    if (tooMany) throw refusal(tooMany);
    const puzzle = fromParts(format, header, grid.cells, []);
    const fault = faultOf(format, puzzle);
    if (fault) throw refusal(fault.found);
    return puzzle;
  }

  #readGrid(): Grid {
    const { tiles, mostCells = MAX_CELLS } = this.format;
    const symbols = tiles.map(({ text }) => text);
    if (!this.#take(/\[(?=\s*\[)/y)) throw this.#unexpected(A_GRID);
    const cells: number[] = [];
    let width = 0;
    let height = 0;
    for (let row; (row = this.#take(ROW)?.[1]) !== undefined;) {
      const written = row.split(",", mostCells + 1);
      if (written.at(-1)!.trim() === "" && written.length > 1) written.pop();
      const tooMany = excess(cells.length + written.length, mostCells, "cells so far", "여기까지의 칸");
      if (tooMany) throw this.#misreading(tooMany, RangeError);
      for (const cell of written) {
        const value = symbols.indexOf(cell.replace(AROUND_CELL, ""));
        if (value < 0) throw this.#misreading(mismatch(cell.trim(), cellValues(this.format)));
        cells.push(value);
      }
      height++;
      width ||= written.length;
      if (written.length !== width) {
        throw this.#misreading(phrase(
          `has ${counted(written.length, "cell")} in row ${height}, expected ${width} as in row 1`,
          `첫 행은 ${width}칸인데 ${height}번째 행은 ${written.length}칸입니다`,
        ));
      }
    }
    if (height === 0 || !this.#take(/\s*,?\s*\]/y)) throw this.#unexpected(A_ROW);
    return { width, height, cells: Uint8Array.from(cells) };
  }

  #readNumber(name: string): number {
    this.skipToArgument();
    const digits = this.#take(/\d{1,15}(?![\w.])/y);
    if (!digits) throw this.#unexpected(phrase(`${name}, a whole number`, `정수 ${name}`));
    return Number(digits[0]);
  }

  #take(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.#at;
    const match = sticky.exec(this.text);
    if (match) this.#at = sticky.lastIndex;
    return match;
  }

  #unexpected(wanted: Phrase): Error {
    const [, found] = this.#take(/\s*(.{0,30})/y)!;
    return this.#misreading(found ? mismatch(found, wanted) : endsEarly(wanted));
  }

  #misreading(found: Phrase, Fault = SyntaxError): Error {
    return unreadable(lineNumberAt(this.text, this.#at), found, Fault);
  }
}
