/** Seeded random puzzles, shaped so that they reach every stage of the fast solvers. */
import * as fc from "fast-check";
import { seeded } from "../../solvers/generate/random.ts";
import { fillGrid } from "../../solvers/grid/grid.ts";

export async function check(numRuns, arbitrary, predicate) {
  await fc.assert(fc.asyncProperty(arbitrary, async (value) => await predicate(value)), { seed: 16236, numRuns });
}

const between = (min, max) => fc.noBias(fc.integer({ min, max }));

export function monkeys(maxSide, maxJumps) {
  return fc.record({
    width: between(1, maxSide),
    height: between(1, maxSide),
    jumps: between(0, maxJumps),
    percent: between(0, 55),
    // Walls make some jumps worth far more than others, which is what pricing has to sort out.
    wallEvery: fc.constantFrom(0, 0, 2, 3, 4),
    inCorners: fc.boolean(),
    seed: fc.nat(),
  }).map(({ width, height, jumps, percent, wallEvery, inCorners, seed }) => {
    const random = seeded(seed);
    const gaps = Array.from({ length: height }, () => random.below(width));
    const grid = fillGrid(width, height, (row, col) => {
      if (wallEvery === 0) return random.chance(percent / 100);
      return row % wallEvery === 1 ? col !== gaps[row] : random.chance(percent / 400);
    });
    const anywhere = () => ({ row: random.below(height), col: random.below(width) });
    const start = inCorners ? { row: 0, col: 0 } : anywhere();
    const goal = inCorners ? { row: height - 1, col: width - 1 } : anywhere();
    for (const { row, col } of [start, goal]) grid.cells[row * width + col] = 0;
    return inCorners ? { grid, jumps } : { grid, jumps, start, goal };
  });
}

export function sharks(maxWidth, maxHeight) {
  return fc.record({
    width: between(1, maxWidth),
    height: maxHeight ? between(1, maxHeight) : fc.constant(undefined),
    percent: fc.constantFrom(1, 3, 10, 30, 60, 100),
    sizes: fc.constantFrom([1], [1, 1, 1, 2, 2, 3, 4, 5, 6], [1, 2, 3, 4, 6, 6, 6], [1, 1, 6]),
    seed: fc.nat(),
  }).map(({ width, height = width, percent, sizes, seed }) => {
    const random = seeded(seed);
    const grid = fillGrid(width, height, () => random.chance(percent / 100) && random.pick(sizes));
    grid.cells[random.below(width * height)] = 9;
    return { grid };
  });
}

/** Every way to fill `length` cells from `values`. */
export function* allFillings(values, length) {
  for (let code = 0; code < values.length ** length; code++) {
    yield Array.from({ length }, (_, at) => values[Math.floor(code / values.length ** at) % values.length]);
  }
}
