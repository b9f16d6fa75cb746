/** A goal that is shut in, as by the units round it, would otherwise cost a search of all that the start can reach. */
import { costOfMove, type Terrain } from "./terrain.ts";

/** Looking at so many takes less time than the shortest search does. */
const MOST_CELLS = 32;

/** The places that can reach a goal, if they are few and the start is not one. Otherwise none. */
export function pocketOf(terrain: Terrain, start: number, goal: number): number[] {
  const pocket = goal === start ? [] : [goal];
  for (let at = 0; at < pocket.length; at++) {
    for (const link of terrain.links) {
      const from = pocket[at] - link.offset;
      const isNew = from === start || (terrain.cells[from] >= 0 && !pocket.includes(from));
      if (!isNew || costOfMove(terrain, from, link) === Infinity) continue;
      if (from === start || pocket.push(from) > MOST_CELLS) return [];
    }
  }
  return pocket;
}
