import type { Meter } from "../../search/meter.ts";
import { phrase } from "../../story/phrase.ts";
import type { Mark, Story } from "../../story/story.ts";
import type { Puzzle } from "../../text/format.ts";
import { EMPTY, RIPE, UNRIPE } from "./format.ts";
import { illustrateBox, tomatoes } from "./illustration.ts";
import { ripen } from "./solver.ts";

const MARKS: readonly Mark[] = [{ text: "x", tone: "event" }, { text: "R", tone: "end" }, { text: "#", tone: "wall" }];

export function explain(puzzle: Puzzle, meter: Meter): Story {
  const { days, lastDay, unripe, answer } = ripen(puzzle, meter);
  const ripened = new Int32Array(lastDay + 1);
  for (const day of days) if (day >= 0) ripened[day]++;
  const cause = ripened[0] === 0
    ? phrase("none is ripe to begin with", "처음에 익은 토마토가 없어")
    : phrase("empty cells are in the way", "빈 칸에 막혀");
  const ending = unripe === 0 ? phrase("No unripe tomato is left.", "익지 않은 토마토가 남지 않았습니다.") : phrase(
    `${tomatoes(unripe)} never ${unripe === 1 ? "ripens" : "ripen"}, because ${cause.en}.`,
    `${cause.ko} 토마토 ${unripe}개는 끝내 익지 않습니다.`,
  );
  const outcome = answer < 0
    ? phrase("some tomatoes are never reached", "끝내 익지 않는 토마토가 있습니다")
    : answer === 0
    ? phrase("none is unripe to begin with", "처음부터 모두 익어 있습니다")
    : phrase(`the last tomato ripens on day ${answer}`, `마지막 토마토는 ${answer}일째에 익습니다`);
  const headline = phrase(`Answer ${answer}: ${outcome.en}.`, `정답 ${answer}: ${outcome.ko}.`);
  return {
    answer,
    headline,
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
    illustrate: () => illustrateBox(puzzle.grid, days, headline, ending),
  };
}

export function bareBox({ grid }: Puzzle): Mark[] {
  return Array.from(grid.cells, (value) => MARKS[value]);
}
