/**
 * Reads one input with each line where the judge has it. Only white space is free: line ends, blank lines, and the
 * spaces in a row. O(length of the text).
 */
import { counted, quote } from "../grid/words.ts";
import { Allowance, MAX_CASES } from "./allowance.ts";
import {
  type Field,
  type Format,
  joinCases,
  newCells,
  type Puzzle,
  swapAdvice,
  unreadable,
  wordingOf,
} from "./format.ts";
import { Scanner } from "./scanner.ts";

const COUNT: Field = { name: "T", least: 1, judge: [1, MAX_CASES] };

export function readPlainly<P extends Puzzle>(format: Format<P>, text: string): P {
  const reader = new PlainReader(format, new Scanner(text, format.symbols));
  const count = format.repeats === "ended" ? Infinity : format.repeats ? reader.readCount() : 1;
  const cases: P[] = [];
  for (let read; cases.length < count && (read = reader.readCase(cases.length + 1));) cases.push(read);
  reader.readEnd();
  return joinCases(cases);
}

/** Inputs of one case each, one after another, or undefined if the text has anything else. */
export function readEachPlainly<P extends Puzzle>(format: Format<P>, text: string): P[] | undefined {
  const scanner = new Scanner(text, format.symbols);
  const reader = new PlainReader(format, scanner);
  const cases: P[] = [];
  try {
    do cases.push(reader.readCase(1)!); while (scanner.nextLine());
    return cases;
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

class PlainReader<P extends Puzzle> {
  readonly #allowance: Allowance;

  constructor(readonly format: Format<P>, readonly scanner: Scanner) {
    this.#allowance = new Allowance(format);
  }

  readCount(): number {
    const [count] = this.#readFields([COUNT], ", the number of cases");
    if (count > MAX_CASES) {
      throw this.#refusal(`has T = ${count}, expected at most ${MAX_CASES.toLocaleString("en")} cases`);
    }
    return count;
  }

  /** Undefined at the header of zeros that ends the cases. */
  readCase(number: number): P | undefined {
    const { format, scanner } = this;
    const where = format.repeats ? ` for case ${number}` : "";
    const end = format.repeats === "ended" ? ", or zeros to end the input" : "";
    const header = format.header.flatMap((fields) => this.#readFields(fields, where + end));
    if (end && header.every((value) => value === 0)) return undefined;
    const excess = this.#allowance.take(header) ?? format.headerFault?.(header);
    if (excess) throw this.#refusal(`has ${excess}`);

    const headerStart = scanner.lineStart;
    const { width, height } = format.sides(header);
    const cells = newCells(this.format, width * height);
    const rows = format.symbols.length > 0 ? height : 0;
    const hasLongCells = format.symbols.includes("10");
    for (let row = 0; row < rows; row++) {
      const { wasSpaced } = scanner;
      if (!scanner.nextLine()) throw this.#misreading(`ends the input, expected row ${row + 1} of ${height}`);
      const count = scanner.readCells(cells, row * width, width);
      if (count !== width) throw this.#badRow(header, count, row);
      // Among spaced rows, 50 is more likely one cell of a short row than two.
      if (hasLongCells && row > 0 && scanner.wasSpaced !== wasSpaced) {
        throw this.#misreading(
          `has ${wasSpaced ? "no " : ""}spaces, expected ${width} cells that are spaced as in the row above`,
        );
      }
    }
    const puzzle = format.toPuzzle(header, { width, height, cells }, this.#readRecords(header));
    const fault = format.fault?.(puzzle);
    if (!fault) return puzzle;
    const { found, cell, record } = fault;
    const linesDown = record !== undefined ? rows + record + 1 : cell !== undefined ? Math.floor(cell / width) + 1 : 0;
    scanner.goTo(headerStart, linesDown);
    throw this.#refusal(found);
  }

  readEnd(): void {
    if (this.scanner.nextLine()) throw this.#unexpected("the end of the input: a file holds one input and no notes");
  }

  #readFields(fields: readonly Field[], remark: string): number[] {
    const values = this.#readNumbers(fields.length, () => fields.map(({ name }) => name).join(" ") + remark);
    if (this.format.repeats === "ended" && values.every((value) => value === 0)) return values;
    const at = fields.findIndex(({ least }, at) => values[at] < least);
    if (at >= 0) throw this.#refusal(`has ${fields[at].name} = ${values[at]}, expected ${fields[at].least} or more`);
    return values;
  }

  #readRecords(header: readonly number[]): number[][] {
    const records: number[][] = [];
    if (!this.format.records) return records;
    const { count, lengthOf, checkerFor } = this.format.records;
    const [total, faultIn] = [count(header), checkerFor(header)];
    const wanted = (): string =>
      `${lengthOf(records.length)} whole numbers, as line ${records.length + 1} of ${total} such`;
    while (records.length < total) {
      const record = this.#readNumbers(lengthOf(records.length), wanted);
      const fault = faultIn(record);
      if (fault) throw this.#refusal(fault);
      records.push(record);
    }
    return records;
  }

  #readNumbers(count: number, wanted: () => string): number[] {
    if (!this.scanner.nextLine()) throw this.#misreading(`ends the input, expected ${wanted()}`);
    const numbers = this.scanner.readNumbers(count);
    if (!numbers) throw this.#unexpected(wanted());
    return numbers;
  }

  #badRow(header: readonly number[], count: number, row: number): Error {
    const { format } = this;
    if (count < 0) return this.#misreading(`has ${quote(this.scanner.stray)}, expected ${wordingOf(format.symbols)}`);
    const { width, height } = format.sides(header);
    const down = header[format.header.flat().findIndex(({ means }) => means === "height")];
    const advice = row === 0 && count === down ? `; ${swapAdvice(format, width, down)}` : "";
    return this.#misreading(`has ${counted(count, "cell")}, expected ${width} in row ${row + 1} of ${height}${advice}`);
  }

  #unexpected(wanted: string): Error {
    return this.#misreading(`has ${quote(this.scanner.line)}, expected ${wanted}`);
  }

  #misreading(found: string): Error {
    return unreadable(this.scanner.lineNumber, found);
  }

  #refusal(found: string): Error {
    return unreadable(this.scanner.lineNumber, found, RangeError);
  }
}
