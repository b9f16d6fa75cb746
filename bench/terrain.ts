/** A kept map's `field`, and `cheapestRoute` at 1000×1000, beside a binary heap in C++ and, with `--easystar`, that package. */
import EasyStar from "easystarjs";
import { cheapestRoute, DIAGONALS, type Grid, GridMap, type Move, STEPS } from "../mod.ts";
import { maze, serpentine } from "../solvers/generate/patterns.ts";
import { seeded } from "../solvers/generate/random.ts";
import { nativeCheapest, nativeCostField } from "./native.ts";
import { timed } from "./timing.ts";

const SIDE = 1000;
const TURNS = 5;
const WALL = -1;
const random = seeded(1);
const plan = { width: SIDE, height: SIDE, random, budget: undefined };
const [isMazeWall, isSnakeWall] = [maze(plan), serpentine(plan, 1, 1)];
const patches = Array.from({ length: 50 * 50 }, () => random.pick([1, 1, 1, 2, 2, 3, 3, 5, 10, WALL]));

const TERRAINS: Record<string, (row: number, col: number) => number> = {
  open: () => 1,
  rocks: () => random.chance(0.25) ? WALL : 1,
  patches: (row, col) => patches[50 * Math.floor(row / 20) + Math.floor(col / 20)],
  "noise 1 to 9": () => 1 + random.below(9),
  "noise 0 to 255": () => random.below(256),
  maze: (row, col) => isMazeWall(row, col) ? WALL : 1 + random.below(3),
  corridor: (row, col) => isSnakeWall(row, col) ? WALL : 1 + random.below(255),
};
const weighing = (moves: readonly Move[], weight: number): Move[] => moves.map((move) => ({ ...move, weight }));
const MOVES = [STEPS, [...weighing(STEPS, 10), ...weighing(DIAGONALS, 14)]];

/** It has no weights for moves, and takes no cell to be free. Its set-up is not timed. */
function easyStarTime({ cells }: Grid<Int16Array>, goal: number): number {
  const finder = new EasyStar.js();
  finder.setGrid(Array.from({ length: SIDE }, (_, row) => [...cells.subarray(row * SIDE, (row + 1) * SIDE)]));
  const tiles = [...new Set(cells)].filter((cost) => cost !== WALL);
  finder.setAcceptableTiles(tiles);
  for (const tile of tiles) finder.setTileCost(tile, Math.max(1, tile));
  finder.enableSync();
  return timed(2, () => {
    let length = 0;
    finder.findPath(0, 0, goal % SIDE, Math.floor(goal / SIDE), (path) => length = path.length);
    finder.calculate();
    return length;
  })[0];
}

const start = { row: 0, col: 0 };
for (const moves of MOVES) {
  const rows = Object.entries(TERRAINS).map(([terrain, costAt]) => {
    const cells = Int16Array.from({ length: SIDE * SIDE }, (_, at) => {
      const [row, col] = [Math.floor(at / SIDE), at % SIDE];
      return row + col < 4 && terrain !== "maze" && terrain !== "corridor" ? 1 : costAt(row, col);
    });
    const native = { width: SIDE, height: SIDE, cells };
    const costs = { ...native, cells: Float32Array.from(cells, (cost) => cost === WALL ? Infinity : cost) };
    const goal = nativeCostField(native, moves.length, 0).findLastIndex((cost) => cost >= 0);
    const goals = [{ row: Math.floor(goal / SIDE), col: goal % SIDE }];
    const map = new GridMap({ costs, moves });
    const [dijkstra, field] = timed(
      TURNS,
      () => nativeCostField(native, moves.length, 0)[goal],
      () => map.field({ from: [start] }).costs[goal],
    );
    const [aStar, route] = timed(
      TURNS,
      () => nativeCheapest(native, moves.length, 0, goal),
      () => cheapestRoute({ costs, moves, start, goals })!.cost,
    );
    const easyStar = moves === STEPS && Deno.args.includes("--easystar") ? easyStarTime(native, goal) : NaN;
    return {
      terrain,
      field,
      "Dijkstra / field": dijkstra / field,
      route,
      "A* / route": aStar / route,
      "easystar / route": easyStar / route,
    };
  });
  const columns = Object.keys(rows[0]).slice(1) as Exclude<keyof typeof rows[0], "terrain">[];
  const tableRow = (terrain: string, valueOf: (column: typeof columns[0]) => number): object => ({
    terrain,
    ...Object.fromEntries(columns.map((column) => [column, Number(valueOf(column).toPrecision(2))])),
  });
  console.log(`${moves.length} moves, in milliseconds`);
  console.table([
    ...rows.map((row) => tableRow(row.terrain, (column) => row[column])),
    tableRow(
      "geometric mean",
      (column) => rows.reduce((product, row) => product * row[column], 1) ** (1 / rows.length),
    ),
  ]);
}
