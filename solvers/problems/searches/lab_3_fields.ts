/**
 * Sleepers are in nobody's way, so a cell is filled at its least distance from a woken virus. One BFS for each virus
 * then serves every choice. O(choices × M × cells), but most choices lose within a few cells.
 */
import { cellsWith } from "../../grid/grid.ts";
import { Bfs } from "../../search/bfs.ts";
import type { Meter } from "../../search/meter.ts";
import type { Puzzle } from "../../text/format.ts";
import { choicesOf } from "../description/parts.ts";

export const EMPTY = 0;
export const BLOCKED = 1;
export const SLEEPER = 2;

export function leastSeconds({ grid, numbers: { M } }: Puzzle, meter: Meter): number {
  const never = 2 ** 30;
  const bfs = new Bfs({ grid }, meter);
  const empty = cellsWith(grid, EMPTY);
  const fields = Array.from(cellsWith(grid, SLEEPER), (virus) => {
    bfs.spread({ starts: [virus], isOpen: (to) => grid.cells[to] !== BLOCKED });
    return empty.map((cell) => bfs.times[cell] < 0 ? never : bfs.times[cell]);
  });
  let best = never;
  // The cell that ended the last choice is likely to end the next, so the scan begins there.
  let at = 0;
  for (const woken of choicesOf([...fields.keys()], M)) {
    let seconds = 0;
    for (let left = empty.length; left > 0; left--, at = at + 1 < empty.length ? at + 1 : 0) {
      let first = never;
      for (let virus = 0; virus < M; virus++) first = Math.min(first, fields[woken[virus]][at]);
      seconds = Math.max(seconds, first);
      if (seconds >= best) break;
    }
    best = Math.min(best, seconds);
  }
  return best === never ? -1 : best;
}
