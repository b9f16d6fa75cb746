/** A description's board, as a picture and as a terminal's marks. */
import { hopsThrough, type Look, type Picture, waveOf } from "../../story/illustration.ts";
import type { Mark, Tone } from "../../story/story.ts";
import { type Phrase, phrase } from "../../text/phrase.ts";
import type { Case, Conclusion, Description } from "./description.ts";
import { itemsOf, keyOf } from "./tiles.ts";

const TONES: Record<Look["kind"], Tone> = {
  ground: "plain",
  gap: "plain",
  wall: "wall",
  end: "end",
  target: "reached",
  gate: "reached",
  fill: "event",
};

/** The case alone, or as a conclusion leaves it. */
export function pictureOf(
  description: Description,
  puzzle: Case,
  title: Phrase,
  end: Partial<Conclusion> = {},
): Picture {
  const { tiles, key } = description;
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
    badges: badges.map((cell, at) => ({ cell, number: at + 1 })),
    waves: wave && [wave],
    hasRegions: key.areRegions,
    key: [
      ...keyOf(tiles.filter((_, value) => used.has(value))),
      ...wave?.length ? [{ meaning: key.labels, mark: "searched" } as const] : [],
      ...badges.length > 0 ? [{ meaning: key.badges!, mark: "badge" } as const] : [],
    ],
  };
}

/** A terminal has room for one thing in a cell: a badge, or else a number, an item or the cell's own look. */
export function marksOf(
  { grid }: Case,
  { looks, items, waves = [], badges = [], key }: Picture,
): { marks: Mark[]; legend: (Mark & { meaning: Phrase })[] } {
  const marks = Array.from(grid.cells, (value) => markOf(looks[value]));
  for (const { cell, look } of items.toReversed()) marks[cell] = markOf(look);
  const [wave = []] = waves;
  for (let at = 0; at < wave.length; at += 2) marks[wave[at]] = { text: `${wave[at + 1]}`, tone: "trail" };
  for (const { cell, number } of badges) marks[cell] = { text: `${number}`, tone: "event" };

  const anyNumber = ({ text, tone }: Mark): Mark => ({ text: text.replace(/^\d+$/, "n"), tone });
  const shown = marks.map(anyNumber);
  const legend = key.map(({ meaning, look, mark }) => ({
    ...anyNumber(look ? markOf(look) : { text: "n", tone: mark === "badge" ? "event" : "trail" }),
    meaning: inSentence(meaning),
  }));
  return {
    marks,
    legend: legend.filter(({ text, tone }) => shown.some((each) => each.text === text && each.tone === tone)),
  };
}

function markOf({ kind, text, symbol }: Look): Mark {
  const plain = kind === "wall" ? "#" : kind === "gap" ? " " : ".";
  return { text: symbol ?? text ?? plain, tone: TONES[kind] };
}

export function inSentence({ en, ko }: Phrase): Phrase {
  return phrase(en[0].toLowerCase() + en.slice(1), ko);
}
