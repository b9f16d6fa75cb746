import type { Alphabet } from "../grid/check.ts";
import type { Grid } from "../grid/grid.ts";

/** What the puzzles of all problems have in common. */
export interface Puzzle {
  readonly grid: Grid;
}

/** A number in a case's header. */
export interface Field {
  readonly name: string;
  /** The least value that the solvers accept. */
  readonly least: number;
  /** The judge's own limits. */
  readonly judge: readonly [least: number, most: number];
}

/** A problem's text format: a header, and then a grid of digits. */
export interface Format<P extends Puzzle = Puzzle> {
  /** The fields on each line of the header. */
  readonly header: readonly (readonly Field[])[];
  readonly alphabet: Alphabet;
  sides(header: readonly number[]): { width: number; height: number };
  /** The first rule of the problem that a grid breaks, and the cell that breaks it. */
  fault(grid: Grid): { cell: number; found: string } | undefined;
  toPuzzle(header: readonly number[], grid: Grid): P;
  toHeader(puzzle: P): number[];
}

export function headerNames({ header }: Format): string {
  return header.flat().map(({ name }) => name).join(" ");
}

/** A puzzle exactly as the judge writes it. */
export function writeCase<P extends Puzzle>(format: Format<P>, puzzle: P): string {
  const values = format.toHeader(puzzle);
  const { width, height, cells } = puzzle.grid;
  const header = format.header.map((fields) => `${values.splice(0, fields.length).join(" ")}\n`).join("");
  const bytes = new Uint8Array(2 * cells.length).fill(32);
  for (let cell = 0; cell < cells.length; cell++) bytes[2 * cell] = 48 + cells[cell];
  for (let row = 1; row <= height; row++) bytes[2 * row * width - 1] = 10;
  return header + new TextDecoder().decode(bytes);
}

/** The first header value that is outside the judge's limits, and its line. */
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
}

/** The error for text that cannot be read. `found` says what the line has and what was expected. */
export function unreadable(line: number, found: string, Fault: new (message: string) => Error = SyntaxError): Error {
  return new Fault(`Cannot read grid: line ${line} ${found}`);
}
