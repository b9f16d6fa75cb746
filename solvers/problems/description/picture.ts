/** A description's board, as a picture. */
import { badgeAt, badgeKey, hopsThrough, type Picture, waveOf } from "../../story/illustration.ts";
import type { Phrase } from "../../text/phrase.ts";
import type { Case, Conclusion, Description } from "./description.ts";
import { itemsOf, keyOf } from "./tiles.ts";

/** The case alone, or as a conclusion leaves it. */
export function pictureOf(
  description: Description,
  puzzle: Case,
  title: Phrase,
  end: Partial<Conclusion> = {},
): Picture {
  const { tiles, key, stop } = description;
  const { grid } = puzzle;
  const { cells = grid.cells, labels, badges = [] } = end;
  const pieces = description.pieces?.(puzzle) ?? [];
  const changed = [...cells.keys()].filter((cell) => cells[cell] !== grid.cells[cell]);
  const items = itemsOf(tiles, [...changed.map((cell) => ({ cell, tile: cells[cell] })), ...pieces]);
  const route = hopsThrough(grid, [...end.route?.() ?? []]);
  // A start needs no 0 beside its letter.
  const lettered = new Set(pieces.map(({ cell }) => cell));
  const isLettered = (cell: number): boolean => lettered.has(cell) || tiles[cells[cell]].look.text !== undefined;
  const wave = labels && waveOf(labels.map((label, cell) => label === 0 && isLettered(cell) ? -1 : label), 0);
  const used = new Set([...cells, ...pieces.map(({ tile }) => tile)]);
  return {
    title,
    looks: tiles.map(({ look }) => look),
    items,
    route,
    badges: badges.map((cell, at) => badgeAt(cell, at + 1, stop)),
    waves: wave && [wave],
    hasRegions: key.areRegions,
    key: [
      ...keyOf(tiles.filter((_, value) => used.has(value))),
      ...wave?.length ? [{ meaning: key.labels, mark: "searched" } as const] : [],
      ...badges.length > 0 ? [badgeKey(key.badges!, stop)] : [],
    ],
  };
}
