import type { Grid } from "../../grid/grid.ts";
import type { Format } from "../../text/format.ts";
import { readOnlyCase } from "../../text/sheet.ts";
import { FIELD_VALUES, type Monkey, type MonkeyPuzzle } from "./puzzle.ts";

export const format: Format<Monkey> = {
  header: [
    [{ name: "K", least: 0, judge: [0, 30] }],
    [{ name: "W", least: 1, judge: [1, 200] }, { name: "H", least: 1, judge: [1, 200] }],
  ],
  alphabet: FIELD_VALUES,
  sides: ([, width, height]) => ({ width, height }),
  fault({ cells }) {
    if (cells[0] !== 0) return { cell: 0, found: "has an obstacle on the start, expected 0" };
    if (cells.at(-1) !== 0) return { cell: cells.length - 1, found: "has an obstacle on the goal, expected 0" };
  },
  toPuzzle: ([jumps], grid) => ({ grid, jumps }),
  toHeader: ({ grid, jumps }) => [jumps, grid.width, grid.height],
};

/**
 * Reads one case of the monkey: `K`, then `W H` with the width first, then H rows of W values.
 * Spacing and notes around the case do not matter. Takes O(length) time.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const { jumps, grid } = parseMonkey("1\n3 2\n0 1 0\n0 1 0\n");
 * assertEquals([jumps, grid.width, grid.height], [1, 3, 2]);
 * ```
 *
 * @throws {SyntaxError} If the text is not one case. The message names the line.
 * @throws {RangeError} If a value, K or the size is out of range, or a corner is blocked.
 */
export function parseMonkey(text: string): MonkeyPuzzle<Grid> {
  return readOnlyCase(format, text);
}
