/** The tiles of a board in which the next level of a BFS may change something. */
import type { Board } from "./board.ts";
import { ROWS_SHIFT, type Stencil, TILE_COLS } from "./kernel.ts";

const NEVER = 2 ** 31 - 1;

export class ActiveTiles {
  /** By tile, its first cell. A border of tiles that are never active spares bounds checks. */
  readonly corners: Int32Array;
  list: Int32Array;
  count = 0;
  #lastList: Int32Array;
  /** By tile, the last turn in which it was listed. */
  readonly #turns: Int32Array;
  #turn = 0;
  readonly #across: number;
  /** The bits of a report that are within reach of each side. */
  readonly #top: number;
  readonly #bottom: number;
  readonly #left: number;
  readonly #right: number;

  constructor(readonly board: Board, readonly stencil: Stencil) {
    const { origin, stride, height } = board;
    const { tileRows, reach: [down, right] } = stencil;
    const [rows, cols] = [Math.ceil(height / tileRows), Math.ceil(stride / TILE_COLS)];
    this.#across = cols + 2;
    this.#turns = new Int32Array((rows + 2) * this.#across).fill(NEVER);
    this.corners = new Int32Array(this.#turns.length);
    for (let row = 0; row < rows; row++) {
      for (let col = 0, tile = (row + 1) * this.#across + 1; col < cols; col++, tile++) {
        this.#turns[tile] = -1;
        this.corners[tile] = origin + row * tileRows * stride + col * TILE_COLS;
      }
    }
    this.list = new Int32Array(rows * cols);
    this.#lastList = new Int32Array(rows * cols);
    this.#top = ((1 << down) - 1) << ROWS_SHIFT;
    this.#bottom = this.#top << (tileRows - down);
    this.#left = (1 << right) - 1;
    this.#right = this.#left << (TILE_COLS - right);
  }

  /** Begins an empty list, and returns the last. */
  nextTurn(): Int32Array {
    const last = this.list;
    this.list = this.#lastList;
    this.#lastList = last;
    this.count = 0;
    this.#turn++;
    return last;
  }

  addAroundCell(cell: number): void {
    const { board: { origin, stride }, stencil: { tileRows } } = this;
    const row = ((cell - origin) / stride) | 0;
    const col = cell - origin - row * stride;
    const tile = (((row / tileRows) | 0) + 1) * this.#across + ((col / TILE_COLS) | 0) + 1;
    this.addAround(tile, (1 << (col % TILE_COLS)) | (1 << (ROWS_SHIFT + row % tileRows)));
  }

  /** Lists a tile, and those that a move can reach from the changes in its report. */
  addAround(tile: number, report: number): void {
    const { list } = this;
    const turns = this.#turns;
    const turn = this.#turn;
    const across = this.#across;
    const first = (report & this.#left) === 0 ? 0 : -1;
    const last = (report & this.#right) === 0 ? 0 : 1;
    const lowest = (report & this.#bottom) === 0 ? tile : tile + across;
    let { count } = this;
    for (let middle = (report & this.#top) === 0 ? tile : tile - across; middle <= lowest; middle += across) {
      for (let near = middle + first; near <= middle + last; near++) {
        if (turns[near] >= turn) continue;
        turns[near] = turn;
        list[count++] = near;
      }
    }
    this.count = count;
  }
}
