import { assert, assertEquals, assertThrows } from "@std/assert";
import { cheapestRoute, GridMap, STEPS } from "../../../mod.ts";
import { maze } from "../../../solvers/generate/patterns.ts";
import { seeded } from "../../../solvers/generate/random.ts";
import { rowsOf } from "../../../solvers/terrain/costs.ts";
import { Runs } from "../../../solvers/terrain/runs.ts";
import { SearchState } from "../../../solvers/terrain/search_state.ts";
import { layOut } from "../../../solvers/terrain/terrain.ts";
import { at, costAlong, naiveField, OCTILE, randomLevel, weighing } from "../../support/terrain.js";

const NAMED_STEPS = STEPS.map((move, index) => ({ ...move, name: `${index}` }));
const fill = (width, height, costAt) =>
  Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, col) => costAt(row, col)));

/** What a unit pays to stand at each cell. */
function seenBy(size, costs, blocked = []) {
  const level = structuredClone(costs);
  for (const { row, col } of blocked) level[row][col] = Infinity;
  return fill(
    costs[0].length,
    costs.length,
    (row, col) => Math.max(...fill(size, size, (down, right) => level[row + down]?.[col + right] ?? Infinity).flat()),
  );
}

function naiveRange(costs, moves, start, maxCost = 1e9) {
  return naiveField(costs, moves, [start], false)
    .flatMap((line, row) => line.map((cost, col) => ({ row, col, cost })))
    .filter(({ cost }) => cost <= maxCost);
}

function checkRoute(map, costs, moves, start, goal, options) {
  const gapOf = ({ row, col }) => (row - goal.row) ** 2 + (col - goal.col) ** 2;
  const [best] = naiveRange(costs, moves, start, options.maxCost).sort((a, b) =>
    gapOf(a) - gapOf(b) || a.cost - b.cost
  );
  const found = map.route(start, goal, options);
  assertEquals(found?.cost, options.orNearest || gapOf(best) === 0 ? best.cost : undefined);
  if (!found) return;
  assertEquals(costAlong(costs, moves, start, found.route), found.cost);
  assertEquals(gapOf(found.route.at(-1) ?? start), gapOf(best));
}

function checkRange(map, costs, moves, start, { maxCost = Infinity, blocked }) {
  const range = map.range(start, maxCost, { blocked });
  assert(range[0].row === start.row && range[0].col === start.col);
  assert(range.every(({ cost }, index) => index === 0 || cost >= range[index - 1].cost));
  range.sort((a, b) => a.row - b.row || a.col - b.col);
  assertEquals(JSON.stringify(range), JSON.stringify(naiveRange(costs, moves, start, Math.min(maxCost, 1e9))));
}

/** Any run of calls. `changes` are the costs that are set, and `share` is how many of the calls do that. */
function play(random, { costs, moves, size, changes, share, calls }) {
  const map = new GridMap({ costs, moves, size });
  const cell = () => at(random.below(costs.length), random.below(costs[0].length));
  const doors = [cell(), cell(), cell()];
  for (let call = 0; call < calls; call++) {
    if (random.chance(share)) {
      const { row, col } = random.chance(0.7) ? random.pick(doors) : cell();
      costs[row][col] = random.pick(changes);
      map.set(at(row, col), costs[row][col]);
      continue;
    }
    const blocked = random.chance(0.2) ? Array.from({ length: random.below(5) }, cell) : undefined;
    const maxCost = random.chance(0.2) ? random.pick([0, 4.5, 12, 30, 1000]) : undefined;
    const [kind, start, seen] = [random.below(12), cell(), seenBy(size, costs, blocked)];
    if (kind === 0) checkRange(map, seen, moves, start, { maxCost, blocked });
    else if (kind > 1) checkRoute(map, seen, moves, start, cell(), { maxCost, blocked, orNearest: kind > 8 });
    else {
      const isTo = random.chance(0.5);
      const expected = naiveField(seenBy(size, costs), moves, [start], isTo).flat();
      assertEquals(
        map.field({ [isTo ? "to" : "from"]: [start], maxCost }).costs.join(),
        expected.map((cost) => cost <= (maxCost ?? 1e9) ? cost : -1).join(),
      );
    }
  }
}

