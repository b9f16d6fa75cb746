/** A shortest route, which is traced only when its moves are asked for, and then held in four bytes a move. */
import type { Cell } from "../grid/grid.ts";
import type { Move, RouteMove } from "../grid/moves.ts";
import type { Found, Trip } from "./trip.ts";

/** A move, and the cell where it lands. */
export interface Landing extends Cell {
  readonly move: Move;
}

export class Route {
  readonly length: number;
  readonly spent: number;
  readonly #trip: Trip;
  readonly #found: Found;
  #ids: Int32Array | undefined;

  constructor(trip: Trip, found: Found) {
    this.length = found.moves;
    this.spent = found.spent;
    this.#trip = trip;
    this.#found = found;
  }

  /** Each move as the caller writes it. This is several times as fast as iterating. */
  map<Step>(write: (row: number, col: number, move: Move) => Step): Step[] {
    const { rules, start } = this.#trip;
    const ids = this.#ids ??= this.#found.trace();
    const steps = new Array<Step>(ids.length);
    for (let at = 0, { row, col } = start; at < ids.length; at++) {
      const { down, right, move } = rules[ids[at]];
      row += down;
      col += right;
      steps[at] = write(row, col, move);
    }
    return steps;
  }

  toMoves(): RouteMove[] {
    return this.map((row, col, { name }) => ({ row, col, move: name }));
  }

  *[Symbol.iterator](): Generator<Landing> {
    const { rules, start } = this.#trip;
    let { row, col } = start;
    for (const id of this.#ids ??= this.#found.trace()) {
      const { down, right, move } = rules[id];
      row += down;
      col += right;
      yield { row, col, move };
    }
  }
}
