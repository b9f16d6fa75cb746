/** An answer explained, in terms that a view can draw without knowing the problem. */
import { type Cell, cellAt, type Grid } from "../grid/grid.ts";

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
  /** The replay's key. */
  readonly key: readonly KeyEntry[];
}

/** How the replay draws a cell of some value. */
export interface Look {
  /** A target is what the search is for, and a gate is in the way but can be passed. */
  readonly kind: "ground" | "wall" | "target" | "gate";
  readonly text?: string;
}

/** One line of the replay's key: a cell, and what it means. */
export interface KeyEntry {
  readonly meaning: string;
  readonly look?: Look;
  readonly mark?: "walker" | "searched" | "front" | "rival";
}

export const NEWEST_LEVEL: KeyEntry = { meaning: "The newest level of the search", mark: "front" };

/** For a grid of 0 and 1. */
export const GROUND_AND_WALL: readonly Look[] = [{ kind: "ground" }, { kind: "wall" }];

/** One move of a route. A leap passes over the cells between. */
export interface Hop {
  readonly cell: number;
  readonly isLeap: boolean;
}

/** One stretch of a replay. Cells are indices into the grid. */
export interface Scene {
  readonly title: string;
  /** Shown while the search spreads, and once it has. */
  readonly during: string;
  readonly after: string;
  /** Whether a new search begins here. Otherwise the last one goes on. */
  readonly isNewSearch: boolean;
  /** The cells that the search enters at each level, each followed by the number to show in it. */
  readonly waves: readonly (readonly number[])[];
  /** For each value of a cell. */
  readonly looks: readonly Look[];
  /** What stands on the board during this scene, over the cells' own looks. */
  readonly items?: readonly { readonly cell: number; readonly look: Look }[];
  /** The moves that the route then makes. The last cell is left with the value 0. */
  readonly path: readonly Hop[];
  /** Cells that lost a tie. */
  readonly rivals: readonly number[];
}

export function nameCell({ row, col }: Cell): string {
  return `(${row},${col})`;
}

/** Why each of some equally near cells lost to the topmost and then leftmost. */
export function whyLost(grid: Grid, winner: Cell, rivals: readonly number[]): string {
  const cells = rivals.map((rival) => cellAt(grid, rival));
  const byReason = Map.groupBy(cells, ({ row }) => row > winner.row ? "lower" : "further right");
  return [...byReason].map(([reason, lost]) =>
    `${lost.map(nameCell).join(" ")} ${lost.length > 1 ? "are" : "is"} ${reason}`
  ).join("; ");
}

/** The levels of a search from distance 1 on, and an empty wave on which the scene ends. */
export function toWaves(levels: readonly (readonly number[])[]): number[][] {
  return [...levels.map((level, at) => level.flatMap((cell) => [cell, at + 1])), []];
}
