/** A story in pictures, in terms that a view can draw without knowing the problem. Cells are indices into the grid. */
import { cellAt, type Sides } from "../grid/grid.ts";
import { type Phrase, phrase } from "../text/phrase.ts";

export interface Illustration {
  /** The case with no hint of its answer. Its route is the start alone, if there is one. */
  readonly puzzle: Picture;
  /** The case with its whole route. */
  solution(): Picture;
  /** The search that a learner would write, and the key to it. */
  scenes(): Iterable<Scene>;
  readonly key: readonly KeyEntry[];
  /** What is said once the scenes are over. */
  readonly conclusion: Phrase;
  /** What one of the stops that `judge` compares is called, if it compares any. */
  readonly stop?: StopName;
}

/** How a cell is drawn. */
export interface Look {
  /**
   * A target is what the search is for, a gate is in the way but can be passed, and an end is a start or a goal. A
   * fill, such as fire, shows its tint whatever the search does. A gap parts two layers.
   */
  readonly kind: "ground" | "wall" | "target" | "gate" | "end" | "fill" | "gap";
  readonly text?: string;
  readonly tint?: "red" | "green" | "blue" | "yellow";
  /** What a terminal shows, if not the text. */
  readonly symbol?: string;
}

/** What stands on a cell, over its own look. */
export interface Item {
  readonly cell: number;
  readonly look: Look;
}

/** One move of a route. A leap passes over the cells between. */
export interface Hop {
  readonly cell: number;
  readonly isLeap: boolean;
}

/** A cell, and its place in the order of a route. */
export interface Badge {
  readonly cell: number;
  readonly number: number;
  /** Where it says more than the number, as J3 and 3rd do. */
  readonly text?: string;
}

/** Cells that a search enters, each followed by the number to show in it. */
export type Wave = readonly number[];

/** One line of a key: a cell, and what it means. */
export interface KeyEntry<Text = Phrase> {
  readonly meaning: Text;
  readonly look?: Look;
  readonly mark?: "walker" | "searched" | "front" | "outline" | "badge" | "leap";
  /** What such a badge says, if not just a number. */
  readonly text?: string;
}

export interface Picture<Text = Phrase> {
  readonly title: Text;
  /** For each value of a cell. */
  readonly looks: readonly Look[];
  readonly items: readonly Item[];
  /** With its start. */
  readonly route: readonly Hop[];
  readonly badges?: readonly Badge[];
  readonly waves?: readonly Wave[];
  /** Whether the search's numbers are those of regions, and so each gets a colour. */
  readonly hasRegions?: boolean;
  readonly key: readonly KeyEntry<Text>[];
}

/** One stretch of a replay. */
export interface Scene<Text = Phrase> {
  readonly title: Text;
  /** Shown while the search spreads, if that takes more than one wave, and once it has. */
  readonly during?: Text;
  readonly after: Text;
  /** Whether a new search begins here. Otherwise the last one goes on. */
  readonly isNewSearch: boolean;
  /** Whether a replay should linger at its end. */
  readonly isNotable: boolean;
  /** A wave for each level. */
  readonly waves: readonly Wave[];
  /** Where they are not the puzzle's. */
  readonly looks?: readonly Look[];
  readonly items?: readonly Item[];
  /** Numbers that stand throughout, as no level of a search. */
  readonly labels?: Wave;
  /** The moves that the route then makes. */
  readonly path: readonly Hop[];
  /** The cells that then change, each followed by its new value. */
  readonly changes?: readonly number[];
  /** Cells that lost a tie. */
  readonly rivals?: readonly number[];
}

export const GROUND: Look = { kind: "ground" };
export const WALL: Look = { kind: "wall" };
/** For a grid of 0 and 1. */
export const GROUND_AND_WALL: readonly Look[] = [GROUND, WALL];
export const GOAL: Look = { kind: "end", text: "G" };
export const START: Look = { kind: "end", text: "S" };

export const START_KEY: KeyEntry = { meaning: phrase("Start", "시작"), look: START };
export const NEWEST_LEVEL: KeyEntry = {
  meaning: phrase("The cells just searched", "방금 탐색한 칸"),
  mark: "front",
};

export const LEAP_KEY: KeyEntry = { meaning: phrase("A leap over other cells", "칸을 건너뛰는 이동"), mark: "leap" };

/** Enough for every state of the largest search that a 200×200 route can need, in a page of some 20 MB. */
export const MAX_REPLAY_STATES = 2_000_000;

/** What a stop on a route is called. Where stops have numbers of their own, their order is given as 1st and 2nd. */
export interface StopName extends Phrase {
  readonly isOrdinal?: boolean;
}

export function badgeAt(cell: number, number: number, { isOrdinal }: Partial<StopName> = {}): Badge {
  const suffix = number % 100 > 10 && number % 100 < 20 ? "th" : ["th", "st", "nd", "rd"][number % 10] ?? "th";
  return isOrdinal ? { cell, number, text: number + suffix } : { cell, number };
}

export function badgeKey(meaning: Phrase, stop?: StopName): KeyEntry {
  return { meaning, mark: "badge", text: badgeAt(0, 1, stop).text };
}

export function stepsTo(cells: readonly number[]): Hop[] {
  return cells.map((cell) => ({ cell, isLeap: false }));
}

export function hopsThrough(grid: Sides, cells: readonly number[]): Hop[] {
  return cells.map((cell, at) => {
    const [from, to] = [cells[at - 1] ?? cell, cell].map((each) => cellAt(grid, each));
    return { cell, isLeap: from.row !== to.row && from.col !== to.col };
  });
}

/** What a scene adds to the size of a page. */
export function statesIn({ waves, labels = [], changes = [] }: Scene): number {
  return [...waves, labels, changes].reduce((sum, { length }) => sum + length / 2, 0);
}

/** The first scene, which states the rule. */
export function opening(rule: Phrase, path: readonly Hop[], wave: Wave = []): Scene {
  return { title: START_KEY.meaning, after: rule, isNewSearch: true, isNotable: true, waves: [wave], path };
}

/** The levels of a search from distance 1 on, and an empty wave on which the scene ends. */
export function toWaves(levels: readonly (readonly number[])[]): Wave[] {
  return [...levels.map((level, at) => level.flatMap((cell) => [cell, at + 1])), []];
}

/** The cells of a field whose number is at least `least`. */
export function waveOf(field: Int32Array, least: number): Wave {
  return [...field].flatMap((number, cell) => number >= least ? [cell, number] : []);
}
