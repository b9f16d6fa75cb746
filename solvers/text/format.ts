/** How a problem's input is written. */
import { type Grid, type PuzzleGrid, shapeOf, type Sides } from "../grid/grid.ts";
import type { Phrase } from "./phrase.ts";

/** One input of the judge's, as data. */
export interface Puzzle {
  readonly grid: PuzzleGrid;
  /** Given unless the input is exactly one case. `grid` then means nothing. */
  readonly cases?: readonly Puzzle[];
}

/** A number in a case's header. */
export interface Field {
  readonly name: string;
  readonly means?: "width" | "height" | "side" | "layers" | "budget";
  /** The least value that the solvers accept. */
  readonly least: number;
  /** The judge's own limits. */
  readonly judge: readonly [least: number, most: number];
}

/** A rule that a case breaks: what it has and what was expected, and the cell or the record to blame. */
export interface Fault {
  readonly found: Phrase;
  readonly cell?: number;
  readonly record?: number;
}

/** The function that a site calls, with the grid and then with the numbers that follow the header's first line. */
export interface Call {
  readonly site: "LeetCode" | "Programmers";
  readonly name: string;
  /** The grid's name, and whether its cells are characters in place of integers. */
  readonly grid: string;
  readonly hasCharacters?: boolean;
}

/** A case is a header, then a grid's rows, then records. */
export interface Format<P extends Puzzle = Puzzle> {
  /** The fields on each line of the header. */
  readonly header: readonly (readonly Field[])[];
  /** How each value of a cell is written. Empty if a case has no rows. */
  readonly symbols: readonly (string | undefined)[];
  /** Whether the judge writes a row with no spaces. */
  readonly isUnspaced?: boolean;
  readonly records?: Records<P>;
  /** Where an input holds many cases: whether their count comes first, a header of zeros ends them, or neither. */
  readonly repeats?: "counted" | "ended" | "listed";
  /** Given where a case is written as a function's arguments. */
  readonly call?: Call;
  /** The most cells that a case may have, if fewer than any grid may. */
  readonly mostCells?: number;
  /** Whether every cell is 0 and stays so, which lets all cases share them. */
  readonly isBlank?: boolean;
  /** Whether a file is a sheet, with any number of inputs among notes. Its cells are digits, and perhaps -1. */
  readonly isSheet?: boolean;
  /** Of the rows as they are written. */
  sides(header: readonly number[]): Sides;
  /** What a header has that cannot be, and what was expected. */
  headerFault?(header: readonly number[]): Phrase | undefined;
  fault?(puzzle: P): Fault | undefined;
  /** A promise of the judge's that a case breaks, though it can still be solved. */
  judgeFault?(puzzle: P): Phrase | undefined;
  toPuzzle(header: readonly number[], grid: Grid, records: readonly (readonly number[])[]): P;
  toHeader(puzzle: P): number[];
  /** The cells as the text has them, where the puzzle's differ. */
  toCells?(puzzle: P): Uint8Array;
}

/** Lines of numbers that end a case. */
export interface Records<P> {
  count(header: readonly number[]): number;
  /** How many numbers each has. */
  lengthOf(record: number): number;
  of(puzzle: P): number[][];
  /** Its result says what a record has that cannot be. */
  checkerFor(header: readonly number[]): (record: readonly number[]) => Phrase | undefined;
}

export function casesOf<P extends Puzzle>(puzzle: P): readonly P[] {
  return puzzle.cases as P[] | undefined ?? [puzzle];
}

export function joinCases<P extends Puzzle>(cases: readonly P[]): P {
  const grid = { width: 0, height: 0, cells: new Uint8Array() };
  return cases.length === 1 ? cases[0] : { grid, cases } as Puzzle as P;
}

/** The cells in all of its cases. */
export function sizeOf({ grid, cases }: Puzzle): number {
  return cases ? cases.reduce((sum, each) => sum + sizeOf(each), 0) : grid.cells.length;
}

/** The sides of an input's largest case, in the header's order. */
export function sidesOf(format: Format, puzzle: Puzzle): string {
  const { grid } = casesOf(puzzle).reduce((largest, each) => sizeOf(each) > sizeOf(largest) ? each : largest);
  const { width, height, layers } = shapeOf(grid);
  const sides = sideFields(format)[0]?.means === "height" ? [height, width] : [width, height];
  return [...sides, ...grid.layerWidth ? [layers] : []].join("×");
}

let zeros = new Uint8Array();

/** Cells for a new grid. Those of a blank format are never written, so all of its grids share them. */
export function newCells({ isBlank }: Format, count: number): Uint8Array {
  if (!isBlank) return new Uint8Array(count);
  if (zeros.length < count) zeros = new Uint8Array(2 * count);
  return zeros.subarray(0, count);
}

export function isLayered({ header }: Pick<Format, "header">): boolean {
  return header.flat().some(({ means }) => means === "layers");
}

/** The fields for the two sides, in the header's order, where there are two. */
export function sideFields({ header }: Format): Field[] {
  return header.flat().filter(({ means }) => means === "width" || means === "height");
}

/** A function's arguments after the grid. */
export function argumentFields({ header }: Format): Field[] {
  return header.slice(1).flat();
}

export function headerNames({ header }: Format): string {
  return header.flat().map(({ name }) => name).join(" ");
}
