import type { Grid } from "../../grid/grid.ts";
import {
  type Illustration,
  type KeyEntry,
  type Look,
  opening,
  type Picture,
  type Scene,
  waveOf,
} from "../../story/illustration.ts";
import { type Phrase, phrase } from "../../story/phrase.ts";
import { EMPTY, RIPE, UNRIPE } from "./format.ts";

const LOOKS: readonly Look[] = [{ kind: "ground" }, { kind: "target", text: "R" }, { kind: "wall" }];
const PUZZLE: Picture = {
  title: phrase(
    "Each day, a ripe tomato ripens its four neighbours.",
    "하루가 지나면 익은 토마토의 상하좌우가 익습니다.",
  ),
  looks: LOOKS,
  items: [],
  route: [],
  key: [
    { meaning: phrase("Ripe from the start", "처음부터 익은 토마토"), look: LOOKS[RIPE] },
    { meaning: phrase("Unripe", "익지 않은 토마토"), look: LOOKS[UNRIPE] },
    { meaning: phrase("Empty", "빈 칸"), look: LOOKS[EMPTY] },
  ],
};
const RIPENED: KeyEntry = { meaning: phrase("Ripened: on which day", "익은 날"), mark: "searched" };

const NEVER_RIPE = { meaning: phrase("Never ripens", "끝내 익지 않음"), look: { kind: "gate", text: "x" } } as const;

/** `days` has the day on which each cell ripens, or -1. */
export function illustrateBox({ cells }: Grid, days: Int32Array, headline: Phrase, ending: Phrase): Illustration {
  return {
    puzzle: PUZZLE,
    solution() {
      const stranded = [...days.keys()].filter((cell) => days[cell] < 0 && cells[cell] === UNRIPE);
      const items = stranded.map((cell) => ({ cell, look: NEVER_RIPE.look }));
      const key = [...PUZZLE.key, RIPENED, ...items.length > 0 ? [NEVER_RIPE] : []];
      return { ...PUZZLE, title: headline, items, waves: [waveOf(days, 1)], key };
    },
    scenes: () => scenes(days),
    key: [...PUZZLE.key, RIPENED, { meaning: phrase("Ripened today", "오늘 익은 토마토"), mark: "front" }],
    conclusion: ending,
    stop: phrase("Day", "날"),
  };
}

function* scenes(days: Int32Array): Generator<Scene> {
  const rule = phrase(
    "Every ripe tomato is in the queue before the BFS begins.",
    "BFS를 시작하기 전에 익은 토마토를 모두 큐에 넣습니다.",
  );
  yield opening(rule, []);
  const byDay = Map.groupBy(days.keys(), (cell) => days[cell]);
  for (let day = 1; byDay.has(day); day++) {
    const cells = byDay.get(day)!;
    yield {
      title: phrase(`Day ${day}`, `${day}일째`),
      after: phrase(`BFS ripens ${tomatoes(cells.length)}.`, `토마토 ${cells.length}개가 익습니다.`),
      isNewSearch: false,
      isNotable: false,
      waves: [cells.flatMap((cell) => [cell, day])],
      path: [],
    };
  }
}

export function tomatoes(count: number): string {
  return `${count} ${count === 1 ? "tomato" : "tomatoes"}`;
}
