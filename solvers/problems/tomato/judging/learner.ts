/** The textbook ripening, with a switch for each habit. */
import { cellAt, type Grid, indexOf } from "../../../grid/grid.ts";
import { STEPS } from "../../../grid/moves.ts";
import { lostEdges } from "../../../judging/edges.ts";
import { flood, type FloodTraits, lostSteps } from "../../../judging/flood.ts";
import { type Learner, mistake, type Stop } from "../../../judging/habit.ts";
import { TOO_HIGH_BY_ONE, TOO_LOW_BY_ONE } from "../../../judging/route/answer_habits.ts";
import { failsOblongsOnly, MIXES_SIDES, sidesAdvice } from "../../../judging/sides.ts";
import { phrase } from "../../../story/phrase.ts";
import { nameCell } from "../../../story/story.ts";
import type { Puzzle } from "../../../text/format.ts";
import { EMPTY, format, RIPE, UNRIPE } from "../format.ts";

interface Traits extends FloodTraits {
  readonly sources?: "first" | "last" | "in-turn";
  readonly ignoresUnripe?: boolean;
  /** What it takes an empty cell for. */
  readonly empty?: "passable" | "unripe";
  readonly sides?: "reshaped" | "lost";
  readonly miscount?: number;
  /** What it prints when nothing ripens because all is ripe, or because none is. */
  readonly allRipe?: number;
  readonly noneRipe?: number;
}

const SINGLE_SOURCE = mistake<Traits>(
  "single-source",
  phrase(
    "Put every ripe tomato in the queue before the BFS begins.",
    "BFS를 시작하기 전에 익은 토마토를 모두 큐에 넣으세요.",
  ),
);
const IGNORES_UNRIPE = mistake<Traits>(
  "ignores-unripe",
  phrase("After the BFS, print -1 if any 0 is left.", "BFS가 끝난 뒤 0이 남아 있으면 -1을 출력하세요."),
);
const EMPTY_CELLS = mistake<Traits>(
  "obstacle-ignored",
  phrase(
    "A -1 has no tomato: nothing passes through it, and it need not ripen.",
    "-1은 토마토가 없는 칸입니다. 지나갈 수 없고 익을 필요도 없습니다.",
  ),
);
const OFF_BY_ONE = mistake<Traits>(
  "off-by-one",
  phrase(
    "A tomato that is ripe from the start is on day 0, though its cell holds 1.",
    "처음부터 익은 토마토는 칸의 값이 1이어도 0일째입니다.",
  ),
);
const SWAPPED = mistake<Traits>("swapped-sides", sidesAdvice(format));

const HABITS = [
  SINGLE_SOURCE(
    { sources: "first" },
    phrase("It spreads from the first ripe tomato only.", "첫 번째 익은 토마토에서만 퍼집니다."),
  ),
  SINGLE_SOURCE(
    { sources: "last" },
    phrase("It spreads from the last ripe tomato only.", "마지막 익은 토마토에서만 퍼집니다."),
  ),
  SINGLE_SOURCE(
    { sources: "in-turn" },
    phrase("It spreads from one ripe tomato at a time.", "익은 토마토 하나씩 차례로 퍼집니다."),
  ),
  IGNORES_UNRIPE(
    { ignoresUnripe: true },
    phrase("It never checks for tomatoes that were not reached.", "끝내 익지 못한 토마토를 확인하지 않습니다."),
  ),
  IGNORES_UNRIPE({ noneRipe: 0 }, phrase("With no ripe tomato, it prints 0.", "익은 토마토가 없을 때 0을 출력합니다.")),
  EMPTY_CELLS({ empty: "passable" }, phrase("It spreads through empty cells.", "빈 칸을 지나서 퍼집니다.")),
  EMPTY_CELLS({ empty: "unripe" }, phrase("It waits for empty cells to ripen.", "빈 칸도 익어야 한다고 여깁니다.")),
  OFF_BY_ONE({ miscount: 1 }, TOO_HIGH_BY_ONE),
  OFF_BY_ONE({ miscount: -1 }, TOO_LOW_BY_ONE),
  OFF_BY_ONE(
    { allRipe: -1 },
    phrase("When all are ripe from the start, it prints -1.", "처음부터 모두 익어 있을 때 -1을 출력합니다."),
  ),
  SWAPPED({ sides: "reshaped" }, MIXES_SIDES),
  ...lostEdges(),
  ...lostSteps(),
];

export const learner: Learner<Puzzle, Traits> = {
  orders: 1,
  shuffles: 1,
  habits: (observations) =>
    failsOblongsOnly(observations) ? [...HABITS, { ...SWAPPED({ sides: "lost" }, MIXES_SIDES), isRare: true }] : HABITS,

  imitate({ grid }, traits) {
    if (traits.sides === "lost" && grid.width !== grid.height) return { reply: -1, allows: () => true };
    const days = daysWith(grid, traits);
    const mustRipen = (value: number): boolean => value === UNRIPE || (value === EMPTY && traits.empty === "unripe");
    const lastDay = days.reduce((last, day, cell) => grid.cells[cell] === EMPTY ? last : Math.max(last, day), 0);
    if (traits.noneRipe !== undefined && !grid.cells.includes(RIPE)) return { reply: traits.noneRipe };
    if (!traits.ignoresUnripe && grid.cells.some((value, cell) => mustRipen(value) && days[cell] < 0)) {
      return { reply: -1 };
    }
    const reply = lastDay + (traits.miscount ?? 0);
    // A box in which nothing ripens is often a special case, or leaves the last day unset.
    if (lastDay > 0) return { reply };
    return traits.allRipe
      ? { reply: traits.allRipe }
      : { reply, allows: (other) => other === 0 || (other === -1 && !grid.cells.includes(RIPE)) };
  },

  compare({ grid }, traits) {
    const [ours, theirs] = [{}, traits].map((each) => daysWith(grid, each));
    const stops = (days: number[]): Stop[] =>
      days.flatMap((label, cell) => label > 0 ? [{ ...cellAt(grid, cell), label }] : []);
    const [first] = stops(ours).filter((stop) => theirs[indexOf(grid, stop)] !== stop.label).sort((a, b) =>
      a.label! - b.label!
    );
    const parting = first
      ? phrase(
        `They part on day ${first.label}, when ${nameCell(first)} should ripen.`,
        `${first.label}일째에 갈라집니다. 그날 ${nameCell(first)} 토마토가 익어야 합니다.`,
      )
      : phrase(
        "The right tomatoes ripen on the right days, so look at what it prints.",
        "익는 날은 맞으므로 출력하는 값을 살펴보세요.",
      );
    return { right: stops(ours), likely: stops(theirs), parting };
  },
};

function daysWith(given: Grid, traits: Traits): number[] {
  const grid = traits.sides ? { ...given, width: given.height, height: given.width } : given;
  const ripe = [...grid.cells.keys()].filter((cell) => grid.cells[cell] === RIPE);
  const searches = {
    all: [ripe],
    first: [ripe.slice(0, 1)],
    last: [ripe.slice(-1)],
    "in-turn": ripe.map((cell) => [cell]),
  }[traits.sources ?? "all"];
  const days = Array.from(grid.cells, (value): number => value === RIPE ? 0 : -1);
  const isOpen = (cell: number): boolean =>
    days[cell] < 0 && (grid.cells[cell] === UNRIPE || traits.empty === "passable");
  for (const sources of searches) {
    const { found, distances } = flood(grid, sources, STEPS, traits, isOpen);
    for (const cell of found) days[cell] = distances[cell];
  }
  return days;
}
