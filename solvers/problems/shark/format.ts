import type { Grid } from "../../grid/grid.ts";
import type { Format } from "../../text/format.ts";
import { phrase } from "../../text/phrase.ts";
import { readOnlyCase } from "../../text/sheet.ts";
import { GROUND, type Look, START, type Tile } from "../../text/tile.ts";
import { LARGEST_FISH, SHARK, type SharkPuzzle } from "./puzzle.ts";

const FISH = phrase("A fish, and its size", "물고기와 그 크기");
const SHARK_TILE: Tile = {
  text: "9",
  look: START.look,
  name: phrase("The shark", "상어"),
  isUnique: true,
  isMover: true,
};

export const format: Format = {
  header: [[{ name: "N", means: "side", least: 2, most: 20 }]],
  rows: "spaced",
  tiles: Array.from({ length: SHARK + 1 }, (_, value): Tile => {
    if (value === SHARK) return SHARK_TILE;
    if (value === 0) return { text: "0", look: GROUND, name: phrase("Water", "빈 칸") };
    return { text: value <= LARGEST_FISH ? `${value}` : undefined, look: lookOf(value, Infinity), name: FISH };
  }),
  isSheet: true,
};

/** To a shark of some size, whose own cell is water. */
export function lookOf(value: number, size: number): Look {
  if (value === 0 || value > LARGEST_FISH) return GROUND;
  return { kind: value < size ? "target" : value === size ? "gate" : "wall", text: `${value}`, symbol: `[${value}]` };
}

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
  return { grid: readOnlyCase(format, text).grid };
}
