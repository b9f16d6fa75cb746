import { assert, assertEquals } from "@std/assert";
import { distances, KNIGHT_JUMPS, monkeyFamilies, shortestRoute, STEPS, WALL_BREAKS } from "../../../mod.ts";
import { seeded } from "../../../solvers/generate/random.ts";
import { fillGrid } from "../../../solvers/grid/grid.ts";
import { Board } from "../../../solvers/search/board.ts";
import { isIrregular } from "../../../solvers/search/irregular.ts";
import { fewestIn, naiveField, spendingOf } from "../../support/naive.js";

const hasIrregularWalls = (grid) => isIrregular(new Board(grid, []));

Deno.test("walls are irregular if they are many, and in no order", () => {
  const random = seeded(1);
  const grids = {
    maze: monkeyFamilies.maze.make().grid,
    dense: fillGrid(200, 200, () => random.chance(0.4)),
    sparse: fillGrid(200, 200, () => random.chance(0.2)),
    small: fillGrid(20, 20, () => random.chance(0.4)),
    flat: fillGrid(9000, 2, () => random.chance(0.4)),
    snake: monkeyFamilies.snake.make().grid,
    staircase: monkeyFamilies.staircase.make().grid,
  };
  assertEquals(Object.keys(grids).filter((name) => hasIrregularWalls(grids[name])), ["maze", "dense"]);
});

Deno.test("among irregular walls, any of the usual moves agree with a naive search", () => {
  const random = seeded(2);
  const someOf = (moves) => moves.filter(() => random.chance(0.6));
  for (let run = 0; run < 120; run++) {
    const grid = fillGrid(68, 68, () => random.chance(0.43));
    const starts = Array.from({ length: random.pick([1, 1, 1500]) }, () => ({
      row: random.below(grid.height),
      col: random.below(grid.width),
    }));
    grid.cells[starts[0].row * grid.width + starts[0].col] = 0;
    assert(hasIrregularWalls(grid));
    const moves = random.pick([
      [...STEPS, ...KNIGHT_JUMPS],
      [...STEPS, ...WALL_BREAKS],
      [STEPS[0], ...someOf(STEPS.slice(1)), ...someOf(KNIGHT_JUMPS)],
      [STEPS[3], KNIGHT_JUMPS[random.below(8)]],
    ]);
    const rules = { grid, moves, budget: random.pick([1, 2, 5]) };
    const onGround = starts.filter(({ row, col }) => grid.cells[row * grid.width + col] === 0);
    const field = naiveField({ ...rules, starts: onGround }).map(fewestIn);
    assertEquals([...distances({ ...rules, starts: onGround })], field);
    if (onGround.length > 1) continue;

    const far = field.reduce((best, moves, at) => grid.cells[at] === 0 && moves > (field[best] ?? -1) ? at : best, -1);
    const query = { ...rules, start: onGround[0], goal: { row: Math.floor(far / grid.width), col: far % grid.width } };
    const route = shortestRoute(query);
    assertEquals(route.length, field[far]);
    assert(spendingOf(query, route) <= rules.budget);
  }
});
