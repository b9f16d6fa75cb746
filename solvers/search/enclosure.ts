/** A look round the goal, which spares a search of the whole grid when the goal is shut in.  */
import { cellAt, indexOf } from "../grid/grid.ts";
import { allows } from "./rules.ts";
import type { Trip } from "./trip.ts";

/** Whether the cells from which the budget reaches the goal are at most `mostCells`, and the start is not among them. */
export function isGoalEnclosed({ grid, rules, start, goal, budget }: Trip, mostCells: number): boolean {
  const enclosure = new Set<number>();
  // The cells that need this much spending, and those that may need 1 more.
  let ring = [indexOf(grid, goal)];
  for (let spent = 0; spent <= budget && ring.length > 0; spent++) {
    const beyond: number[] = [];
    for (const cell of ring) {
      if (enclosure.has(cell)) continue;
      enclosure.add(cell);
      if (cell === indexOf(grid, start) || enclosure.size > mostCells) return false;
      const { row, col } = cellAt(grid, cell);
      for (const rule of rules) {
        if (!allows(grid, rule, row - rule.down, col - rule.right)) continue;
        (rule.spend === 0 ? ring : beyond).push(cell - rule.down * grid.width - rule.right);
      }
    }
    ring = beyond;
  }
  return true;
}
