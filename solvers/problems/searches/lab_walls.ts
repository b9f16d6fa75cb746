/**
 * The lab's best three walls, in O(cells³) where trying all takes O(cells⁴). For each two, one DFS from the viruses
 * finds the best third. A wall on an infected cell saves the subtrees below it that have no edge to anything found
 * earlier, which are those that it cuts off as an articulation point.
 */
import { cellsWith, type Grid } from "../../grid/grid.ts";

export const EMPTY = 0;
export const BLOCKED = 1;
export const VIRUS = 2;
export const BUILT = 3;

/** Choices of three walls, each better than the one before, up to a best. */
export function* betterWalls(grid: Grid): Iterable<number[]> {
  const { width, height } = grid;
  // A rim of walls spares the tests of bounds.
  const stride = width + 1;
  const placeOf = (cell: number): number => stride + cell + Math.floor(cell / width);
  const cellOf = (place: number): number => place - stride - Math.floor(place / stride) + 1;
  const cells = new Uint8Array(stride * (height + 2)).fill(BLOCKED);
  grid.cells.forEach((value, cell) => cells[placeOf(cell)] = value);
  const [empty, viruses] = [EMPTY, VIRUS].map((value) => [...cellsWith(grid, value)].map(placeOf));
  const strides = [-stride, -1, 1, stride];
  /** The order in which empty cells are found, from 1. The viruses count as one root, with 0. */
  const order = new Int32Array(cells.length);
  let found = 0;
  let third = { place: 0, saved: 0 };

  /** Returns the earliest that the subtree has an edge to. */
  function visit(place: number): number {
    const own = order[place] = ++found;
    let earliest = own;
    let saved = 1;
    for (const step of strides) {
      const next = place + step;
      if (cells[next] === VIRUS) earliest = 0;
      if (cells[next] !== EMPTY) continue;
      const before = found;
      const reach = order[next] || visit(next);
      if (reach >= own) saved += found - before;
      earliest = Math.min(earliest, reach);
    }
    if (saved > third.saved) third = { place, saved };
    return earliest;
  }

  let fewest = Infinity;
  for (const [at, first] of empty.entries()) {
    for (const second of empty.slice(at + 1)) {
      cells[first] = cells[second] = BUILT;
      order.fill(0);
      found = 0;
      third = { place: empty.find((place) => cells[place] === EMPTY)!, saved: 0 };
      for (const virus of viruses) {
        for (const step of strides) if (cells[virus + step] === EMPTY && order[virus + step] === 0) visit(virus + step);
      }
      cells[first] = cells[second] = EMPTY;
      if (found - third.saved >= fewest) continue;
      fewest = found - third.saved;
      yield [first, second, third.place].map(cellOf).sort((a, b) => a - b);
    }
  }
}
