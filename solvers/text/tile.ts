/** What a cell can be: how it is written, named and drawn. */
import { type Phrase, phrase } from "./phrase.ts";

export interface Tile {
  /** As the input writes it. A tile with none is only ever drawn. */
  readonly text?: string;
  readonly look: Look;
  readonly name: Phrase;
  /** Whether a case has exactly one. */
  readonly isUnique?: boolean;
  /** Whether it moves away, so that a picture shows only where it starts. */
  readonly isMover?: boolean;
}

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

export const GROUND: Look = { kind: "ground" };
export const WALL: Look = { kind: "wall" };
export const START: Tile = { look: { kind: "end", text: "S" }, name: phrase("Start", "시작") };
export const GOAL: Tile = { look: { kind: "end", text: "G" }, name: phrase("Goal", "도착") };
