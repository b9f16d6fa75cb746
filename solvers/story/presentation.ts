import type { Meter } from "../search/meter.ts";
import type { Answer } from "../text/answer.ts";
import type { Format, Puzzle } from "../text/format.ts";
import type { Phrase } from "../text/phrase.ts";
import type { Badge, KeyEntry, StopName } from "./illustration.ts";
import type { Narrator, Stage } from "./narrator.ts";
import type { Piece } from "./pieces.ts";
import type { Story } from "./story.ts";

/** What a problem says of itself, from which come its statement and the story of any case. */
export interface Presentation extends Format {
  /** With a line end between paragraphs. */
  readonly statement: Phrase;
  /** What to print, and how a picture with no answer asks for it, if not in those words. */
  readonly question: Phrase;
  ask?(puzzle: Puzzle): Phrase;
  /** How the search goes. */
  readonly idea: Phrase;
  /** How a replay's first frame shows the board, if not as a picture does. */
  readonly opening?: Pick<Stage, "looks" | "pieces" | "path">;
  /** Inputs, with "/" for a line end. */
  readonly examples: readonly string[];
  readonly key: {
    /** What the numbers on a board mean: the search's, and any that give an order. */
    readonly labels: Phrase;
    readonly areRegions?: boolean;
    readonly badges?: Phrase;
    /** In a replay: what goes along the route, and the cells, if not as the tiles. */
    readonly walker?: Phrase;
    readonly looks?: readonly KeyEntry[];
  };
  /** What those numbers count, where `judge` can compare a program's with the right ones. */
  readonly stop?: StopName;
  /** What stands on the board, beside its cells. */
  pieces?(puzzle: Puzzle): Piece[];
  /** Solves one case, and tells any narrator of each search. */
  tell(puzzle: Puzzle, meter: Meter, replay?: Narrator): Outcome;
}

export interface Outcome {
  readonly answer: Answer;
  /** Called only for an explanation. */
  conclude(): Conclusion;
}

export interface Conclusion extends FinalBoard, Pick<Story, "meaning">, Partial<Pick<Story, "ending" | "table">> {
  /** Every cell visited, from the start on. */
  route?(): Iterable<number>;
  /** Further fields for JSON. */
  readonly details?: Record<string, unknown>;
  /** Where the board is costly, it is made only for a picture. */
  draw?(): FinalBoard;
}

/** The board as it ends. */
export interface FinalBoard {
  readonly cells?: Uint8Array;
  /** A number or -1 for each cell, and what they mean, if not the search's. */
  readonly labels?: Int32Array;
  readonly labelsAre?: Phrase;
  /** Cells to number in order. */
  readonly badges?: readonly (number | Badge)[];
  /** Further lines of its key. */
  readonly key?: readonly KeyEntry[];
}
