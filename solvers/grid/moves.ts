/** What a move is, and the usual sets of them. */
import { checkWhole } from "./arguments.ts";
import type { Cell } from "./grid.ts";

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
  /** On terrain that costs, how many times it pays for the cell where it lands: 1 to 255, and 1 by default. */
  readonly weight?: number;
}

/** One move of a route, and the cell where it lands. */
export interface RouteMove extends Cell {
  /** The move's name. */
  readonly move: string;
}

export const MAX_REACH = 8;

/** Up, left, right and down, named "step". They are free. */
export const STEPS: readonly Move[] = preset({ name: "step", by: [0, 1] });

/** The four diagonals, named "diagonal". They are free, and cut no corner. */
export const DIAGONALS: readonly Move[] = preset({ name: "diagonal", by: [1, 1], via: [[1, 0], [0, 1]] });

/** A chess knight's eight moves, named "jump". They spend, and may pass over walls. */
export const KNIGHT_JUMPS: readonly Move[] = preset({ name: "jump", by: [1, 2], spends: true });

/** The four steps into a wall, named "break". They spend, and the wall stays for any later visit. */
export const WALL_BREAKS: readonly Move[] = preset({ name: "break", by: [0, 1], spends: true, onto: "wall" });

/**
 * Straight runs of exactly `length` cells in the four directions, named "dash". They spend, and cannot pass a wall.
 *
 * @throws {TypeError | RangeError} If `length` is not a whole number from 1 to 8.
 */
export function dashes(length: number): readonly Move[] {
  checkWhole("length", length, 1, MAX_REACH);
  const via = Array.from({ length: length - 1 }, (_, passed): Offset => [0, passed + 1]);
  return preset({ name: "dash", by: [0, length], spends: true, via });
}

/** A move in every reflection and rotation, in reading order. */
export function turnedEveryWay(move: Move): Move[] {
  const turns = [false, true].flatMap((isSwapped) =>
    [-1, 1].flatMap((rows) =>
      [-1, 1].map((cols) => {
        return ([down, right]: Offset): Offset =>
          isSwapped ? [(right * rows) | 0, (down * cols) | 0] : [(down * rows) | 0, (right * cols) | 0];
      })
    )
  );
  const images = turns.map((turn): Move => ({
    ...move,
    by: turn(move.by),
    ...move.via && { via: move.via.map(turn) },
  }));
  const distinct = new Map(images.map((image) => [`${image.by} ${image.via?.toSorted()}`, image]));
  return [...distinct.values()].sort((a, b) => a.by[0] - b.by[0] || a.by[1] - b.by[1]);
}

/** The moves that head exactly the way of an offset. */
export function movesAlong<Kind extends Pick<Move, "by">>(moves: readonly Kind[], [down, right]: Offset): Kind[] {
  return moves.filter(({ by }) => by[0] * right === by[1] * down && by[0] * down + by[1] * right > 0);
}

/** Where some moves land, in plain arrays. A loop over frozen ones is several times slower. */
export function offsetsOf(moves: readonly Move[]): Offset[] {
  return Array.from(moves, ({ by }) => [by[0], by[1]]);
}

/** Frozen throughout, since every caller shares it. */
function preset(pattern: Move): readonly Move[] {
  const moves = turnedEveryWay(pattern);
  for (const move of moves) [move, move.by, move.via, ...move.via ?? []].forEach(Object.freeze);
  return Object.freeze(moves);
}
