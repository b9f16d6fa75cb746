/**
 * A problem stated once. Its reader, writer, validator, solver, families, suite, shrinking, replay and statement all
 * follow from this.
 */
import type { Plan } from "../../generate/family.ts";
import type { Cell, Grid, Numbering } from "../../grid/grid.ts";
import type { Offset } from "../../grid/moves.ts";
import type { SearchSlips } from "../../judging/faulty_bfs.ts";
import type { MistakeEntry } from "../../judging/habit.ts";
import type { JudgeLimits, TestPlan } from "../../judging/test_plan.ts";
import type { Bfs, Space } from "../../search/bfs.ts";
import type { Meter } from "../../search/meter.ts";
import type { StopName } from "../../story/illustration.ts";
import type { Answer } from "../../text/answer.ts";
import type { Field, Format, Puzzle } from "../../text/format.ts";
import type { Phrase } from "../../text/phrase.ts";
import type { Narrator } from "./narrator.ts";
import type { Piece, Tile } from "./tiles.ts";

export interface Description<Rules extends object = object> {
  readonly name: string;
  readonly limits: JudgeLimits;

  readonly statement: Phrase;
  /** What to print. */
  readonly question: Phrase;
  /** How the search goes. */
  readonly idea: Phrase;
  /** What the numbers on a board mean: the search's, and any that give an order. */
  readonly key: { readonly labels: Phrase; readonly areRegions?: boolean; readonly badges?: Phrase };
  /** What those numbers count, where `judge` can compare a program's with the right ones. */
  readonly stop?: StopName;

  readonly input: Schema;
  /** One for each value of a cell. */
  readonly tiles: readonly Tile[];
  /** What stands on the board, beside its cells. */
  pieces?(puzzle: Case): Piece[];

  /** The moves of its searches, which is where the mistakes that all problems share come in. By default, the steps. */
  readonly moves?: readonly Offset[];
  /** The right settings of all that its own mistakes change. */
  readonly rules: Rules;
  /** Solves one case. Under a mistake's rules, the answer may be "crash" or "hang". */
  run(puzzle: Case, rules: Rules, search: Search, replay?: Narrator): Outcome;
  /** The same answer by a better method, for `solve`. */
  fast?(puzzle: Case, meter: Meter): Answer;
  readonly mistakes: readonly Mistake<NoInfer<Rules>>[];
  /** What to try for a program that is too slow. */
  readonly whenSlow?: Phrase;
  readonly usualGrowth?: TestPlan["usualGrowth"];

  /** Inputs, with "/" for a line end. The suite begins with the examples, or else with official samples. */
  readonly examples: readonly string[];
  samples?(): Promise<readonly string[]>;
  /** Small inputs, by topic, that random ones seldom are. */
  readonly traps?: Readonly<Record<string, readonly string[]>>;
  /** The first must fit the thinnest grids. */
  readonly families: Readonly<Record<string, FamilyDesign>>;
  readonly random: Design;
  /** Where most random cases are dull: a small one has the greatest answer among up to so many. */
  readonly draws?: number;
}

export interface Case extends Puzzle {
  /** The header's values by name, less the sides and the count of records. */
  readonly numbers: Readonly<Record<string, number>>;
  /** The cells that each record names. */
  readonly records: readonly (readonly Cell[])[];
}

export interface Schema
  extends Pick<Format<Case>, "repeats" | "mostCells" | "isSheet" | "headerFault" | "fault" | "judgeFault"> {
  readonly header: readonly (readonly HeaderField[])[];
  /** With none, every cell is 0 until `paint` has drawn the records. */
  readonly rows?: "spaced" | "unspaced";
  paint?(grid: Grid, records: Case["records"]): void;
  readonly records?: RecordSchema;
  /** The value of all the outermost cells. */
  readonly border?: number;
  /** A limit of ours beside `mostCells`, in words. */
  readonly limit?: Phrase;
  /** Whether a case is one that the statement leaves open. It is solved, but never generated. */
  isDoubtful?(puzzle: Case): boolean;
}

export interface HeaderField extends Field {
  /** For one that is not a side. */
  readonly about?: Phrase;
}

/** Lines that name cells, each by two numbers. */
export interface RecordSchema extends Numbering {
  readonly lines: readonly { readonly names: string; readonly about: Phrase }[];
  /** The field that says how often the last kind of line comes, if not once. */
  readonly count?: string;
  /** Whether they name the corners of cells, of which there is one more each way. */
  readonly arePoints?: boolean;
}

/** It is handed to `run`, so that a search can be plain, traced or faulty. */
export type Search = (space: Space) => Bfs;

export interface Outcome {
  readonly answer: Answer;
  /** Called only for an explanation, and never after "crash" or "hang". */
  conclude(): Conclusion;
}

export interface Conclusion {
  /** What the answer means, as a clause. */
  readonly meaning: Phrase;
  /** Why the search stops where it does. By default, the idea. */
  readonly ending?: Phrase;
  /** The board as it ends: its cells, and a number or -1 for each. */
  readonly cells?: Uint8Array;
  readonly labels?: Int32Array;
  /** Every cell visited, from the start on. */
  route?(): Iterable<number>;
  /** Cells to number in order. */
  readonly badges?: readonly number[];
  /** Further fields for JSON. */
  readonly details?: Record<string, unknown>;
}

export type Mistake<Rules> = MistakeEntry<Partial<Rules> & Slips>;

/** What can go wrong in any problem, without its `run` knowing. */
export interface Slips extends SearchSlips {
  /** Another method altogether. */
  instead?(puzzle: Case): Answer;
  misread?(puzzle: Case): Case;
  misprint?(answer: Answer): Answer;
  /** Added to a positive answer. */
  readonly miscount?: number;
  /** Whether the order of the steps can change what the mistake does. */
  readonly dependsOnOrder?: boolean;
}

export interface FamilyDesign {
  readonly stresses: string;
  readonly design: Design;
  readonly leastSide?: number;
}

export type Painter = (row: number, col: number, layer: number) => number | boolean;

/** Borders and unique tiles may be left out, and an illegal draft is drawn again. */
export type Design = (plan: Plan & { readonly layers: number }) => Painter | Draft;

export interface Draft {
  readonly cells?: Painter;
  readonly numbers?: Case["numbers"];
  records?(grid: Grid): Case["records"];
}
