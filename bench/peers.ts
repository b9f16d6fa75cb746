/** Every family at the judge's largest size, with the C++ baselines and, where they can compete, two npm pathfinders. */
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import pathfinding from "pathfinding";
import { distances, fewestMoves, solveMonkey, STEPS, WALL_BREAKS } from "../mod.ts";
import { problem as walls } from "../solvers/problems/walls.ts";
import { MONKEY, SHARK } from "./entrants.ts";
import { nativeDistances, nativeMonkey, nativeShark, nativeWalls } from "./native.ts";
import { monkeys, race, sharks } from "./race.ts";

for (const [group, puzzle] of monkeys(200, 30)) {
  race(group, puzzle, { ...MONKEY, "C++ textbook": nativeMonkey("textbook"), "C++ tuned": nativeMonkey("tuned") });
}
for (const [group, puzzle] of sharks(20)) {
  race(group, puzzle, { ...SHARK, "C++ textbook": nativeShark("textbook"), "C++ tuned": nativeShark("tuned") });
}

const moves = [...STEPS, ...WALL_BREAKS];
for (const [name, family] of Object.entries(await walls.families())) {
  race(`walls 1000 K=10 ${name}`, family.make(), {
    "C++ textbook": nativeWalls("textbook"),
    "C++ tuned": nativeWalls("tuned"),
    gridbfs: ({ grid, numbers: { K } }) => fewestMoves({ grid, moves, budget: K }),
  });
}

for (const [group, puzzle] of monkeys(200, 0)) {
  const { width, height, cells } = puzzle.grid;
  const rows = Array.from({ length: height }, (_, row) => [...cells.subarray(row * width, (row + 1) * width)]);
  const makeGrid = () => new pathfinding.Grid(rows);
  const makePlanner = () => createPlanner(ndarray(cells, [height, width]));
  const grid = makeGrid();
  const finder = new pathfinding.AStarFinder();
  const planner = makePlanner();
  race(group, puzzle, {
    gridbfs: solveMonkey,
    "pathfinding query"(_, timer) {
      // A search spoils its grid, so its manual says to search a clone. That is not timed.
      const fresh = grid.clone();
      timer?.start();
      const path = finder.findPath(0, 0, width - 1, height - 1, fresh);
      timer?.end();
      return path.length - 1;
    },
    "l1-path-finder query"() {
      const length = planner.search(0, 0, height - 1, width - 1);
      return length === Infinity ? -1 : length;
    },
  });
  Deno.bench(`${group}: pathfinding set-up`, { group }, () => void makeGrid());
  Deno.bench(`${group}: l1-path-finder set-up`, { group }, () => void makePlanner());

  // Its search leaves a distance in each node, and a goal in a closed row makes it visit them all.
  const fenced = new pathfinding.Grid([...rows, rows[0].map(() => 1)]);
  race(`distances ${group}`, puzzle.grid, {
    "C++": (field) => nativeDistances(field).at(-1)!,
    gridbfs: (field) => distances({ grid: field, starts: [{ row: 0, col: 0 }] }).at(-1)!,
    pathfinding(_, timer) {
      const fresh = fenced.clone();
      timer?.start();
      new pathfinding.DijkstraFinder().findPath(0, 0, 0, height, fresh);
      timer?.end();
      return fresh.getNodeAt(width - 1, height - 1).g ?? -1;
    },
  });
}
