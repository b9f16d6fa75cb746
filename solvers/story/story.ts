/** An answer explained, in terms that a view can draw without knowing the problem. */
import type { Cell } from "../grid/grid.ts";

/** What a cell of a drawn board is, which decides its colour. */
export type Tone = "plain" | "wall" | "end" | "trail" | "event" | "reached";

export interface Mark {
  /** At most three ASCII characters, since terminals disagree on the width of others. */
  readonly text: string;
  readonly tone: Tone;
}

export interface Story {
  readonly answer: number;
  readonly headline: string;
  /** Why the search stops where it does. */
  readonly ending: string;
  /** Every cell visited, the start included, or null if there is no route. */
  route(): Iterable<Cell> | null;
  /** Further fields for JSON. A long list is an iterator, so that it need not sit in memory. */
  details(): Record<string, unknown>;
  /** A mark for each cell, and what the marks mean. */
  picture(): { marks: Mark[]; legend: (Mark & { meaning: string })[] };
  /** The column titles, and then the rows. Each row may cost a search. */
  table(): Iterable<string[]>;
  scenes(): Iterable<Scene>;
  /** For the replay's key: what the number in a searched cell is, and whether cells hold fish. */
  readonly key: { readonly label: string; readonly hasFish: boolean };
}

/** One meal or move of a replay. Cells are indices into the grid. */
export interface Scene {
  readonly title: string;
  /** Shown while the search spreads, and once it has. */
  readonly during: string;
  readonly after: string;
  /** Whether a new search begins here. Otherwise the last one goes on. */
  readonly isNewSearch: boolean;
  /** The cells that the search enters at each level, each followed by the number to show in it. */
  readonly waves: readonly (readonly number[])[];
  /** Cells with a greater value cannot be entered. */
  readonly strength: number;
  /** The cells that the animal then moves through. The last one is left empty. */
  readonly path: readonly number[];
  /** Cells that lost a tie. */
  readonly rivals: readonly number[];
}

export function nameCell({ row, col }: Cell): string {
  return `(${row},${col})`;
}
