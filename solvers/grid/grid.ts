/** A place on a grid, counted from 0 at the top left. */
export interface Cell {
  /** Rows run from top to bottom. */
  readonly row: number;
  /** Columns run from left to right. */
  readonly col: number;
}

/** A grid held flat: the value at (row, col) is `cells[row * width + col]`. */
export interface Grid<Cells extends ArrayLike<unknown> = Uint8Array> {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The values, row after row. */
  readonly cells: Cells;
}

/** A grid as an array of rows, or held flat in any array or typed array. */
export type GridLike<Value = number> = readonly ArrayLike<Value>[] | Grid<ArrayLike<Value>>;

export type Sides = Pick<Grid, "width" | "height">;

/** A grid as a puzzle has it. */
export interface PuzzleGrid<Cells extends ArrayLike<unknown> = Uint8Array> extends Grid<Cells> {
  /** Given for the layers of a box. They stand side by side, with one column between each and the next. */
  readonly layerWidth?: number;
  /** Given where the input names cells. */
  readonly numbering?: Numbering;
}

export interface Numbering {
  /** The number of the first row and column. */
  readonly from: number;
  readonly isColumnFirst?: boolean;
}

/** The sides of one layer, and how many there are. */
export interface Shape extends Sides {
  readonly layers: number;
}

export function shapeOf({ width, height, layerWidth = width }: PuzzleGrid): Shape {
  return { width: layerWidth, height, layers: (width + 1) / (layerWidth + 1) };
}

export function cellAt({ width }: Sides, index: number): Cell {
  return { row: Math.floor(index / width), col: index % width };
}

export function indexOf({ width }: Sides, { row, col }: Cell): number {
  return row * width + col;
}

export function isInside({ width, height }: Sides, { row, col }: Cell): boolean {
  return row >= 0 && row < height && col >= 0 && col < width;
}

export function offsetBetween(from: Cell, to: Cell): [down: number, right: number] {
  return [to.row - from.row, to.col - from.col];
}

export function manhattan(from: Cell, to: Cell): number {
  return Math.abs(to.row - from.row) + Math.abs(to.col - from.col);
}

export function fillGrid(
  width: number,
  height: number,
  valueAt: (row: number, col: number) => number | boolean,
): Grid {
  const cells = new Uint8Array(width * height);
  for (let row = 0, index = 0; row < height; row++) {
    for (let col = 0; col < width; col++) cells[index++] = Number(valueAt(row, col));
  }
  return { width, height, cells };
}

export function copyOf<Kind extends Grid>(grid: Kind): Kind {
  return { ...grid, cells: grid.cells.slice() };
}

/** The indices of the cells that hold a value, in reading order. */
export function cellsWith({ cells }: Grid, value: number): Int32Array {
  const found = new Int32Array(cells.length);
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) if (cells[cell] === value) found[count++] = cell;
  return found.subarray(0, count);
}

export function isOnBorder({ width, height }: Sides, cell: number): boolean {
  const col = cell % width;
  return cell < width || cell >= width * (height - 1) || col === 0 || col === width - 1;
}
