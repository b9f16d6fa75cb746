/** Habits in how a route program reads its grid and gives its answer. */
import { type Phrase, phrase, withParticle } from "../../text/phrase.ts";
import { BOUNDS_TEST, GOAL_TEST } from "../clues.ts";
import { type Habit, mistake, type Observation } from "../habit.ts";
import { failsOblongsOnly, MIXES_SIDES } from "../sides.ts";
import type { RouteTerms, Traits } from "./terms.ts";

const OFF_BY_ONE = mistake<Traits>(
  "off-by-one",
  phrase(
    "Check what the start counts as: cells visited are one more than moves made.",
    "시작 칸을 몇으로 세는지 확인하세요. 지나간 칸의 수는 이동 횟수보다 1 큽니다.",
  ),
  "prints",
);
const ON_ARRIVAL = mistake<Traits>(
  "goal-on-arrival",
  phrase(
    "Test for the goal when a state leaves the queue, so that the start is tested too.",
    "큐에서 꺼낼 때 도착점인지 검사하세요. 그러면 시작점도 검사됩니다.",
  ),
  GOAL_TEST,
);
const SMALL_INFINITY = mistake<Traits>(
  "small-infinity",
  phrase(
    "A route can wind through most of the grid, so mark unreached states with -1 or a far larger number.",
    "경로는 격자 대부분을 지날 만큼 길 수 있습니다. 도달하지 못한 상태는 -1이나 훨씬 큰 수로 표시하세요.",
  ),
  /\b\d{3,5}\b(?!\s*[\]+])/,
);
const NO_ROUTE = mistake<Traits>(
  "no-route-answer",
  phrase("The answer is -1 when the queue runs out before the goal.", "도착하기 전에 큐가 비면 답은 -1입니다."),
  "prints",
);
export const TOO_HIGH_BY_ONE: Phrase = phrase("Its answers are 1 too high.", "답이 1씩 큽니다.");
export const TOO_LOW_BY_ONE: Phrase = phrase("Its answers are 1 too low.", "답이 1씩 작습니다.");
const INFINITIES = [100, 200, 256, 300, 400, 500, 1000, 2000, 5000, 10_000];

export function answerHabits(
  { spending: { en, ko }, sidesAdvice, budgetName, alwaysHasRoute }: RouteTerms,
  observations: readonly Observation[],
): Habit<Traits>[] {
  const swapped = mistake<Traits>("swapped-sides", sidesAdvice, BOUNDS_TEST);
  // A program that tries each wall in turn answers like this too, and has no layers.
  const goalLayer = mistake<Traits>(
    "goal-layer",
    phrase(
      `The answer is the shortest of all routes that are allowed, whether they use many ${en}s, few or none.`,
      `${
        withParticle(ko, "를")
      } 많이 쓰든, 적게 쓰든, 전혀 쓰지 않든 허용되는 모든 경로 가운데 가장 짧은 것이 답입니다.`,
    ),
    "prints",
  );

  return [
    swapped({ sides: "reshaped" }, MIXES_SIDES),
    ...failsOblongsOnly(observations) ? [{ ...swapped({ sides: "lost" }, MIXES_SIDES), isRare: true }] : [],
    {
      ...ON_ARRIVAL(
        { missesStart: true },
        phrase(
          "It misses that the start can be the goal, on a 1×1 grid.",
          "1×1 격자에서는 시작점이 곧 도착점임을 놓칩니다.",
        ),
      ),
      isOneCase: true,
    },
    OFF_BY_ONE({ miscount: 1 }, TOO_HIGH_BY_ONE),
    OFF_BY_ONE({ miscount: -1 }, TOO_LOW_BY_ONE),
    ...INFINITIES.map((infinity) =>
      SMALL_INFINITY(
        { infinity },
        phrase(
          `It takes about ${infinity} moves to mean "not reached".`,
          `${infinity}번쯤 이동하면 "도달 불가"로 여깁니다.`,
        ),
      )
    ),
    ...[
      NO_ROUTE({ noRoute: 0 }, phrase("With no route, it answers 0.", "경로가 없을 때 0이라고 답합니다.")),
      NO_ROUTE(
        { noRoute: "unset" },
        phrase("With no route, it gives no proper answer.", "경로가 없을 때 제대로 된 답을 내지 않습니다."),
      ),
    ].map((habit) => ({ ...habit, isHarmless: alwaysHasRoute })),
    goalLayer(
      { reads: "last" },
      phrase(
        `It counts only routes whose ${en}s number exactly ${budgetName}.`,
        `${withParticle(ko, "를")} ${budgetName}번 모두 쓴 경로만 인정합니다.`,
      ),
    ),
    goalLayer(
      { reads: "lowest" },
      phrase(
        `It gives the route with the fewest ${en}s, not the shortest.`,
        `가장 짧은 경로 대신 ${withParticle(ko, "를")} 가장 적게 쓴 경로를 답합니다.`,
      ),
    ),
    goalLayer(
      { reads: "highest" },
      phrase(
        `It gives the route with the most ${en}s, not the shortest.`,
        `가장 짧은 경로 대신 ${withParticle(ko, "를")} 가장 많이 쓴 경로를 답합니다.`,
      ),
    ),
    goalLayer(
      { reads: "latest" },
      phrase("It gives its last arrival at the goal, not its first.", "처음이 아니라 마지막으로 도착한 때를 답합니다."),
    ),
  ];
}
