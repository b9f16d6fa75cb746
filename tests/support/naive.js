/** The general library's contract, by brute force. It shares no code with the engine. */
import { assert, assertEquals } from "@std/assert";

function kindAt({ width, height, cells }, row, col) {
  if (row < 0 || col < 0 || row >= height || col >= width) return "outside";
  return cells[row * width + col] ? "wall" : "ground";
}

function isLegal(grid, { row, col }, { by, onto = "ground", via = [] }) {
  return kindAt(grid, row + by[0], col + by[1]) === onto &&
    via.every(([down, right]) => kindAt(grid, row + down, col + right) === "ground");
}

/** For each cell, the fewest moves for each exact spending: a BFS over every (cell, spent). */
export function naiveField({ grid, moves, budget, starts }) {
  const field = Array.from(grid.cells, () => new Map());
  const queue = starts.map((start) => ({ ...start, spent: 0, made: 0 }));
  for (const state of queue) {
    const { row, col, spent, made } = state;
    const here = field[row * grid.width + col];
    if (spent > Math.min(budget, grid.cells.length) || here.has(spent)) continue;
    here.set(spent, made);
    for (const move of moves.filter((each) => isLegal(grid, state, each))) {
      queue.push({
        row: row + move.by[0],
        col: col + move.by[1],
        spent: spent + (move.spends ? 1 : 0),
        made: made + 1,
      });
    }
  }
  return field;
}

export function fewestIn(arrivals) {
  return arrivals.size === 0 ? -1 : Math.min(...arrivals.values());
}

/** Checks that a route is legal and ends at the goal, and returns what it spends. */
export function spendingOf({ grid, moves, start, goal }, route) {
  let here = start;
  let spent = 0;
  for (const { row, col, move: name } of route) {
    const fitting = moves.filter((move) => {
      return move.name === name && here.row + move.by[0] === row && here.col + move.by[1] === col &&
        isLegal(grid, here, move);
    });
    assert(fitting.length > 0, `no legal ${name} to (${row},${col})`);
    if (fitting.every(({ spends }) => spends)) spent++;
    here = { row, col };
  }
  assertEquals(here, goal);
  return spent;
}
