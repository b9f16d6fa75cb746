/**
 * Reads one input with each line where the judge has it. Only white space is free: line ends, blank lines, and the
 * spaces in a row. O(length of the text).
 */
import { Allowance, MAX_CASES } from "./allowance.ts";
import {
  cellCount,
  cellsInRow,
  cellValues,
  endsEarly,
  excess,
  mismatch,
  nthRecord,
  nthRow,
  unreadable,
  withSwapAdvice,
} from "./complaints.ts";
import { type Field, type Format, joinCases, newCells, type Puzzle } from "./format.ts";
import { joinedBy, type Phrase, phrase, verbatim } from "./phrase.ts";
import { Scanner } from "./scanner.ts";

const COUNT: Field = { name: "T", least: 1, judge: [1, MAX_CASES] };
const THE_END = phrase(
  "the end of the input: a file holds one input and no notes",
  "입력의 끝(파일 하나에는 메모 없이 입력 하나만 넣으세요)",
);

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
    const [count] = this.#readFields([COUNT], () => phrase(", the number of cases", "(케이스의 수)"));
    const tooMany = excess(count, MAX_CASES, "cases", "케이스");
    if (tooMany) throw this.#refusal(tooMany);
    return count;
  }

  /** Undefined at the header of zeros that ends the cases. */
  readCase(number: number): P | undefined {
    const { format, scanner } = this;
    const mayEnd = format.repeats === "ended";
    const remark = (): Phrase =>
      joinedBy("", [
        ...format.repeats ? [phrase(` for case ${number}`, `(${number}번째 케이스)`)] : [],
        ...mayEnd ? [phrase(", or zeros to end the input", ", 또는 입력을 끝내는 0")] : [],
      ]);
    const header = format.header.flatMap((fields) => this.#readFields(fields, remark));
    if (mayEnd && header.every((value) => value === 0)) return undefined;
    const refused = this.#allowance.take(header) ?? format.headerFault?.(header);
    if (refused) throw this.#refusal(refused);

    const headerStart = scanner.lineStart;
    const { width, height } = format.sides(header);
    const cells = newCells(this.format, width * height);
    const rows = format.symbols.length > 0 ? height : 0;
    const hasLongCells = format.symbols.includes("10");
    for (let row = 0; row < rows; row++) {
      const { wasSpaced } = scanner;
      if (!scanner.nextLine()) throw this.#misreading(endsEarly(nthRow(row, height)));
      const count = scanner.readCells(cells, row * width, width);
      if (count !== width) throw this.#badRow(header, count, row);
      // Among spaced rows, 50 is more likely one cell of a short row than two.
      if (hasLongCells && row > 0 && scanner.wasSpaced !== wasSpaced) {
        throw this.#misreading(phrase(
          `has ${wasSpaced ? "no " : ""}spaces, expected ${width} cells that are spaced as in the row above`,
          `윗줄과 달리 공백이 ${wasSpaced ? "없" : "있"}습니다. ${width}칸을 윗줄과 같은 모양으로 쓰세요`,
        ));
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
    if (this.scanner.nextLine()) throw this.#unexpected(THE_END);
  }

  #readFields(fields: readonly Field[], remark: () => Phrase): number[] {
    const wanted = (): Phrase => joinedBy("", [verbatim(fields.map(({ name }) => name).join(" ")), remark()]);
    const values = this.#readNumbers(fields.length, wanted);
    if (this.format.repeats === "ended" && values.every((value) => value === 0)) return values;
    const at = fields.findIndex(({ least }, at) => values[at] < least);
    if (at < 0) return values;
    const { name, least } = fields[at];
    throw this.#refusal(mismatch(verbatim(`${name} = ${values[at]}`), phrase(`${least} or more`, `${least} 이상`)));
  }

  #readRecords(header: readonly number[]): number[][] {
    const records: number[][] = [];
    if (!this.format.records) return records;
    const { count, lengthOf, checkerFor } = this.format.records;
    const [total, faultIn] = [count(header), checkerFor(header)];
    const wanted = (): Phrase => nthRecord(lengthOf(records.length), records.length, total);
    while (records.length < total) {
      const record = this.#readNumbers(lengthOf(records.length), wanted);
      const fault = faultIn(record);
      if (fault) throw this.#refusal(fault);
      records.push(record);
    }
    return records;
  }

  #readNumbers(count: number, wanted: () => Phrase): number[] {
    if (!this.scanner.nextLine()) throw this.#misreading(endsEarly(wanted()));
    const numbers = this.scanner.readNumbers(count);
    if (!numbers) throw this.#unexpected(wanted());
    return numbers;
  }

  #badRow(header: readonly number[], count: number, row: number): Error {
    const { format } = this;
    if (count < 0) return this.#misreading(mismatch(this.scanner.stray, cellValues(format.symbols)));
    const { width, height } = format.sides(header);
    const down = header[format.header.flat().findIndex(({ means }) => means === "height")];
    const found = mismatch(cellCount(count), cellsInRow(width, row, height));
    return this.#misreading(row === 0 && count === down ? withSwapAdvice(found, format, width, down) : found);
  }

  #unexpected(wanted: Phrase): Error {
    return this.#misreading(mismatch(this.scanner.line, wanted));
  }

  #misreading(found: Phrase): Error {
    return unreadable(this.scanner.lineNumber, found);
  }

  #refusal(found: Phrase): Error {
    return unreadable(this.scanner.lineNumber, found, RangeError);
  }
}
