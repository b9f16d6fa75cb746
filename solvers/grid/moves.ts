/** What a move is, and the usual sets of them. */
import { checkWhole } from "./arguments.ts";

/** A distance on the grid. Negative numbers go up and left. */
export type Offset = readonly [down: number, right: number];

/** One way to leave a cell. Every move takes one turn. */
export interface Move {
  /** What a route calls it. Moves may share a name. */
  readonly name: string;
  /** Where it lands. Each number is from -8 to 8, and they are not both 0. */
  readonly by: Offset;
  /** Whether it uses 1 of the budget. */
  readonly spends?: boolean;
  /** Where it may land; on ground by default. */
  readonly onto?: "ground" | "wall";
  /** Cells that must be ground, counted from the cell that it leaves. Each number is from -8 to 8. */
  readonly via?: readonly Offset[];
}

export const MAX_REACH = 8;

/** Up, left, right and down, named "step". They are free. */
export const STEPS: readonly Move[] = preset(images(0, 1), (by) => ({ name: "step", by }));

/** The four diagonals, named "diagonal". They are free, and cut no corner. */
export const DIAGONALS: readonly Move[] = preset(images(1, 1), (by) => {
  return { name: "diagonal", by, via: [[by[0], 0], [0, by[1]]] };
});

/** A chess knight's eight moves, named "jump". They spend, and may pass over walls. */
export const KNIGHT_JUMPS: readonly Move[] = preset(images(1, 2), (by) => ({ name: "jump", by, spends: true }));

/** The four steps into a wall, named "break". They spend, and the wall stays for any later visit. */
export const WALL_BREAKS: readonly Move[] = preset(images(0, 1), (by) => {
  return { name: "break", by, spends: true, onto: "wall" };
});

/**
 * Straight runs of exactly `length` cells in the four directions, named "dash". They spend, and cannot pass a wall.
 *
 * @throws {TypeError | RangeError} If `length` is not a whole number from 1 to 8.
 */
export function dashes(length: number): readonly Move[] {
  checkWhole("length", length, 1, MAX_REACH);
  return preset(images(0, 1), ([down, right]) => {
    const cells = Array.from({ length }, (_, passed): Offset => [down * (passed + 1), right * (passed + 1)]);
    return { name: "dash", by: cells[length - 1], spends: true, via: cells.slice(0, -1) };
  });
}

/** Every reflection and rotation of an offset, in reading order. */
function images(short: number, long: number): Offset[] {
  const distances = [...new Set([-long, -short, short, long])];
  return distances.flatMap((down) => {
    return distances.filter((right) => Math.abs(down) + Math.abs(right) === short + long)
      .map((right): Offset => [down, right]);
  });
}

/** Frozen throughout, since every caller shares it. */
function preset(offsets: readonly Offset[], toMove: (by: Offset) => Move): readonly Move[] {
  const moves = offsets.map(toMove);
  for (const move of moves) [move, move.by, move.via, ...move.via ?? []].forEach(Object.freeze);
  return Object.freeze(moves);
}
