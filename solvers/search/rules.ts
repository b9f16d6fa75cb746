/** Moves in the engine's terms. The first stages try them on the caller's own grid, and so allocate next to nothing. */
import type { Grid, Sides } from "../grid/grid.ts";
import type { Move } from "../grid/moves.ts";

/** What a cell of a checked grid is. */
export const GROUND = 0;
export const WALL = 1;

export interface Rule {
  readonly move: Move;
  /** Its place among the rules of its search. A route is a list of these. */
  readonly id: number;
  readonly down: number;
  readonly right: number;
  /** What it takes from the budget: 0 or 1. */
  readonly spend: number;
  /** GROUND or WALL. */
  readonly onto: number;
  /** The most that the cell it leaves may be: WALL only if some move enters walls. */
  readonly mostTerrain: number;
}

/** The moves that the grid has room for and the budget can pay for, the free ones first. */
export function usableRules({ width, height }: Sides, moves: readonly Move[], budget: number): Rule[] {
  const fitting = moves.filter((move) => extent(move, 0) < height && extent(move, 1) < width);
  const usable = fitting.filter(({ spends }) => !spends).concat(fitting.filter(({ spends }) => spends && budget > 0));
  const mostTerrain = usable.some(({ onto }) => onto === "wall") ? WALL : GROUND;
  return usable.map((move, id) => toRule(move, id, mostTerrain));
}

export function toRule(move: Move, id: number, mostTerrain: number): Rule {
  return {
    move,
    id,
    down: move.by[0] | 0,
    right: move.by[1] | 0,
    spend: move.spends ? 1 : 0,
    onto: move.onto === "wall" ? WALL : GROUND,
    mostTerrain,
  };
}

/** A shortest route visits no cell twice, so it cannot spend more than there are cells. */
export function usableBudget({ cells }: Grid, rules: readonly Rule[], budget: number): number {
  return rules.some(({ spend }) => spend > 0) ? Math.min(budget, cells.length) | 0 : 0;
}

/** Whether a route may make the move from (row, col), which may lie anywhere. */
export function allows(
  grid: Grid,
  { move: { via }, down, right, onto, mostTerrain }: Rule,
  row: number,
  col: number,
): boolean {
  if (valueAt(grid, row + down, col + right) !== onto || valueAt(grid, row, col) > mostTerrain) return false;
  return via === undefined || isClear(grid, via, row, col);
}

/** How far apart, along one axis, the cells that a move involves lie. */
export function extent({ by, via }: Move, axis: number): number {
  if (!via) return Math.abs(by[axis]);
  const distances = [0, by[axis], ...via.map((offset) => offset[axis])];
  return Math.max(...distances) - Math.min(...distances);
}

function isClear(grid: Grid, via: NonNullable<Move["via"]>, row: number, col: number): boolean {
  return via.every((offset) => valueAt(grid, row + offset[0], col + offset[1]) === GROUND);
}

/** Outside the grid is more than a wall. */
function valueAt({ width, height, cells }: Grid, row: number, col: number): number {
  return row >= 0 && row < height && col >= 0 && col < width ? cells[row * width + col] : WALL + 1;
}
