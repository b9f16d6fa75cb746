import type { Meter } from "../../search/meter.ts";
import type { KeyEntry, Look, Mark, Scene, Story } from "../../story/story.ts";
import type { Puzzle } from "../../text/format.ts";
import { EMPTY, RIPE, UNRIPE } from "./format.ts";
import { ripen } from "./solver.ts";

const MARKS: readonly Mark[] = [{ text: "x", tone: "event" }, { text: "R", tone: "end" }, { text: "#", tone: "wall" }];
const LOOKS: readonly Look[] = [{ kind: "ground" }, { kind: "target", text: "R" }, { kind: "wall" }];
const KEY: readonly KeyEntry[] = [
  { meaning: "Ripe from the start", look: LOOKS[RIPE] },
  { meaning: "Ripened: on which day", mark: "searched" },
  { meaning: "Ripened today", mark: "front" },
  { meaning: "Empty", look: LOOKS[EMPTY] },
];

export function explain(puzzle: Puzzle, meter: Meter): Story {
  const { days, lastDay, unripe, answer } = ripen(puzzle, meter);
  const ripened = new Int32Array(lastDay + 1);
  for (const day of days) if (day >= 0) ripened[day]++;
  const ending = unripe === 0
    ? "No unripe tomato is left."
    : `${tomatoes(unripe)} never ${unripe === 1 ? "ripens" : "ripen"}, because ${
      ripened[0] === 0 ? "none is ripe to begin with" : "empty cells are in the way"
    }.`;
  const outcome = answer < 0
    ? "some tomatoes are never reached"
    : answer === 0
    ? "none is unripe to begin with"
    : `the last tomato ripens on day ${answer}`;
  return {
    answer,
    headline: `Answer ${answer}: ${outcome}.`,
    ending,
    route: () => null,
    details: () => ({ unripe, ripened: ripened.values() }),
    picture: () => ({
      marks: bareBox(puzzle).map((mark, cell) => days[cell] > 0 ? { text: `${days[cell]}`, tone: "trail" } : mark),
      legend: [
        { ...MARKS[RIPE], meaning: "ripe" },
        { text: "n", tone: "trail", meaning: "ripens on day n" },
        { ...MARKS[UNRIPE], meaning: "never ripens" },
        { ...MARKS[EMPTY], meaning: "empty" },
      ],
    }),
    *table() {
      yield ["day", "tomatoes that ripen"];
      for (let day = 1; day <= lastDay; day++) yield [`${day}`, `${ripened[day]}`];
    },
    *scenes() {
      const byDay = Map.groupBy(days.keys(), (cell) => days[cell]);
      const scene = (title: string, text: string, wave: number[]): Scene => {
        return {
          title,
          during: text,
          after: text,
          isNewSearch: false,
          waves: [wave],
          looks: LOOKS,
          path: [],
          rivals: [],
        };
      };
      yield scene("Start", "Every ripe tomato is in the queue before the BFS begins.", []);
      for (let day = 1; day <= lastDay; day++) {
        yield scene(
          `Day ${day}`,
          `BFS ripens ${tomatoes(ripened[day])}.`,
          byDay.get(day)!.flatMap((cell) => [cell, day]),
        );
      }
      yield scene("End", ending, []);
    },
    key: KEY,
  };
}

export function bareBox({ grid }: Puzzle): Mark[] {
  return Array.from(grid.cells, (value) => MARKS[value]);
}

function tomatoes(count: number): string {
  return `${count} ${count === 1 ? "tomato" : "tomatoes"}`;
}
