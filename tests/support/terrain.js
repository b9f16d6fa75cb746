/** Random terrains, and a search that shares nothing with the library's. */
import { assert } from "@std/assert";
import { DIAGONALS, STEPS } from "../../mod.ts";

export const at = (row, col) => ({ row, col });
export const weighing = (moves, weight) => moves.map((move) => ({ ...move, weight }));
export const OCTILE = [...weighing(STEPS, 10), ...weighing(DIAGONALS, 14)];

/** What a move from a cell costs, by the rules alone. */
function costOf(costs, { row, col }, { by, via = [], weight = 1 }) {
  const valueAt = ([down, right]) => costs[row + down]?.[col + right] ?? Infinity;
  return via.some((cell) => valueAt(cell) === Infinity) ? Infinity : valueAt(by) * weight;
}

/** Bellman and Ford's method, which has no queue and no order. */
export function naiveField(costs, moves, sources, isTo) {
  const least = costs.map((row) => row.map(() => Infinity));
  for (const { row, col } of sources) least[row][col] = 0;
  const edges = costs.flatMap((line, row) =>
    line.flatMap((_, col) =>
      moves.map((move) => [at(row, col), at(row + move.by[0], col + move.by[1]), costOf(costs, at(row, col), move)])
    )
  ).filter((edge) => edge[2] < Infinity).map(([from, to, cost]) => isTo ? [to, from, cost] : [from, to, cost]);
  for (let isChanged = true; isChanged;) {
    isChanged = false;
    for (const [from, to, cost] of edges) {
      if (least[from.row][from.col] + cost >= least[to.row][to.col]) continue;
      least[to.row][to.col] = least[from.row][from.col] + cost;
      isChanged = true;
    }
  }
  return least;
}

/** Each move has a name of its own. */
export function costAlong(costs, moves, start, route) {
  return route.reduce((sum, { row, col, move: name }, index) => {
    const [from, move] = [route[index - 1] ?? start, moves.find((each) => each.name === name)];
    assert(row === from.row + move.by[0] && col === from.col + move.by[1]);
    return sum + costOf(costs, from, move);
  }, 0);
}

export function randomLevel(random, side = 7) {
  const [width, height] = [1 + random.below(side), 1 + random.below(side)];
  const menu = random.pick([[1], [1, 1, 3], [0, 0, 1], [0], [2, 3, 255], [7, 8, 9, 100], [255]]);
  const density = random.pick([0, 0.15, 0.3]);
  const costs = Array.from(
    { length: height },
    () => Array.from({ length: width }, () => random.chance(density) ? Infinity : random.pick(menu)),
  );
  const offset = () => [random.below(7) - 3, random.below(7) - 3];
  const odd = Array.from({ length: random.below(7) }, () => ({
    by: offset(),
    via: Array.from({ length: random.pick([0, 0, 1, 2]) }, offset),
    weight: random.pick([1, 2, 5, 255]),
  })).filter(({ by }) => by.some(Boolean));
  const usual = random.pick([STEPS, OCTILE, [...STEPS, ...DIAGONALS], []]).filter(() => random.chance(0.85));
  const moves = [...usual, ...random.chance(0.6) ? odd : []].map((move, index) => ({ ...move, name: `${index}` }));
  const cell = () => at(random.below(height), random.below(width));
  return { costs, moves, menu, cell, cells: Array.from({ length: random.pick([0, 1, 1, 1, 2, 3]) }, cell) };
}
