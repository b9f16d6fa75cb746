/** What a case can have that its format does not allow. */
import { MAX_CELLS } from "../grid/check.ts";
import { type Grid, isOnBorder, type Sides } from "../grid/grid.ts";
import { between, excess, mismatch } from "./complaints.ts";
import { countRecords, type Fault, type Format, type Puzzle, type Records, shapeIn } from "./format.ts";
import { type Phrase, phrase, verbatim, withParticle } from "./phrase.ts";

export const MAX_CASES = 100_000;
const MAX_TOTAL_CELLS = 250_000_000;
const MAX_RECORDS = 2_000_000;

/** A test for each header of one input in turn. Our limits are told from them, before anything is allocated. */
export function headerTest(format: Format): (header: readonly number[]) => Phrase | undefined {
  let cases = 0;
  let allCells = 0;
  let records = 0;
  return (header) => {
    const { width, height, layers } = shapeIn(format, header);
    cases++;
    allCells += format.rows || format.paint ? width * height * layers : 0;
    records += countRecords(format, header);
    return excess(width * height * layers, format.mostCells ?? MAX_CELLS, "cells", "칸") ??
      excess(cases, MAX_CASES, "cases", "케이스") ??
      excess(allCells, MAX_TOTAL_CELLS, "cells in all", "전체 칸") ??
      excess(records, MAX_RECORDS, "lines to list in all", "목록의 줄") ??
      format.headerFault?.(header);
  };
}

export function recordFault(records: Records, { width, height }: Sides, line: readonly number[]): Phrase | undefined {
  const { from, isColumnFirst, arePoints } = records;
  for (let at = 0; at < line.length; at++) {
    const isRow = (at % 2 === 0) === !isColumnFirst;
    const last = (isRow ? height : width) + from - (arePoints ? 0 : 1);
    if (line[at] >= from && line[at] <= last) continue;
    const { en, ko } = isRow ? phrase("row", "행") : phrase("column", "열");
    const range = between(from, last);
    return mismatch(verbatim(line[at]), phrase(`a ${en} from ${range.en}`, `${ko} 번호 ${range.ko}`));
  }
}

export function faultOf(format: Format, puzzle: Puzzle): Fault | undefined {
  return uniqueTileFault(format, puzzle.grid) ?? borderFault(format, puzzle.grid) ?? format.fault?.(puzzle);
}

function uniqueTileFault({ tiles }: Format, { cells }: Grid): Fault | undefined {
  for (const [value, { text, name, isUnique }] of tiles.entries()) {
    if (!isUnique) continue;
    const first = cells.indexOf(value);
    const second = cells.indexOf(value, first + 1);
    if (first >= 0 && second < 0) continue;
    const [en, ko] = [name.en.toLowerCase().replace(/^the /, ""), withParticle(name.ko, "가")];
    const found = first < 0
      ? phrase(`ends a grid with no ${en}, expected one ${text}`, `${ko} 없습니다. ${text} 칸이 하나 있어야 합니다`)
      : phrase(`has a second ${en}, expected one ${text}`, `${ko} 둘입니다. ${text} 칸은 하나여야 합니다`);
    return { cell: first < 0 ? cells.length - 1 : second, found };
  }
}

function borderFault({ tiles, border }: Format, grid: Grid): Fault | undefined {
  if (border === undefined) return undefined;
  const { width, cells } = grid;
  // From the first cell of an inner row, the next on the border is its last.
  for (let cell = 0; cell < cells.length; cell += isOnBorder(grid, cell + 1) ? 1 : width - 1) {
    if (cells[cell] === border) continue;
    const [stray, wanted] = [cells[cell], border].map((value) => tiles[value].text!);
    return { cell, found: mismatch(phrase(`${stray} on the border`, `테두리의 ${stray}`), verbatim(wanted)) };
  }
}
