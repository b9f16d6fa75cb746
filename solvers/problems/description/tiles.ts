/** What a board can show: a tile for each value of a cell, and pieces that stand on it. */
import type { Item, KeyEntry, Look } from "../../story/illustration.ts";
import type { Phrase } from "../../text/phrase.ts";

export interface Tile {
  /** As the input writes it. A tile with none is only ever drawn. */
  readonly text?: string;
  readonly look: Look;
  readonly name: Phrase;
  /** Whether a case has exactly one. */
  readonly isUnique?: boolean;
}

export interface Piece {
  readonly cell: number;
  readonly tile: number;
  /** In place of the tile's own. */
  readonly text?: string;
}

export function itemsOf(tiles: readonly Tile[], pieces: readonly Piece[]): Item[] {
  return pieces.map(({ cell, tile, text }) => ({ cell, look: { ...tiles[tile].look, ...text && { text } } }));
}

export function keyOf(tiles: readonly Tile[]): KeyEntry[] {
  const named = Map.groupBy(tiles.filter(({ look }) => look.kind !== "gap"), ({ name }) => name);
  return [...named].map(([meaning, [{ look }]]) => ({ meaning, look }));
}
