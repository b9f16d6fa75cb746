/** Seeded random queries of the general library. */
import { dashes, DIAGONALS, KNIGHT_JUMPS, STEPS, WALL_BREAKS } from "../../mod.ts";
import { fillGrid } from "../../solvers/grid/grid.ts";

const PRESETS = [STEPS, DIAGONALS, KNIGHT_JUMPS, WALL_BREAKS, dashes(2), dashes(3)];

function randomMove(random, index) {
  const reach = random.pick([1, 1, 2, 2, 3, 8]);
  const offset = () => [random.below(2 * reach + 1) - reach, random.below(2 * reach + 1) - reach];
  const by = offset();
  return {
    name: `move ${index}`,
    by: by.some(Boolean) ? by : [0, 1],
    spends: random.chance(0.5),
    onto: random.chance(0.25) ? "wall" : "ground",
    via: Array.from({ length: random.pick([0, 0, 0, 1, 2]) }, offset),
  };
}

/** Its moves are presets, some of them cut down to one way, and moves made up on the spot. */
export function randomQuery(random, maxSide, budgets) {
  const width = 1 + random.below(maxSide);
  const height = 1 + random.below(maxSide);
  const density = random.pick([0, 0.1, 0.3, 0.45, 0.6]);
  const wallEvery = random.pick([0, 0, 2, 3]);
  const gaps = Array.from({ length: height }, () => random.below(width));
  const grid = fillGrid(
    width,
    height,
    (row, col) => row % wallEvery === 1 ? col !== gaps[row] : random.chance(density / (1 + wallEvery)),
  );
  const [start, goal] = [0, 1].map(() => ({ row: random.below(height), col: random.below(width) }));
  for (const { row, col } of [start, goal]) grid.cells[row * width + col] = 0;
  const kept = random.pick([1, 1, 0.7]);
  const moves = [
    ...PRESETS.filter((preset) => random.chance(preset === STEPS ? 0.7 : 0.25)).flat().filter(() =>
      random.chance(kept)
    ),
    ...Array.from({ length: random.pick([0, 1, 3, 8]) }, (_, index) => randomMove(random, index)),
  ];
  return { grid, moves: random.shuffled(moves), budget: random.pick(budgets), start, goal };
}
