/** Ways to make a grid simpler, for shrinking a counterexample. */
import { fillGrid, type Grid, type Sides } from "../grid/grid.ts";
import { casesOf, joinCases, type Puzzle } from "../text/format.ts";
import type { Reduction } from "./test_plan.ts";

/** A span of rows, columns or cells. */
export interface Span {
  readonly start: number;
  readonly length: number;
}

const MOST_SPANS = 20_000;

export const NO_SPAN: Span = { start: 0, length: 0 };

/** Spans within `total` items: halves, then quarters, and so on down to single items, or until there are too many to try. */
export function spansWithin(total: number): Span[] {
  const spans = [];
  for (let length = total >> 1; length > 0 && spans.length < MOST_SPANS; length = length > 1 ? (length + 1) >> 1 : 0) {
    for (let start = total - length; start > -length; start -= length) {
      spans.push({ start: Math.max(start, 0), length });
    }
  }
  return spans;
}

/** For an input of any number of cases: fewer of them, and then one of the first few made simpler. */
export function reductionsOfCases<P extends Puzzle>(
  puzzle: P,
  reductionsOf: (one: P) => Reduction<P>[],
): Reduction<P>[] {
  const cases = casesOf(puzzle);
  return [
    ...spansWithin(cases.length).map(({ start, length }) => () => joinCases(cases.toSpliced(start, length))),
    ...cases.slice(0, 4).flatMap((each, at) =>
      reductionsOf(each).map((make) => () => {
        const simpler = make();
        return simpler && joinCases(cases.with(at, simpler));
      })
    ),
  ];
}

/** The index that this one had before a span was cut out. */
export function skipping(index: number, { start, length }: Span): number {
  return index < start ? index : index + length;
}

export function without({ width, height, cells }: Grid, rows: Span, cols: Span): Grid {
  return fillGrid(
    width - cols.length,
    height - rows.length,
    (row, col) => cells[skipping(row, rows) * width + skipping(col, cols)],
  );
}

export function changed(grid: Grid, { start, length }: Span, change: (value: number) => number): Grid {
  const cells = grid.cells.slice();
  for (let cell = start; cell < start + length; cell++) cells[cell] = change(cells[cell]);
  return { ...grid, cells };
}

/** Spans of rows, and spans of columns, to cut out: the longest first. */
export function cutsOf({ width, height }: Sides): [rows: Span, cols: Span][] {
  const cuts = [
    ...spansWithin(height).map((rows): [Span, Span] => [rows, NO_SPAN]),
    ...spansWithin(width).map((cols): [Span, Span] => [NO_SPAN, cols]),
  ];
  return cuts.sort((a, b) => b[0].length + b[1].length - a[0].length - a[1].length);
}

/** The cuts that keep a square grid square. */
export function squareCutsOf({ width }: Sides): [rows: Span, cols: Span][] {
  const spans = spansWithin(width);
  return spans.flatMap((rows) =>
    spans.filter(({ length }) => length === rows.length).map((cols): [Span, Span] => [rows, cols])
  );
}
