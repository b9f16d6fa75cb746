/** What the habits of a route problem are written against. */
import type { Grid } from "../../grid/grid.ts";
import type { Move } from "../../grid/moves.ts";
import type { Puzzle } from "../../text/format.ts";
import type { Phrase } from "../../text/phrase.ts";
import type { RouteTraits } from "./imitate.ts";

export interface RouteQuery {
  readonly grid: Grid;
  readonly moves: readonly Move[];
  readonly budget: number;
}

export interface RouteTerms {
  readonly moves: readonly Move[];
  /** The judge's largest. */
  readonly mostBudget: number;
  /** Its name in the header, or else its value. */
  readonly budgetName: string;
  readonly countsStart: boolean;
  readonly alwaysHasRoute?: boolean;
  budgetOf(puzzle: Puzzle): number;
  /** A move that spends, as a noun. */
  readonly spending: Phrase;
  /** How the header gives the grid's sides. */
  readonly sidesAdvice: Phrase;
}

/** The traits that change what a program reads and prints, and not how it searches. */
export interface Traits extends RouteTraits {
  /** Whether it pours the cells into a grid of swapped sides, or does anything at all where they differ. */
  readonly sides?: "reshaped" | "lost";
  readonly missesStart?: boolean;
  readonly miscount?: number;
  readonly infinity?: number;
  readonly noRoute?: 0 | "unset";
  /** Whether anything may follow from a layer beyond its room. */
  readonly isUndefined?: boolean;
}
