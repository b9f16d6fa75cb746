/** The ways to simplify any described case, for shrinking a counterexample. */
import { type Cell, type Shape, shapeOf } from "../../grid/grid.ts";
import { cutsOf, NO_SPAN, skipping, type Span, spansWithin, squareCutsOf } from "../../judging/reduce.ts";
import type { Reduction } from "../../judging/test_plan.ts";
import type { Format } from "../../text/format.ts";
import type { Case, Description, Painter } from "./description.ts";
import { isJudgeable, isReadable, isSquare } from "./families.ts";
import { painterOf, paintGrid, toCase } from "./format.ts";

export function reductionsOf(description: Description, format: Format<Case>, puzzle: Case): Reduction<Case>[] {
  const { tiles, input } = description;
  const { grid, numbers, records } = puzzle;
  const shape = shapeOf(grid);
  const valueAt = painterOf(grid);
  const fixedRecords = input.records?.count ? input.records.lines.length - 1 : records.length;
  const lowest = tiles.findIndex(({ text }) => text !== undefined);
  const changed = (parts: Partial<Parts>) => (): Case | undefined => rebuild(description, format, puzzle, parts);
  const repainted = ({ start, length }: Span, change: (value: number) => number): Painter => (row, col, layer) => {
    const value = Number(valueAt(row, col, layer));
    const cell = (layer * shape.height + row) * shape.width + col;
    return cell < start || cell >= start + length || tiles[value].isUnique ? value : change(value);
  };
  const cellSpans = input.rows ? spansWithin(shape.width * shape.height * shape.layers) : [];
  // Where cells are numbers, the lowest may be too far to go.
  const changes = [() => lowest, ...tiles.length > 10 ? [(value: number) => Math.max(lowest, value >> 1)] : []];
  return [
    ...spansWithin(records.length - fixedRecords)
      .map(({ start, length }) => changed({ records: records.toSpliced(fixedRecords + start, length) })),
    ...spansWithin(shape.layers).map((layers) => () => cut(description, format, puzzle, NO_SPAN, NO_SPAN, layers)),
    ...(isSquare(format) ? squareCutsOf(shape) : cutsOf(shape))
      .map(([rows, cols]) => () => cut(description, format, puzzle, rows, cols)),
    ...changes.flatMap((change) => cellSpans.map((span) => changed({ cells: repainted(span, change) }))),
    ...Object.entries(numbers).flatMap(([name, value]) =>
      [value >> 4, value >> 1, value - 1].map((less) => changed({ numbers: { ...numbers, [name]: less } }))
    ),
  ];
}

/** The case without some rows, columns and layers. What a record names there moves to just after them. */
function cut(
  description: Description,
  format: Format<Case>,
  puzzle: Case,
  rows: Span,
  cols: Span,
  layers = NO_SPAN,
): Case | undefined {
  const shape = shapeOf(puzzle.grid);
  const valueAt = painterOf(puzzle.grid);
  const shifted = (at: number, { start, length }: Span): number => at < start ? at : Math.max(start, at - length);
  const moved = ({ row, col }: Cell): Cell => ({ row: shifted(row, rows), col: shifted(col, cols) });
  return rebuild(description, format, puzzle, {
    shape: {
      width: shape.width - cols.length,
      height: shape.height - rows.length,
      layers: shape.layers - layers.length,
    },
    cells: (row, col, layer) => valueAt(skipping(row, rows), skipping(col, cols), skipping(layer, layers)),
    records: puzzle.records.map((cells) => cells.map(moved)),
  });
}

interface Parts extends Pick<Case, "numbers" | "records"> {
  readonly shape: Shape;
  readonly cells: Painter;
}

/** Undefined unless the judge could give it. */
function rebuild(
  description: Description,
  format: Format<Case>,
  puzzle: Case,
  parts: Partial<Parts>,
): Case | undefined {
  const { grid } = puzzle;
  const { shape = shapeOf(grid), cells = painterOf(grid), numbers = puzzle.numbers, records = puzzle.records } = parts;
  const painted = paintGrid(description, shape, description.input.rows ? cells : () => 0);
  const simpler = toCase(description, painted, numbers, records);
  return isReadable(format, simpler) && isJudgeable(description, format, simpler) ? simpler : undefined;
}
