/** A description in words and pictures: its statement, and the story of a case. */
import { cellAt } from "../../grid/grid.ts";
import { Bfs } from "../../search/bfs.ts";
import { type Meter, UNMETERED } from "../../search/meter.ts";
import { type KeyEntry, LEAP_KEY, NEWEST_LEVEL, opening, type Scene, stepsTo } from "../../story/illustration.ts";
import type { Statement } from "../../story/statement.ts";
import { AND_MORE, headlineOf, type Story } from "../../story/story.ts";
import { inSentence, joinedBy, phrase } from "../../text/phrase.ts";
import type { Case, Description } from "./description.ts";
import { Narrator } from "./narrator.ts";
import { pictureOf } from "./picture.ts";
import { keyOf } from "./tiles.ts";

/** A terminal's table ends here. */
const MAX_TABLE_ROWS = 400;

export function statementOf({ statement, question, input, tiles, examples }: Description): Statement {
  const { lines = [], count } = input.records ?? {};
  const written = Map.groupBy(tiles.filter(({ text }) => text !== undefined), ({ name }) => name);
  return {
    rules: [statement],
    input: {
      numbers: Object.fromEntries(input.header.flat().map(({ name, about }) => [name, about])),
      cells: [...written].map(([name, alike]) => ({ texts: alike.map(({ text }) => text!), name: inSentence(name) })),
      records: lines.map((line, at) => ({ ...line, count: at === lines.length - 1 ? count : undefined })),
    },
    output: question,
    limit: input.limit,
    examples,
  };
}

export function explain(description: Description, puzzle: Case, meter: Meter): Story {
  const { rules, run, idea, question, stop } = description;
  const { grid, numbers } = puzzle;
  const { answer, conclude } = run(puzzle, rules, (space) => new Bfs(space, meter, true));
  const conclusion = conclude();
  const { meaning, ending = idea, route, details = {} } = conclusion;
  const headline = headlineOf({ answer, meaning });
  const [start] = route?.() ?? [];

  function scenes(): Scene[] {
    const narrator = new Narrator(description.tiles, grid, start);
    run(puzzle, rules, (space) => new Bfs(space, UNMETERED, true), narrator);
    return narrator.scenes;
  }

  return {
    answer,
    meaning,
    ending,
    route: () => route ? Iterator.from(route()).map((cell) => cellAt(grid, cell)) : null,
    details: () => details,
    *table(locale) {
      yield [phrase("stage", "단계"), phrase("what happens", "일어나는 일")].map((title) => title[locale]);
      const rows = scenes().map(({ title, after }) => [title[locale], after[locale]]);
      yield* rows.slice(0, MAX_TABLE_ROWS);
      if (rows.length > MAX_TABLE_ROWS) yield ["", AND_MORE[locale]];
    },
    illustrate() {
      const given = Object.entries(numbers).map(([name, value]) => `${name} = ${value}`).join(", ");
      const asked = given ? joinedBy(" ", [phrase(`${given}.`, `${given}.`), question]) : question;
      const bare = pictureOf(description, puzzle, asked);
      let played: Scene[] | undefined;
      const play = (): Scene[] => played ??= [opening(idea, stepsTo(start === undefined ? [] : [start])), ...scenes()];
      return {
        puzzle: bare,
        solution: () => pictureOf(description, puzzle, headline, conclusion),
        scenes: play,
        get key() {
          return keyFor(description, play());
        },
        conclusion: ending === idea ? headline : ending,
        stop,
      };
    },
  };
}

function keyFor({ key, tiles }: Description, scenes: readonly Scene[]): KeyEntry[] {
  const hops = scenes.flatMap(({ path }) => path);
  const hasLevels = scenes.some(({ waves }) => waves.some(({ length }) => length > 0));
  return [
    ...hops.length > 0 ? [{ meaning: phrase("The route", "경로"), mark: "walker" } as const] : [],
    ...hops.some(({ isLeap }) => isLeap) ? [LEAP_KEY] : [],
    { meaning: key.labels, mark: "searched" },
    ...hasLevels ? [NEWEST_LEVEL] : [],
    ...keyOf(tiles),
  ];
}
