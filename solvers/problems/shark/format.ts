import type { Grid } from "../../grid/grid.ts";
import type { SheetFormat } from "../../text/format.ts";
import { readOnlyCase } from "../../text/sheet.ts";
import { SEA_VALUES, type Shark, sharkFault, type SharkPuzzle } from "./puzzle.ts";

export const format: SheetFormat<Shark> = {
  header: [[{ name: "N", means: "side", least: 1, judge: [2, 20] }]],
  alphabet: SEA_VALUES,
  symbols: [..."0123456789"],
  sides: ([side]) => ({ width: side, height: side }),
  fault({ grid }) {
    const fault = sharkFault(grid);
    const found = fault?.isMissing ? "ends a grid with no shark" : "has a second shark";
    return fault && { cell: fault.cell, found: `${found}, expected one 9` };
  },
  toPuzzle: (_, grid) => ({ grid }),
  toHeader: ({ grid }) => [grid.width],
};

/**
 * Reads one case of Baby Shark: `N`, then N rows of N values. Spacing and notes around the case do
 * not matter. Takes O(length) time.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(parseShark("2\n9 0\n0 1\n").grid.cells, Uint8Array.of(9, 0, 0, 1));
 * ```
 *
 * @throws {SyntaxError} If the text is not one case. The message names the line.
 * @throws {RangeError} If a value or the size is out of range, or there is not exactly one shark.
 */
export function parseShark(text: string): SharkPuzzle<Grid> {
  return readOnlyCase(format, text);
}
