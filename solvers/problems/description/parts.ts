/** What many descriptions are written with. */
import type { Random } from "../../generate/random.ts";
import { copyOf } from "../../grid/grid.ts";
import { counted } from "../../grid/words.ts";
import type { Field, Puzzle } from "../../text/format.ts";
import { type Phrase, phrase } from "../../text/phrase.ts";
import type { Look, Tile } from "../../text/tile.ts";
import type { Design } from "./description.ts";

/** `least` and `most` are the judge's limits. The solver takes anything from `floor` up. */
export function field(name: string, what: Field["means"] | Phrase, least: number, most: number, floor = 1): Field {
  return { name, least, most, floor, ...typeof what === "string" ? { means: what } : { about: what } };
}

/** A tile for each number from `least` to `most`. */
export function numberTiles(least: number, most: number, look: Look, name: Phrase): Tile[] {
  return Array.from({ length: most - least + 1 }, (_, at) => `${least + at}`)
    .map((text) => ({ text, look: { ...look, text }, name }));
}

/** The case with each cell's value changed. */
export function rewritten(puzzle: Puzzle, change: (value: number, cell: number) => number): Puzzle {
  const grid = copyOf(puzzle.grid);
  grid.cells.set(grid.cells.map(change));
  return { ...puzzle, grid };
}

/** Takes one of the menus, each a string of digits, and then each cell from it. */
export function drawnFrom(...menus: string[]): Design {
  return ({ random }) => {
    const values = Array.from(random.pick(menus), Number);
    return () => random.pick(values);
  };
}

/** So many different numbers below a bound, or all of them. */
export function distinct(random: Random, count: number, bound: number): number[] {
  const chosen = new Set<number>();
  while (chosen.size < Math.min(count, bound)) chosen.add(random.below(bound));
  return [...chosen];
}

/** Each way to take `count` of the items, in order. The same array is yielded each time. */
export function* choicesOf(
  items: ArrayLike<number>,
  count: number,
  first = 0,
  chosen: number[] = [],
): Generator<number[]> {
  if (chosen.length === count) return yield chosen;
  for (let at = first; at + count - chosen.length <= items.length; at++) {
    chosen.push(items[at]);
    yield* choicesOf(items, count, at + 1, chosen);
    chosen.pop();
  }
}

export const ascending = (a: number, b: number): number => a - b;

export const nthDay = (day: number): Phrase => phrase(`Day ${day}`, `${day}일째`);
export const nthMove = (move: number): Phrase => phrase(`Move ${move}`, `이동 ${move}`);

export function entering(count: number): Phrase {
  return phrase(`BFS enters ${counted(count, "cell")}.`, `BFS가 ${count}칸에 들어갑니다.`);
}

export const SHORTEST_FIRST = phrase(
  "BFS reaches each cell first by a shortest way.",
  "BFS는 어느 칸에든 가장 짧은 길로 먼저 닿습니다.",
);

export const MOVES_KEY = {
  labels: phrase("Moves from the start", "시작부터의 이동 횟수"),
  badges: phrase("The moves in order", "이동 순서"),
};
