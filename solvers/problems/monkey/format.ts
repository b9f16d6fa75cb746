import type { Grid } from "../../grid/grid.ts";
import { readOnlyCase } from "../../text/sheet.ts";
import { routeFormat } from "../route/format.ts";
import { type MonkeyPuzzle, toMonkey } from "./puzzle.ts";
import { MONKEY_RULES } from "./rules.ts";

const FORMAT = routeFormat(MONKEY_RULES);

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
  return toMonkey(readOnlyCase(FORMAT, text));
}