/** Blocks of wall, which make islands, dead ends and closed rooms. */
function randomWalls(random, width, height, cost) {
  const costs = fill(width, height, () => cost);
  const side = random.pick([1, 2, 5]);
  for (let blocks = random.below(width * height / side ** 1.5 / 2); blocks > 0; blocks--) {
    const [row, col, wide] = [random.below(height), random.below(width), 1 + random.below(side)];
    for (const line of costs.slice(row, row + 1 + random.below(side))) line.fill(Infinity, col, col + wide);
  }
  return costs;
}

Deno.test("GridMap: any run of calls agrees with a naive search", () => {
  const random = seeded(31);
  for (let round = 0; round < 500; round++) {
    const { costs, moves, menu } = randomLevel(random);
    const changes = [...menu, Infinity, random.pick([0, 1, 50])];
    play(random, {
      costs,
      moves,
      size: random.pick([1, 1, 2, 3]),
      changes,
      share: random.pick([0.02, 0.3]),
      calls: 50,
    });
  }
});

Deno.test("GridMap: so do routes by even moves on ground of several costs, which are searched from both ends", () => {
  const random = seeded(35);
  for (let round = 0; round < 200; round++) {
    const changes = random.pick([[0, 0, 1, Infinity], [1, 9, 9, Infinity], [0, 200, 255]]);
    const costs = fill(1 + random.below(16), 1 + random.below(16), () => random.pick(changes));
    const moves = weighing(NAMED_STEPS.filter(() => random.chance(0.9)), random.pick([1, 3]));
    play(random, { costs, moves, size: 1, changes, share: 0.1, calls: 20 });
  }
});

Deno.test("GridMap: so does one among walls and doors, where the map prepares itself", () => {
  const random = seeded(32);
  for (let round = 0; round < 120; round++) {
    const cost = random.pick([1, 1, 3]);
    const moves = random.pick([
      NAMED_STEPS,
      weighing(NAMED_STEPS, 2),
      OCTILE.map((move, index) => ({ ...move, name: `${index}` })),
    ]);
    const costs = randomWalls(random, 1 + random.below(14), 1 + random.below(14), cost);
    const changes = [cost, Infinity, random.pick([cost, cost, cost + 1, 1])];
    play(random, { costs, moves, size: random.pick([1, 1, 1, 2]), changes, share: random.pick([0, 0.1]), calls: 80 });
  }
});

Deno.test("GridMap: on larger levels, a kept map's routes cost what a new one's do", () => {
  const random = seeded(33);
  for (let round = 0; round < 150; round++) {
    const [width, height] = [5 + random.below(50), 5 + random.below(50)];
    const costs = randomWalls(random, width, height, 1);
    const map = new GridMap({ costs, moves: NAMED_STEPS });
    const cell = () => at(random.below(height), random.below(width));
    for (let call = 0; call < 100; call++) {
      const [start, goal] = [cell(), cell()];
      const found = map.route(start, goal);
      assertEquals(found?.cost, cheapestRoute({ costs, start, goals: [goal] })?.cost);
      if (found) assertEquals(costAlong(costs, NAMED_STEPS, start, found.route), found.cost);
    }
  }
});

Deno.test("GridMap: the shorter way round one vast island is found", () => {
  const costs = fill(3, 4000, (row, col) => col === 1 && row > 0 && row < 3999 ? Infinity : 1);
  const map = new GridMap({ costs });
  for (let row = 1; row < 3999; row += 37) {
    assertEquals(map.route(at(row, 0), at(2500, 2)).cost, 2 + Math.min(row + 2500, 2 * 3999 - row - 2500));
  }
});

/** The cells that the searches of some work visit. */
function visitsOf(work) {
  const clear = SearchState.prototype.clear;
  let visits = 0;
  SearchState.prototype.clear = function (task) {
    visits += this.count;
    clear.call(this, task);
  };
  try {
    work();
  } finally {
    SearchState.prototype.clear = clear;
  }
  return visits;
}

