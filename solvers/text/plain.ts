/**
 * Reads one input with each line where the judge has it. Only white space is free: line ends, blank lines, and the
 * spaces in a row. O(length of the text).
 */
import { counted, quote } from "../grid/words.ts";
import { Allowance, MAX_CASES } from "./allowance.ts";
import { type Field, type Format, joinCases, type Puzzle, sideFields, swapAdvice, unreadable } from "./format.ts";
import { lineNumberAt } from "./lines.ts";

const COUNT: Field = { name: "T", least: 1, judge: [1, MAX_CASES] };
const [SPACE, MINUS] = [32, 45];

export function readPlainly<P extends Puzzle>(format: Format<P>, text: string): P {
  const reader = new PlainReader(format, text);
  const count = format.repeats === "ended" ? Infinity : format.repeats ? reader.readCount() : 1;
  const cases: P[] = [];
  for (let read; cases.length < count && (read = reader.readCase(cases.length + 1));) cases.push(read);
  reader.readEnd();
  return joinCases(cases);
}

class PlainReader<P extends Puzzle> {
  /** Matches a line that is not blank, from its first word on. */
  readonly #lines = /\S[^\r\n]*/g;
  /** Where the last line read begins. */
  #offset = 0;
  readonly #allowance: Allowance;
  #blank = new Uint8Array();
  /** The value of each symbol, and again by its code for those of one character. */
  readonly #values = new Map<string, number>();
  readonly #valuesByCode = new Int16Array(128).fill(-1);

  constructor(readonly format: Format<P>, readonly text: string) {
    this.#allowance = new Allowance(format);
    for (const [value, symbol] of format.symbols.entries()) {
      if (symbol) this.#values.set(symbol, value);
      if (symbol?.length === 1) this.#valuesByCode[symbol.charCodeAt(0)] = value;
    }
  }

  readCount(): number {
    const [count] = this.#readFields([COUNT], "T, the number of cases");
    if (count > MAX_CASES) throw this.#refusal(`has T = ${count}, expected at most 100,000 cases`);
    return count;
  }

  /** Undefined at the header of zeros that ends the cases. */
  readCase(number: number): P | undefined {
    const { format } = this;
    const where = format.repeats ? ` for case ${number}` : "";
    const end = format.repeats === "ended" ? ", or zeros to end the input" : "";
    const header = format.header.flatMap((fields) =>
      this.#readFields(fields, fields.map(({ name }) => name).join(" ") + where + end)
    );
    if (end && header.every((value) => value === 0)) return undefined;
    const { width, height } = format.sides(header);
    const count = format.records?.count(header) ?? 0;
    const fault = this.#allowance.take(header) ?? format.headerFault?.(header);
    if (fault) throw this.#refusal(`has ${fault}`);

    const headerOffset = this.#offset;
    const grid = { width, height, cells: this.#newCells(width * height) };
    const rowOffsets = Int32Array.from({ length: format.symbols.length > 0 ? height : 0 }, (_, row) => {
      this.#readRow(header, grid.cells.subarray(row * width, (row + 1) * width), row, height);
      return this.#offset;
    });
    const recordOffsets: number[] = [];
    const records = Array.from({ length: count }, (_, at) => {
      const length = format.records!.lengthOf(at);
      const record = this.#readNumbers(length, () => `${length} whole numbers, on line ${at + 1} of ${count} such`);
      const fault = format.records!.fault(header, record);
      if (fault) throw this.#refusal(fault);
      recordOffsets.push(this.#offset);
      return record;
    });

    const puzzle = format.toPuzzle(header, grid, records);
    const broken = format.fault?.(puzzle);
    if (!broken) return puzzle;
    const { found, cell = -1, record = -1 } = broken;
    this.#offset = recordOffsets[record] ?? rowOffsets[Math.floor(cell / width)] ?? headerOffset;
    throw this.#refusal(found);
  }

  readEnd(): void {
    const line = this.#nextLine();
    if (line === undefined) return;
    throw this.#misreading(`has ${quote(line)}, expected the end of the input: a file holds one input and no notes`);
  }

  #newCells(count: number): Uint8Array {
    if (!this.format.isBlank) return new Uint8Array(count);
    if (this.#blank.length < count) this.#blank = new Uint8Array(2 * count);
    return this.#blank.subarray(0, count);
  }

  #readFields(fields: readonly Field[], wanted: string): number[] {
    const values = this.#readNumbers(fields.length, () => wanted);
    if (this.format.repeats === "ended" && values.every((value) => value === 0)) return values;
    for (const [at, { name, least }] of fields.entries()) {
      if (values[at] < least) throw this.#refusal(`has ${name} = ${values[at]}, expected ${least} or more`);
    }
    return values;
  }

  #readNumbers(count: number, wanted: () => string): number[] {
    const line = this.#demandLine(wanted);
    const numbers: number[] = [];
    for (let at = 0; at < line.length && numbers.length <= count; at++) {
      if (isSpace(line.charCodeAt(at))) continue;
      let number = 0;
      for (; at < line.length && !isSpace(line.charCodeAt(at)); at++) {
        const digit = line.charCodeAt(at) - 48;
        number = digit >= 0 && digit <= 9 ? 10 * number + digit : NaN;
      }
      numbers.push(number);
    }
    if (numbers.length === count && numbers.every(Number.isSafeInteger)) return numbers;
    throw this.#misreading(`has ${quote(line)}, expected ${wanted()}`);
  }

