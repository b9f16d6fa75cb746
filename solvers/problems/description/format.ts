/** A description's input as a format, and its cases from their parts. */
import { type Cell, type Grid, isOnBorder, type PuzzleGrid, type Shape, shapeOf } from "../../grid/grid.ts";
import { between, mismatch } from "../../text/complaints.ts";
import { type Fault, type Field, type Format, isLayered, type Records } from "../../text/format.ts";
import { phrase, verbatim } from "../../text/phrase.ts";
import type { Case, Description, Painter, RecordSchema } from "./description.ts";

export function formatOf(description: Description): Format<Case> {
  const { input, tiles } = description;
  const fields = input.header.flat();
  const symbols = input.rows ? tiles.map(({ text }) => text) : [];
  const plain = fields.flatMap(({ name, means }, at) => means || name === input.records?.count ? [] : [at]);

  function shapeFrom(header: readonly number[]): Shape {
    const valueOf = (wanted: Field["means"]): number | undefined =>
      header[fields.findIndex(({ means }) => means === wanted)];
    const side = valueOf("side")!;
    return { width: valueOf("width") ?? side, height: valueOf("height") ?? side, layers: valueOf("layers") ?? 1 };
  }

  return {
    header: input.header,
    symbols,
    isUnspaced: input.rows === "unspaced",
    repeats: input.repeats,
    mostCells: input.mostCells,
    isBlank: !input.rows && !input.paint,
    isSheet: input.isSheet,
    records: input.records && recordsOf(input.records, fields, shapeFrom),
    sides(header) {
      const { width, height, layers } = shapeFrom(header);
      return { width, height: height * layers };
    },
    headerFault: input.headerFault,
    fault: (puzzle) => tileFault(description, puzzle.grid) ?? input.fault?.(puzzle),
    judgeFault: input.judgeFault,
    toPuzzle(header, written, lines) {
      const records = lines.map((line) => cellsIn(input.records!, line));
      const grid = isLayered(description.input) ? sideBySide(description, written, shapeFrom(header)) : written;
      return toCase(description, grid, Object.fromEntries(plain.map((at) => [fields[at].name, header[at]])), records);
    },
    toHeader({ grid, numbers, records }) {
      const { width, height, layers } = shapeOf(grid);
      const count = records.length + 1 - (input.records?.lines.length ?? 0);
      const sides: Record<string, number> = { width, height, layers, side: width };
      return fields.map(({ name, means }) => means ? sides[means] : numbers[name] ?? count);
    },
    toCells: ({ grid }) => grid.layerWidth ? stacked(shapeOf(grid), painterOf(grid)).cells : grid.cells,
  };
}

/** Paints the records on the grid, which then numbers its cells as they do. */
export function toCase(
  { input }: Description,
  grid: PuzzleGrid,
  numbers: Case["numbers"],
  records: Case["records"],
): Case {
  input.paint?.(grid, records);
  const numbering = input.records && { from: input.records.from, isColumnFirst: input.records.isColumnFirst };
  return { grid: numbering ? { ...grid, numbering } : grid, numbers, records };
}

export function painterOf({ width, cells, layerWidth = width }: PuzzleGrid): Painter {
  return (row, col, layer) => cells[row * width + layer * (layerWidth + 1) + col];
}

export function paintGrid(description: Description, shape: Shape, painter: Painter): PuzzleGrid {
  const grid = stacked(shape, painter);
  return isLayered(description.input) ? sideBySide(description, grid, shape) : grid;
}

/** One layer under another, as the text has them. */
function stacked({ width, height, layers }: Shape, painter: Painter): Grid {
  const cells = new Uint8Array(width * height * layers);
  for (let row = 0, cell = 0; row < height * layers; row++) {
    for (let col = 0; col < width; col++) cells[cell++] = Number(painter(row % height, col, Math.floor(row / height)));
  }
  return { width, height: height * layers, cells };
}

function sideBySide({ tiles }: Description, written: Grid, { width, height, layers }: Shape): PuzzleGrid {
  const across = layers * (width + 1) - 1;
  const cells = new Uint8Array(across * height).fill(tiles.findIndex(({ look }) => look.kind === "gap"));
  for (let row = 0; row < written.height; row++) {
    const first = (row % height) * across + Math.floor(row / height) * (width + 1);
    cells.set(written.cells.subarray(row * width, (row + 1) * width), first);
  }
  return { width: across, height, cells, layerWidth: width };
}

function recordsOf(
  { lines, count, from, isColumnFirst, arePoints }: RecordSchema,
  fields: readonly Field[],
  shapeFrom: (header: readonly number[]) => Shape,
): Records<Case> {
  const lengths = lines.map(({ names }) => names.split(" ").length);
  return {
    count: (header) => lines.length - 1 + (header[fields.findIndex(({ name }) => name === count)] ?? 1),
    lengthOf: (record) => lengths[Math.min(record, lines.length - 1)],
    of: ({ records }) =>
      records.map((cells) =>
        cells.flatMap(({ row, col }) => isColumnFirst ? [col + from, row + from] : [row + from, col + from])
      ),
    checkerFor(header) {
      const { width, height } = shapeFrom(header);
      const last = (isColumnFirst ? [width, height] : [height, width]).map((side) => side + from - (arePoints ? 0 : 1));
      return (record) => {
        for (let at = 0; at < record.length; at++) {
          if (record[at] >= from && record[at] <= last[at & 1]) continue;
          const { en, ko } = (at % 2 === 0) === !isColumnFirst ? phrase("row", "행") : phrase("column", "열");
          const range = between(from, last[at & 1]);
          return mismatch(verbatim(record[at]), phrase(`a ${en} from ${range.en}`, `${ko} 번호 ${range.ko}`));
        }
      };
    },
  };
}

function cellsIn({ from, isColumnFirst }: RecordSchema, line: readonly number[]): Cell[] {
  const cells = new Array<Cell>(line.length >> 1);
  for (let at = 0; at < line.length; at += 2) {
    cells[at >> 1] = { row: line[isColumnFirst ? at + 1 : at] - from, col: line[isColumnFirst ? at : at + 1] - from };
  }
  return cells;
}

function tileFault({ tiles, input: { border } }: Description, grid: Grid): Fault | undefined {
  const { width, cells } = grid;
  for (const [value, { text, isUnique }] of tiles.entries()) {
    if (!isUnique) continue;
    const first = cells.indexOf(value);
    if (first < 0) {
      const found = phrase(`ends a grid with no ${text}, expected one`, `격자에 ${text} 칸이 없습니다`);
      return { cell: cells.length - 1, found };
    }
    const second = cells.indexOf(value, first + 1);
    if (second < 0) continue;
    return { cell: second, found: phrase(`has a second ${text}, expected one`, `${text} 칸은 하나여야 합니다`) };
  }
  if (border === undefined) return undefined;
  // From the first cell of an inner row, the next on the border is its last.
  for (let cell = 0; cell < cells.length; cell += isOnBorder(grid, cell + 1) ? 1 : width - 1) {
    if (cells[cell] === border) continue;
    const { text } = tiles[cells[cell]];
    return {
      cell,
      found: mismatch(phrase(`${text} on the border`, `테두리의 ${text}`), verbatim(tiles[border].text!)),
    };
  }
}
