/**
 * A kept map beside two npm pathfinders, and its memory. The arguments are .map files of the Moving AI Lab's
 * benchmarks, each with its .map.scen beside it.
 */
import EasyStar from "easystarjs";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import { type Cell, DIAGONALS, type Grid, GridMap, type Move, STEPS } from "../mod.ts";
import { fillGrid } from "../solvers/grid/grid.ts";
import { timed } from "./timing.ts";

declare function gc(): void;

type Trip = readonly [start: Cell, goal: Cell];

const TURNS = 5;
/** Of the far routes, only so many are given to `easystarjs`, which is slow on them. */
const DOOR_TRIPS = 30;
const PATCH_SIDE = 16;
const COSTS = [Infinity, 1, 2, 3, 4, 5];
const weighing = (moves: readonly Move[], weight: number): Move[] => moves.map((move) => ({ ...move, weight }));
const OCTILE = [...weighing(STEPS, 10), ...weighing(DIAGONALS, 14)];

function linesOf(path: string): string[] {
  return Deno.readTextFileSync(path).trim().split(/\r?\n/);
}

function readWalls(path: string): Grid {
  const rows = linesOf(path).slice(4);
  return fillGrid(rows[0].length, rows.length, (row, col) => !".GS".includes(rows[row][col]));
}

function readTrips(path: string): Trip[] {
  return linesOf(`${path}.scen`).slice(1).map((line) => {
    const [col, row, toCol, toRow] = line.split(/\s+/).slice(4).map(Number);
    return [{ row, col }, { row: toRow, col: toCol }];
  });
}

function sumOver<Item>(items: readonly Item[], costOf: (item: Item) => number): () => number {
  return () => items.reduce((sum, item) => sum + costOf(item), 0);
}

function bytesInUse(): number {
  gc();
  gc();
  const { external, heapUsed } = Deno.memoryUsage();
  return external + heapUsed;
}

/** Microseconds for a route by steps, and how many times as fast that is as `l1-path-finder`. */
function bySteps(walls: Grid, trips: readonly Trip[]): Record<string, number> {
  function setUpOurs(): () => number {
    const map = new GridMap({ costs: { tiles: walls, legend: [1, Infinity] } });
    return sumOver(trips, (trip) => map.route(...trip)!.cost);
  }
  function setUpTheirs(): () => number {
    const planner = createPlanner(ndarray(walls.cells, [walls.height, walls.width]));
    return sumOver(trips, ([start, goal]) => planner.search(start.row, start.col, goal.row, goal.col, []));
  }
  const [ours, theirs] = timed(TURNS, setUpOurs(), setUpTheirs());
  const [oursInAll, theirsInAll] = timed(TURNS, () => setUpOurs()(), () => setUpTheirs()());
  return { "far µs": 1000 * ours / trips.length, far: theirs / ours, "with set-up": theirsInAll / oursInAll };
}

/** The same on patches that cost 1 to 5, beside `easystarjs`. */
function onTerrain({ width, height, cells }: Grid, trips: readonly Trip[]): Record<string, number> {
  const patchOf = (line: number): number => Math.floor(line / PATCH_SIDE);
  const tiles = Array.from({ length: height }, (_, row) => {
    return Array.from(
      { length: width },
      (_, col) => cells[row * width + col] ? 0 : 1 + (2 * patchOf(row) + 3 * patchOf(col)) % 5,
    );
  });
  const map = new GridMap({ costs: { tiles, legend: COSTS } });
  const finder = new EasyStar.js();
  finder.setGrid(tiles);
  finder.setAcceptableTiles(COSTS.slice(1));
  for (const cost of COSTS.slice(1)) finder.setTileCost(cost, cost);
  finder.enableSync();
  const ours = (trip: Trip): number => Number(map.route(...trip) !== null);
  function theirs([start, goal]: Trip): number {
    let isFound = false;
    finder.findPath(start.col, start.row, goal.col, goal.row, (path) => isFound = path !== null);
    finder.calculate();
    return Number(isFound);
  }
  const shutting = (find: typeof ours) => ({ trip, door }: { trip: Trip; door: Cell }): number => {
    const tile = tiles[door.row][door.col];
    tiles[door.row][door.col] = 0;
    map.set(door, Infinity);
    const found = find(trip);
    tiles[door.row][door.col] = tile;
    map.set(door, tile);
    return found;
  };
  const long = trips.map((trip) => ({ trip, route: map.route(...trip)!.route })).filter(({ route }) =>
    route.length > 10
  );
  const near = long.map(({ trip: [start], route: { 9: { row, col } } }): Trip => [start, { row, col }]);
  const doors = long.filter((_, at) => at % Math.ceil(long.length / DOOR_TRIPS) === 0)
    .map(({ trip, route }) => ({ trip, door: route[route.length >> 1] }));
  const [nearOurs, nearTheirs] = timed(TURNS, sumOver(near, ours), sumOver(near, theirs));
  const [doorOurs, doorTheirs] = timed(TURNS, sumOver(doors, shutting(ours)), sumOver(doors, shutting(theirs)));
  return {
    "near µs": 1000 * nearOurs / near.length,
    near: nearTheirs / nearOurs,
    "door µs": 1000 * doorOurs / doors.length,
    door: doorTheirs / doorOurs,
  };
}

/** Microseconds for a route with diagonals, and the bytes a cell once the map has prepared all that it will. */
function withDiagonals(walls: Grid, trips: readonly Trip[]): Record<string, number> {
  const before = bytesInUse();
  const map = new GridMap({ costs: { tiles: walls, legend: [1, Infinity] }, moves: OCTILE });
  const travel = sumOver(trips, (trip) => map.route(...trip)!.cost);
  const [ms] = timed(2, travel);
  const bytes = (bytesInUse() - before) / walls.cells.length;
  travel();
  return { "diagonal µs": 1000 * ms / trips.length, "bytes a cell": bytes };
}

if (Deno.args.length === 0) throw new Error("Give some .map files");
console.table(Object.fromEntries(Deno.args.map((path) => {
  const [walls, trips] = [readWalls(path), readTrips(path)];
  const figures = { ...bySteps(walls, trips), ...onTerrain(walls, trips), ...withDiagonals(walls, trips) };
  const rounded = Object.entries(figures).map(([name, figure]) => [name, Number(figure.toPrecision(2))]);
  return [path.replace(/.*\//, ""), Object.fromEntries(rounded)];
})));
