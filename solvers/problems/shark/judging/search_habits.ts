/** Habits in how a hunt finds its next meal, and times it. */
import { BOUNDS_TEST } from "../../../judging/clues.ts";
import { type Habit, mistake } from "../../../judging/habit.ts";
import { phrase } from "../../../text/phrase.ts";
import type { HuntTraits } from "./imitate.ts";
import { SINGLE_SEARCHES, withStaleHeap } from "./single_search.ts";

const STRAIGHT = mistake<HuntTraits>(
  "straight-distance",
  phrase(
    "Bigger fish force detours, so take each distance from a BFS that never enters them.",
    "더 큰 물고기는 돌아가야 합니다. 그 칸에 들어가지 않는 BFS로 거리를 구하세요.",
  ),
  /\babs\s*\(/,
);
const DISTANCE_IGNORED = mistake<HuntTraits>(
  "distance-ignored",
  phrase(
    "Rank by distance first. Row and column only break ties.",
    "거리를 먼저 비교하세요. 행과 열은 거리가 같을 때만 비교합니다.",
  ),
);
const SINGLE_SEARCH = mistake<HuntTraits>(
  "single-search",
  phrase(
    "After each meal, clear the queue and the visited flags, and search again from where the shark now is.",
    "먹을 때마다 큐와 방문 표시를 비우고 상어의 새 위치에서 다시 탐색하세요.",
  ),
);
const QUITS_EARLY = mistake<HuntTraits>(
  "quits-early",
  phrase(
    "Pass over prey that cannot be reached, and stop only when none can.",
    "갈 수 없는 먹이는 건너뛰고, 갈 수 있는 먹이가 없을 때만 멈추세요.",
  ),
);
const DROPS_PREY = mistake<HuntTraits>(
  "drops-prey",
  phrase(
    "Growing opens new ways, so look at every fish again after each meal.",
    "커지면 새 길이 열립니다. 먹을 때마다 모든 물고기를 다시 살피세요.",
  ),
);
const WAITS_FOR_PREY = mistake<HuntTraits>(
  "waits-for-prey",
  phrase("Stop when the BFS reaches no prey, even if some is left.", "먹이가 남아 있어도 BFS로 닿지 않으면 멈추세요."),
);
const UNREACHABLE_IS_FREE = mistake<HuntTraits>(
  "unreachable-is-free",
  phrase("Choose only among prey that the BFS has reached.", "BFS가 도달한 먹이 중에서만 고르세요."),
);
const SMALL_INFINITY = mistake<HuntTraits>(
  "small-infinity",
  phrase(
    "A swim can wind through most of the sea, so begin the least distance above N × N.",
    "먹이까지의 길은 공간 대부분을 지날 만큼 길 수 있습니다. 최소 거리의 초깃값을 N × N보다 크게 잡으세요.",
  ),
  /\b\d{3,5}\b(?!\s*[\]+])/,
);
const OFF_BY_ONE = mistake<HuntTraits>(
  "off-by-one",
  phrase(
    "The shark's own cell is at distance 0, and a neighbour at 1.",
    "상어가 있는 칸의 거리는 0이고 이웃한 칸은 1입니다.",
  ),
  "prints",
);
const TIME_SLIP = mistake<HuntTraits>(
  "time-slip",
  phrase("The answer is the sum of the distances of all the swims.", "답은 먹이까지 간 거리를 모두 더한 값입니다."),
);
const SWAPPED_SIDES = mistake<HuntTraits>(
  "swapped-sides",
  phrase("Keep to one order, row and then column, everywhere.", "어디서나 행, 열의 순서를 지키세요."),
  BOUNDS_TEST,
);

