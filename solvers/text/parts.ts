/** A case from the parts that its text has, and back. */
import { type Cell, fillGrid, type Grid, type PuzzleGrid, type Shape, shapeOf } from "../grid/grid.ts";
import { fieldFor, type Format, type Puzzle, type Records, shapeIn } from "./format.ts";

export type Painter = (row: number, col: number, layer: number) => number | boolean;

let zeros = new Uint8Array();

/** With no rows and no paint, cells are never written, so all such grids share them. */
export function newCells({ rows, paint }: Format, count: number): Uint8Array {
  if (rows || paint) return new Uint8Array(count);
  if (zeros.length < count) zeros = new Uint8Array(2 * count);
  return zeros.subarray(0, count);
}

/** `cells` are in the order of the text, with one layer under another. */
export function fromParts(format: Format, header: readonly number[], cells: Uint8Array, lines: number[][]): Puzzle {
  const numbers = format.header.flat().flatMap(({ name, means }, at) =>
    (means ? means === "budget" : name !== format.records?.count) ? [[name, header[at]]] : []
  );
  const records = lines.map((line) => cellsIn(format.records!, line));
  return toPuzzle(format, gridOf(format, shapeIn(format, header), cells), Object.fromEntries(numbers), records);
}

/** Paints the records on the grid, which then numbers its cells as they do. */
export function toPuzzle(format: Format, grid: Grid, numbers: Puzzle["numbers"], records: Puzzle["records"]): Puzzle {
  format.paint?.(grid, records);
  const numbering = format.records && { from: format.records.from, isColumnFirst: format.records.isColumnFirst };
  return { grid: numbering ? { ...grid, numbering } : grid, numbers, records };
}

export function headerOf(format: Format, { grid, numbers, records }: Puzzle): number[] {
  const shape = shapeOf(grid);
  const sides = { ...shape, side: shape.width };
  const count = records.length + 1 - (format.records?.lines.length ?? 0);
  return format.header.flat().map(({ name, means }) =>
    means && means !== "budget" ? sides[means] : numbers[name] ?? count
  );
}

export function cellsOf({ grid }: Puzzle): Uint8Array {
  return grid.layerWidth ? stacked(shapeOf(grid), painterOf(grid)) : grid.cells;
}

export function linesOf(format: Format, { records }: Puzzle): number[][] {
  const { from = 0, isColumnFirst } = format.records ?? {};
  return records.map((cells) =>
    cells.flatMap(({ row, col }) => isColumnFirst ? [col + from, row + from] : [row + from, col + from])
  );
}

export function painterOf({ width, cells, layerWidth = width }: PuzzleGrid): Painter {
  return (row, col, layer) => cells[row * width + layer * (layerWidth + 1) + col];
}

export function paintGrid(format: Format, shape: Shape, painter: Painter): PuzzleGrid {
  return gridOf(format, shape, stacked(shape, painter));
}

function stacked({ width, height, layers }: Shape, painter: Painter): Uint8Array {
  return fillGrid(width, height * layers, (row, col) => painter(row % height, col, Math.floor(row / height))).cells;
}

function gridOf(format: Format, { width, height, layers }: Shape, written: Uint8Array): PuzzleGrid {
  if (!fieldFor(format, "layers")) return { width, height, cells: written };
  const across = layers * (width + 1) - 1;
  const cells = new Uint8Array(across * height).fill(format.tiles.findIndex(({ look }) => look.kind === "gap"));
  for (let row = 0; row < height * layers; row++) {
    const first = (row % height) * across + Math.floor(row / height) * (width + 1);
    cells.set(written.subarray(row * width, (row + 1) * width), first);
  }
  return { width: across, height, cells, layerWidth: width };
}

function cellsIn({ from, isColumnFirst }: Records, line: readonly number[]): Cell[] {
  const cells = new Array<Cell>(line.length >> 1);
  for (let at = 0; at < line.length; at += 2) {
    cells[at >> 1] = { row: line[isColumnFirst ? at + 1 : at] - from, col: line[isColumnFirst ? at : at + 1] - from };
  }
  return cells;
}