  #readRow(header: readonly number[], cells: Uint8Array, row: number, height: number): void {
    const width = cells.length;
    const line = this.#demandLine(() => `row ${row + 1} of ${height}`);
    const byCode = this.#valuesByCode;
    // In a line with no spaces, a cell is one character or a minus and one.
    const isSpaced = width === 1 || /\s/.test(line);
    let count = 0;
    for (let at = 0; at < line.length;) {
      const code = line.charCodeAt(at);
      let end = at + (code === MINUS ? 2 : 1);
      if (!isSpace(code)) {
        while (isSpaced && end < line.length && !isSpace(line.charCodeAt(end))) end++;
        const value = end === at + 1 ? byCode[code] : this.#values.get(line.slice(at, end));
        if (value === undefined || value < 0) {
          throw this.#misreading(`has ${quote(line.slice(at, end))}, expected ${wordingOf(this.format.symbols)}`);
        }
        cells[count++] = value;
        if (isSpaced) end++;
      }
      at = end;
    }
    if (count === width) return;
    const [across, down] = ["width", "height"].map((side) =>
      header[this.format.header.flat().findIndex(({ means }) => means === side)]
    );
    const isSwapped = row === 0 && sideFields(this.format).length > 0 && count === down;
    const advice = isSwapped ? `; ${swapAdvice(this.format, across, down)}` : "";
    throw this.#misreading(`has ${counted(count, "cell")}, expected ${width} in row ${row + 1} of ${height}${advice}`);
  }

  #nextLine(): string | undefined {
    const match = this.#lines.exec(this.text);
    this.#offset = match?.index ?? this.#offset;
    return match?.[0].trimEnd();
  }

  #demandLine(wanted: () => string): string {
    const line = this.#nextLine();
    if (line === undefined) throw this.#misreading(`ends the input, expected ${wanted()}`);
    return line;
  }

  #misreading(found: string): Error {
    return unreadable(lineNumberAt(this.text, this.#offset), found);
  }

  #refusal(found: string): Error {
    return unreadable(lineNumberAt(this.text, this.#offset), found, RangeError);
  }
}

function isSpace(code: number): boolean {
  return code <= SPACE ? code === SPACE || code === 9 : code > 127 && /\s/.test(String.fromCharCode(code));
}

/** As `0 or 1`, or `1 to 100`. */
export function wordingOf(symbols: Format["symbols"]): string {
  const written = symbols.filter((symbol) => symbol !== undefined);
  const joint = written.length > 6 ? `${written[0]} to` : `${written.slice(0, -1).join(", ")} or`;
  return `${joint} ${written.at(-1)}`;
}