export function huntSearchHabits(): Habit<HuntTraits>[] {
  const straight = phrase(
    "It measures by coordinates, as if nothing were in the way.",
    "막힌 곳이 없는 것처럼 좌표로 거리를 잽니다.",
  );
  const once = phrase("It runs one BFS for the whole hunt.", "BFS 한 번으로 사냥 전체를 처리합니다.");
  const free = phrase(
    "It takes prey that it cannot reach for the nearest.",
    "갈 수 없는 먹이를 가장 가깝다고 여깁니다.",
  );
  const far = phrase('It takes a long swim to mean "not reached".', '먼 먹이를 "도달 불가"로 여깁니다.');
  const horizons = [1, 2].flatMap((times) => [0, 1].map((more) => (side: number) => times * side + more));
  return [
    STRAIGHT({ measure: { rank: "straight", charge: "straight", needsWay: false } }, straight),
    STRAIGHT({ measure: { rank: "straight", charge: "straight", needsWay: true } }, straight),
    STRAIGHT(
      { measure: { rank: "straight", charge: "swim", needsWay: true } },
      phrase(
        "It picks its prey by coordinates, not by swimming distance.",
        "헤엄치는 거리가 아니라 좌표로 먹이를 고릅니다.",
      ),
    ),
    STRAIGHT(
      { measure: { rank: "swim", charge: "straight", needsWay: true } },
      phrase("It times each swim by coordinates.", "걸린 시간을 좌표로 계산합니다."),
    ),
    DISTANCE_IGNORED(
      { measure: { rank: "none", charge: "swim", needsWay: true } },
      phrase("It takes the topmost prey, however far it is.", "거리와 상관없이 가장 위의 먹이를 고릅니다."),
    ),
    SINGLE_SEARCH({ origin: "first-search" }, once),
    SINGLE_SEARCH(
      { origin: "first-cell" },
      phrase("It measures every swim from the shark's first cell.", "모든 거리를 상어의 처음 위치에서 잽니다."),
    ),
    SINGLE_SEARCH(
      { origin: "one-meal" },
      phrase("It finds nothing after its first meal.", "한 번 먹은 뒤에는 아무것도 찾지 못합니다."),
    ),
    ...SINGLE_SEARCHES.map((hunt) => ({ ...SINGLE_SEARCH({ hunt }, once), isWhole: true })),
    ...[false, true].map((restartsClock) => ({
      ...SINGLE_SEARCH(
        { hunt: withStaleHeap(restartsClock) },
        phrase(
          "It keeps its queue after a meal, and so goes on from old places.",
          "먹은 뒤에도 큐를 비우지 않아 예전 위치에서 탐색을 이어 갑니다.",
        ),
      ),
      isWhole: true,
    })),
    QUITS_EARLY(
      { unreachable: "quits" },
      phrase("It stops as soon as any prey is out of reach.", "갈 수 없는 먹이가 하나라도 있으면 멈춥니다."),
    ),
    DROPS_PREY(
      { unreachable: "drops" },
      phrase("It gives up for good on prey that is out of reach for now.", "지금 갈 수 없는 먹이를 영영 포기합니다."),
    ),
    WAITS_FOR_PREY(
      { unreachable: "waits" },
      phrase(
        "It goes on hunting while prey is left that it cannot reach.",
        "갈 수 없는 먹이만 남았는데도 사냥을 계속합니다.",
      ),
    ),
    UNREACHABLE_IS_FREE({ unreachable: "at-zero" }, free),
    UNREACHABLE_IS_FREE({ unreachable: "at-minus-one" }, free),
    ...[...horizons, ...[20, 40, 50, 100, 200].map((most) => () => most)].map((infinity) =>
      SMALL_INFINITY({ infinity }, far)
    ),
    OFF_BY_ONE(
      { clock: (time, distance) => time + distance + 1 },
      phrase("It counts each swim 1 too long.", "먹이까지의 거리를 매번 1 크게 셉니다."),
    ),
    OFF_BY_ONE(
      { clock: (time, distance) => time + distance - 1 },
      phrase("It counts each swim 1 too short.", "먹이까지의 거리를 매번 1 작게 셉니다."),
    ),
    ...[0, 1].map((lastSearch) =>
      TIME_SLIP(
        { lastSearch },
        phrase(
          "It also counts the last search, which finds nothing.",
          "아무것도 찾지 못한 마지막 탐색의 시간도 셉니다.",
        ),
      )
    ),
    TIME_SLIP(
      { clock: (_, distance) => distance },
      phrase("It prints only its last swim.", "마지막으로 간 거리만 출력합니다."),
    ),
    TIME_SLIP(
      { clock: (time) => time + 1 },
      phrase("It counts meals, not seconds.", "시간이 아니라 먹은 횟수를 셉니다."),
    ),
    TIME_SLIP(
      { clock: (time, distance) => 2 * time + distance },
      phrase("It adds the time so far again at each meal.", "먹을 때마다 지금까지의 시간을 다시 더합니다."),
    ),
    SWAPPED_SIDES(
      { isTransposed: true },
      phrase(
        "It swaps the row and the column of the shark's first cell.",
        "상어의 처음 위치에서 행과 열을 뒤바꿉니다.",
      ),
    ),
  ];
}