Deno.test("GridMap: a near query visits few cells of a large map, even if its goal is a wall or is shut in", () => {
  const map = new GridMap({ costs: fill(300, 300, (row, col) => 1 + (row * 7 + col * 3) % 5) });
  const [start, goal] = [at(150, 150), at(152, 153)];
  assert(visitsOf(() => map.route(start, goal)) < 150);
  assert(visitsOf(() => map.route(start, goal, { blocked: [goal], orNearest: true })) < 150);
  assertEquals(visitsOf(() => map.route(start, goal, { blocked: [goal] })), 0);
  const ring = STEPS.map(({ by }) => at(goal.row + by[0], goal.col + by[1]));
  assert(visitsOf(() => assertEquals(map.route(start, goal, { blocked: ring }), null)) < 150);
  assertEquals(visitsOf(() => map.range(start, 10)), map.range(start, 10).length);
});

Deno.test("GridMap: a goal that is surrounded costs little on open ground too, and so does one far out at sea", () => {
  const map = new GridMap({ costs: fill(300, 300, () => 1), moves: OCTILE });
  const [start, goal] = [at(150, 146), at(150, 150)];
  const blocked = STEPS.map(({ by }) => at(goal.row + by[0], goal.col + by[1]));
  assertEquals(visitsOf(() => assertEquals(map.route(start, goal, { blocked }), null)), 0);
  assert(visitsOf(() => assertEquals(map.route(start, goal, { blocked, orNearest: true }).cost, 34)) < 100);
  const island = new GridMap({ costs: fill(300, 300, (row, col) => Math.max(row, col) < 9 ? 1 : Infinity) });
  assertEquals(island.route(at(0, 0), at(299, 299), { orNearest: true }).cost, 16);
});

Deno.test("GridMap: a short route does not follow a long corridor to its ends", () => {
  const runs = new Runs(layOut(rowsOf(fill(3, 9000, (row, col) => col === 1 && row % 8999 > 0 ? Infinity : 1)), STEPS));
  for (let row = 1; row < 8990; row += 97) {
    assert(runs.follow(runs.find(at(row, 0)), runs.find(at(row + 1, 0))).length < 300);
  }
});

Deno.test("GridMap: a cell that was cheap for a while is forgotten in time", () => {
  const map = new GridMap({ costs: fill(30, 30, () => 2) });
  const travel = () => assertEquals(map.route(at(0, 0), at(29, 29)).cost, 116);
  map.set(at(0, 29), 0);
  map.set(at(0, 29), 2);
  assert(visitsOf(travel) > 400);
  for (let trip = 0; trip < 30; trip++) travel();
  assertEquals(visitsOf(travel), 0);
});

Deno.test("GridMap: far routes come to visit fewer cells, and a door that shuts and opens does not undo that", () => {
  const random = seeded(34);
  const isWall = maze({ width: 61, height: 61, random });
  const costs = fill(61, 61, (row, col) => isWall(row, col) ? Infinity : 1);
  const cell = () => at(2 * random.below(31), 2 * random.below(31));
  const trips = Array.from({ length: 40 }, () => [cell(), cell()]);
  for (const [moves, share] of [[STEPS, 0], [OCTILE, 0.6]]) {
    const map = new GridMap({ costs, moves });
    const unprepared = visitsOf(() =>
      trips.forEach(([start, goal]) => cheapestRoute({ costs, moves, start, goals: [goal] }))
    );
    for (const trip of trips) map.route(...trip);
    map.set(at(30, 30), Infinity);
    map.set(at(30, 30), 1);
    assert(visitsOf(() => trips.forEach((trip) => map.route(...trip))) <= share * unprepared);
  }
});

Deno.test("GridMap: walls that are built later are learnt in time", () => {
  const map = new GridMap({ costs: fill(30, 30, () => 1) });
  const travel = () => assertEquals(map.route(at(0, 0), at(0, 29)).cost, 87);
  for (let trip = 0; trip < 10; trip++) map.route(at(0, 0), at(29, 29));
  for (let row = 0; row < 29; row++) map.set(at(row, 15), Infinity);
  assert(visitsOf(travel) > 400);
  for (let trip = 0; trip < 300; trip++) travel();
  assertEquals(visitsOf(travel), 0);
});

Deno.test("GridMap: the nearest cell is so in a straight line, not by rows and columns", () => {
  const endOf = (map) => map.route(at(8, 8), at(0, 0), { orNearest: true }).route.at(-1);
  const map = new GridMap({ costs: fill(9, 9, (row, col) => row + col < 6 ? Infinity : 1) });
  map.set(at(0, 5), 1);
  assertEquals([endOf(map).row, endOf(map).col], [3, 3]);
  map.set(at(0, 4), 1);
  assertEquals([endOf(map).row, endOf(map).col], [0, 4]);
});

