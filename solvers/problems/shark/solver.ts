import { type Meter, UNMETERED } from "../../search/meter.ts";
import { scratch } from "../../search/scratch.ts";
import { Hunt } from "./hunt.ts";
import type { SharkPuzzle } from "./puzzle.ts";
import { Sea } from "./sea.ts";

const seaBuffer = scratch();
const queueBuffer = scratch();

/**
 * The seconds that the shark hunts before no edible fish can be reached. It always swims to the
 * nearest smaller fish, the topmost and then the leftmost on a tie, and cannot pass a bigger one.
 *
 * Takes O(cells) memory, and O(cells + the answer) time on a sea where most swims are short.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(solveShark({ grid: [[0, 0, 1], [0, 0, 0], [0, 9, 0]] }), 3);
 * assertEquals(solveShark({ grid: { width: 2, height: 2, cells: Uint8Array.of(9, 3, 3, 1) } }), 0);
 * ```
 *
 * @throws {TypeError | RangeError} If the puzzle breaks a rule of {@linkcode SharkPuzzle}.
 */
export function solveShark(puzzle: SharkPuzzle): number {
  return solveMetered(puzzle, UNMETERED);
}

export function solveMetered(puzzle: SharkPuzzle, meter: Meter): number {
  return new Hunt(new Sea(puzzle, seaBuffer), meter, queueBuffer).finish();
}
