import type { Grid } from "../../grid/grid.ts";
import type { Format } from "../../text/format.ts";
import { phrase } from "../../text/phrase.ts";
import { readOnlyCase } from "../../text/sheet.ts";
import { type Shark, sharkFault, type SharkPuzzle } from "./puzzle.ts";

export const format: Format<Shark> = {
  header: [[{ name: "N", means: "side", least: 1, judge: [2, 20] }]],
  isSheet: true,
  symbols: [..."0123456", undefined, undefined, "9"],
  sides: ([side]) => ({ width: side, height: side }),
  fault({ grid }) {
    const fault = sharkFault(grid);
    const found = fault?.isMissing
      ? phrase("ends a grid with no shark, expected one 9", "격자에 상어(9)가 없습니다")
      : phrase("has a second shark, expected one 9", "상어(9)가 둘입니다. 하나여야 합니다");
    return fault && { cell: fault.cell, found };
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