Deno.test("GridMap: a large unit needs a gap as wide as itself, and pays for the dearest cell under it", () => {
  const costs = { rows: ["....", "...~", "#.##", "...."], legend: { ".": 1, "~": 5, "#": Infinity } };
  const map = new GridMap({ costs, size: 2 });
  assertEquals(map.range(at(0, 0), Infinity), [{ ...at(0, 0), cost: 0 }, { ...at(0, 1), cost: 1 }, {
    ...at(0, 2),
    cost: 6,
  }]);
  map.set(at(2, 0), 1);
  assertEquals(map.route(at(0, 0), at(2, 0)).cost, 2);
  assertEquals(map.route(at(0, 0), at(2, 0), { blocked: [at(3, 1)] }), null);
});

Deno.test("GridMap: a cost past 31 bits is refused from both ends too", () => {
  const costs = [new Uint8Array(34_000).fill(255).fill(0, 0, 1)];
  const map = new GridMap({ costs, moves: weighing(STEPS, 255) });
  assertThrows(() => map.route(at(0, 0), at(0, 33_999)), RangeError, "costs more");
  assertEquals(map.route(at(0, 0), at(0, 33_999), { maxCost: 2e9 }), null);
  assertEquals(map.route(at(0, 0), at(0, 33_000)).cost, 33_000 * 255 * 255);
});

Deno.test("GridMap: it shares nothing with its caller", () => {
  const costs = [[1, 1, 1], [1, 1, 1]];
  const map = new GridMap({ costs });
  const field = map.field({ to: [at(0, 0)] });
  const route = field.route(at(0, 2));
  costs[1][1] = Infinity;
  map.set(at(0, 1), Infinity);
  field.costs.fill(0);
  assertEquals(map.route(at(0, 0), at(0, 2)).cost, 4);
  assertEquals([costs[0][1], field.route(at(0, 2))], [1, route]);
  assertEquals(map.field({ to: [at(0, 0)] }).route(at(0, 2)).length, 4);
});

Deno.test("GridMap: each error names what is wrong, and leaves the map as it was", () => {
  const map = new GridMap({
    costs: [new Uint8Array(34_000).fill(255), new Uint8Array(34_000).fill(255)],
    moves: weighing(STEPS, 255),
  });
  const [start, goal] = [at(0, 0), at(0, 2)];
  for (
    const [call, Fault, message] of [
      [() => new GridMap({ costs: [[1]], size: 0 }), RangeError, "size: it is 0"],
      [() => new GridMap({ costs: [[1]], size: 65 }), RangeError, "from 1 to 64"],
      [() => new GridMap({ grid: [[1]] }), TypeError, '"grid" is unknown'],
      [() => map.route(start, [goal]), TypeError, "goal: expected { row, col }"],
      [() => map.route(at(2, 0), goal), RangeError, "start: row 2, col 0 is outside"],
      [() => map.route(start, goal, { nearest: true }), TypeError, '"nearest" is unknown'],
      [() => map.route(start, goal, { orNearest: 1 }), TypeError, "orNearest"],
      [() => map.route(start, goal, { maxCost: NaN }), RangeError, "maxCost"],
      [() => map.route(start, goal, { blocked: [at(0, 1), at(-1, 0)] }), RangeError, "blocked[1]"],
      [() => map.route(start, at(0, 33_999), { blocked: [at(0, 1)] }), RangeError, "costs more"],
      [() => map.range(start), TypeError, "maxCost: it is missing"],
      [() => map.range(start, Infinity), RangeError, "costs more"],
      [() => map.field({ from: [start], blocked: [] }), TypeError, '"blocked" is unknown'],
      [() => map.field({ from: [start] }), RangeError, "costs more"],
      [() => map.set(at(0, 1), -1), RangeError, "cost: it is -1"],
      [() => map.set(at(0, 0.5), 1), TypeError, "cell"],
    ]
  ) {
    assertThrows(call, Fault, message);
    assertEquals(map.route(start, goal).cost, 2 * 255 * 255);
  }
});
