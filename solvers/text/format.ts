import type { Alphabet } from "../grid/check.ts";
import type { Grid } from "../grid/grid.ts";

/** What the puzzles of all problems have in common. */
export interface Puzzle {
  readonly grid: Grid;
}

/** A number in a case's header. */
export interface Field {
  readonly name: string;
  /** Given for the two sides of a grid that need not be square. */
  readonly means?: string;
  /** The least value that the solvers accept. */
  readonly least: number;
  /** The judge's own limits. */
  readonly judge: readonly [least: number, most: number];
}

/** A problem's text format: a header, a grid of digits, and perhaps records. */
export interface Format<P extends Puzzle = Puzzle> {
  /** The fields on each line of the header. */
  readonly header: readonly (readonly Field[])[];
  readonly alphabet: Alphabet;
  /** Whether the judge writes a row with no spaces. */
  readonly isUnspaced?: boolean;
  readonly records?: Records<P>;
  sides(header: readonly number[]): { width: number; height: number };
  /** What a header has that cannot be, and what was expected. */
  headerFault?(header: readonly number[]): string | undefined;
  /** The first rule of the problem that a grid breaks, and the cell that breaks it. */
  fault?(grid: Grid): { cell: number; found: string } | undefined;
  /** A promise of the judge's that a puzzle breaks, though it can still be solved. */
  judgeFault?(puzzle: P): string | undefined;
  toPuzzle(header: readonly number[], grid: Grid, records: readonly (readonly number[])[]): P;
  toHeader(puzzle: P): number[];
  /** The cells as the text has them, where the puzzle's differ. */
  toCells?(puzzle: P): Uint8Array;
}

/** Lines of numbers that follow the grid. */
export interface Records<P> {
  /** How many numbers each has. */
  lengths(header: readonly number[]): number[];
  of(puzzle: P): number[][];
  fault(grid: Grid, records: readonly (readonly number[])[]): { record: number; found: string } | undefined;
}

/** The fields for the two sides, in the header's order, where there are two. */
export function sideFields({ header }: Format): Field[] {
  return header.flat().filter(({ means }) => means === "width" || means === "height");
}

export function headerNames({ header }: Format): string {
  return header.flat().map(({ name }) => name).join(" ");
}

/** A puzzle exactly as the judge writes it. */
export function writeCase<P extends Puzzle>(format: Format<P>, puzzle: P): string {
  const values = format.toHeader(puzzle);
  const { width, height } = puzzle.grid;
  const cells = format.toCells?.(puzzle) ?? puzzle.grid.cells;
  const header = format.header.map((fields) => `${values.splice(0, fields.length).join(" ")}\n`).join("");
  const pitch = format.isUnspaced ? 1 : 2;
  const lineLength = format.isUnspaced ? width + 1 : 2 * width;
  const bytes = new Uint8Array(height * lineLength).fill(32);
  for (let row = 0; row < height; row++) {
    for (let col = 0; col < width; col++) bytes[row * lineLength + col * pitch] = 48 + cells[row * width + col];
    bytes[(row + 1) * lineLength - 1] = 10;
  }
  const rows = new TextDecoder().decode(bytes);
  const { minusOne } = format.alphabet;
  const records = format.records?.of(puzzle).map((numbers) => `${numbers.join(" ")}\n`) ?? [];
  return header + (minusOne ? rows.replaceAll(`${minusOne}`, "-1") : rows) + records.join("");
}

/** The first thing that is outside the judge's limits, and its line. */
export function breach<P extends Puzzle>(format: Format<P>, puzzle: P): { line: number; found: string } | undefined {
  const values = format.toHeader(puzzle);
  for (const [line, fields] of format.header.entries()) {
    for (const { name, judge: [least, most] } of fields) {
      const value = values.shift()!;
      if (value < least || value > most) {
        return { line: line + 1, found: `has ${name} = ${value}, expected ${least} to ${most} as on the judge` };
      }
    }
  }
  const found = format.judgeFault?.(puzzle);
  return found ? { line: 1, found: `${found} as on the judge` } : undefined;
}

/** The error for text that cannot be read. `found` says what the line has and what was expected. */
export function unreadable(line: number, found: string, Fault: new (message: string) => Error = SyntaxError): Error {
  return new Fault(`Cannot read grid: line ${line} ${found}`);
}
