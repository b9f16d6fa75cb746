/** BFS by steps for the nearest of some cells: on a tie the topmost, and then the leftmost. O(cells searched). */
import type { Grid } from "../grid/grid.ts";

export interface Nearest {
  /** The nearest cells, with the winner first. */
  readonly tied: readonly number[];
  readonly distance: number;
}

/** Cells are indices into the grid. One of these serves many searches, and remembers the last. */
export class NearestSearch {
  /** The first `count` entries are the cells entered, nearest first. */
  readonly #queue: Int32Array;
  count = 0;
  /** -1 for a cell not entered. */
  readonly #distances: Int32Array;

  constructor(readonly grid: Grid) {
    this.#queue = new Int32Array(grid.cells.length);
    this.#distances = new Int32Array(grid.cells.length).fill(-1);
  }

  /** It enters only cells whose value is at most `strength`. */
  find(from: number, strength: number, isTarget: (cell: number) => boolean): Nearest | undefined {
    const { width, cells } = this.grid;
    const queue = this.#queue;
    const distances = this.#distances;
    for (let at = 0; at < this.count; at++) distances[queue[at]] = -1;
    let count = 0;
    let distance = 0;
    function enter(cell: number): void {
      if (distances[cell] >= 0 || cells[cell] > strength) return;
      distances[cell] = distance;
      queue[count++] = cell;
    }

    enter(from);
    const tied: number[] = [];
    for (let head = 0; head < count;) {
      const end = count;
      for (let at = head; at < end; at++) if (isTarget(queue[at])) tied.push(queue[at]);
      if (tied.length > 0) break;
      for (distance++; head < end; head++) {
        const cell = queue[head];
        const col = cell % width;
        if (cell >= width) enter(cell - width);
        if (col > 0) enter(cell - 1);
        if (col + 1 < width) enter(cell + 1);
        if (cell + width < cells.length) enter(cell + width);
      }
    }
    this.count = count;
    // Cells are numbered row by row, so the least is the topmost and then the leftmost.
    return tied.length > 0 ? { tied: tied.sort((a, b) => a - b), distance } : undefined;
  }

  /** The cells at each distance from 1 up. */
  levels(): number[][] {
    return [...Map.groupBy(this.#queue.subarray(1, this.count), (cell) => this.#distances[cell]).values()];
  }

  /** A shortest way to a cell that was entered, without the cell that it leaves. */
  trace(to: number): number[] {
    const { width } = this.grid;
    const way = new Array<number>(this.#distances[to]);
    for (let cell = to, at = way.length - 1; at >= 0; at--) {
      way[at] = cell;
      const beside = [
        cell - width,
        cell % width > 0 ? cell - 1 : -1,
        (cell + 1) % width > 0 ? cell + 1 : -1,
        cell + width,
      ];
      cell = beside.find((each) => this.#distances[each] === at)!;
    }
    return way;
  }
}
