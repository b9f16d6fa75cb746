/** An answer explained, in terms that a view can draw without knowing the problem. */
import { type Cell, cellAt, type Grid, type LayeredGrid } from "../grid/grid.ts";
import type { Answer } from "../text/answer.ts";
import { joinedBy, type Locale, type Phrase, phrase } from "../text/phrase.ts";
import type { Illustration } from "./illustration.ts";

/** What a cell of a drawn board is, which decides its colour. */
export type Tone = "plain" | "wall" | "end" | "trail" | "event" | "reached";

export interface Mark {
  /** At most three ASCII characters, since terminals disagree on the width of others. */
  readonly text: string;
  readonly tone: Tone;
}

export interface Story {
  readonly answer: Answer;
  readonly headline: Phrase;
  /** Why the search stops where it does. */
  readonly ending: Phrase;
  /** Every cell visited, the start included, or null if there is no route. */
  route(): Iterable<Cell> | null;
  /** Further fields for JSON. A long list is an iterator, so that it need not sit in memory. */
  details(): Record<string, unknown>;
  /** A mark for each cell, and what the marks mean. */
  picture(): { marks: Mark[]; legend: (Mark & { meaning: Phrase })[] };
  /** The column titles, and then the rows. Each row may cost a search. */
  table(locale: Locale): Iterable<string[]>;
  illustrate(): Illustration;
}

/** What ends a table that is cut short. */
export const AND_MORE: Phrase = phrase("and more", "이하 생략");

export function nameCell({ row, col }: Cell): string {
  return `(${row},${col})`;
}

/** A cell's name, with its layer if it has one. */
export function nameIndex(grid: LayeredGrid, index: number): Phrase {
  const { row, col } = cellAt(grid, index);
  const stride = (grid.layerWidth ?? grid.width) + 1;
  const name = nameCell({ row, col: col % stride });
  const layer = Math.floor(col / stride);
  return grid.layerWidth ? phrase(`${name} of layer ${layer}`, `${layer}층의 ${name}`) : phrase(name, name);
}

/** Why each of some equally near cells lost to the topmost and then leftmost. */
export function whyLost(grid: Grid, winner: Cell, rivals: readonly number[]): Phrase {
  const cells = rivals.map((rival) => cellAt(grid, rival));
  const reasons = [...Map.groupBy(cells, ({ row }) => row > winner.row)].map(([isLower, lost]) => {
    const names = lost.map(nameCell).join(" ");
    return phrase(
      `${names} ${lost.length > 1 ? "are" : "is"} ${isLower ? "lower" : "further right"}`,
      `${names} 칸은 더 ${isLower ? "아래" : "오른쪽"}`,
    );
  });
  return joinedBy("; ", reasons);
}

/** A sentence on the tie, if there was one. */
export function tieWon(grid: Grid, winner: Cell, rivals: readonly number[]): Phrase[] {
  const { en, ko } = whyLost(grid, winner, rivals);
  return rivals.length > 0 ? [phrase(`It wins a tie: ${en}.`, `거리가 같은 ${ko}에 있어 밀립니다.`)] : [];
}
