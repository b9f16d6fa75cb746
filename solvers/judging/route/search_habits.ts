/** Habits in how a route search keeps its visited flags, its budget and its bounds. */
import { phrase, withParticle } from "../../text/phrase.ts";
import { BOUNDS_TEST } from "../clues.ts";
import { lostEdges, NO_MARGINS } from "../edges.ts";
import { type Habit, mistake } from "../habit.ts";
import type { RouteTerms, Traits } from "./terms.ts";

export function searchHabits(rules: RouteTerms): Habit<Traits>[] {
  const spending = rules.mostBudget > 0 ? [...flagHabits(rules), ...spendingHabits(rules), ...budgetHabits(rules)] : [];
  const habits = [...spending, ...lostEdges(), ...landingHabits(rules)];
  return rules.mostBudget > 0 ? [...habits, ...habits.flatMap((habit) => inOneLoop(habit, rules))] : habits;
}

/** Steps and other moves often have a loop each, and so a bounds test each. */
function inOneLoop(habit: Habit<Traits>, { spending }: RouteTerms): Habit<Traits>[] {
  const { margins } = habit.traits;
  if (!margins || margins.top !== margins.left || margins.bottom !== margins.right) return [];
  return [phrase("step", "걷기"), spending].map(({ en, ko }, spend) => ({
    mistake: habit.mistake,
    traits: { margins, marginsWhenSpending: spend === 1 },
    says: phrase(
      habit.says.en.replace("It", `By a ${en}, it`).replace("walks", "goes"),
      `${withParticle(ko, "로")}는 ${habit.says.ko}`,
    ),
    isRare: true,
  }));
}

function flagHabits({ spending: { en, ko }, budgetName: K }: RouteTerms): Habit<Traits>[] {
  const oneFlag = mistake<Traits>(
    "one-visited-flag",
    phrase(
      `A later arrival with more ${en}s left can still win, so mark visited[row][col][${en}s used]. ` +
        `Each count needs flags of its own, and a ${en} marks the count after it.`,
      `늦게 도착해도 ${
        withParticle(ko, "가")
      } 더 남았다면 유리할 수 있습니다. visited[행][열][${ko} 횟수]로 표시하세요. ` +
        `횟수마다 표시가 따로 있어야 하고, ${withParticle(ko, "를")} 하면 늘어난 횟수에 표시합니다.`,
    ),
    "marks",
  );
  const twoLayers = mistake<Traits>(
    "two-layers",
    phrase(
      `Mark visited[row][col][${en}s used], where the last index runs from 0 to ${K}.`,
      `visited[행][열][${ko} 횟수]로 표시하세요. 마지막 인덱스는 0부터 ${K}까지입니다.`,
    ),
    "marks",
  );
  const wrongLayer = mistake<Traits>(
    "wrong-layer",
    phrase(
      `A ${en} adds 1 to the count, so test and mark visited[row][col][used + 1].`,
      `${withParticle(ko, "를")} 하면 횟수가 1 늘어납니다. visited[행][열][횟수 + 1]을 검사하고 표시하세요.`,
    ),
    "marks",
  );

  return [
    oneFlag(
      { layer: () => 0 },
      phrase(
        `It keeps one visited flag for each cell, whatever the ${en}s used.`,
        `${ko} 횟수와 상관없이 칸마다 방문 표시를 하나만 둡니다.`,
      ),
    ),
    twoLayers(
      { layer: (used, spend) => Math.min(used + spend, 1) },
      phrase(
        `It remembers whether it has used a ${en}, but not how many.`,
        `${withParticle(ko, "를")} 했는지만 기억하고 몇 번 했는지는 기억하지 않습니다.`,
      ),
    ),
    ...[
      twoLayers(
        { layer: (_, spend) => spend },
        phrase(
          `It remembers only whether its last move was a ${en}.`,
          `마지막 이동이 ${withParticle(ko, "였는지")}만 기억합니다.`,
        ),
      ),
      twoLayers(
        { layer: (used, spend, _, budget) => Number(used + spend >= budget) },
        phrase(`It remembers only whether any ${en} is left.`, `${withParticle(ko, "가")} 남았는지만 기억합니다.`),
      ),
      wrongLayer(
        { layer: (used) => used },
        phrase(
          `A ${en} looks at the visited flag for the count before it.`,
          `${withParticle(ko, "를")} 할 때, 하기 전 횟수의 방문 표시를 봅니다.`,
        ),
      ),

      wrongLayer(
        { layer: (used, spend, isMarking) => isMarking ? used : used + spend },
        phrase(
          `A ${en} marks the visited flag for the count before it.`,
          `${withParticle(ko, "를")} 할 때, 하기 전 횟수에 방문 표시를 합니다.`,
        ),
      ),
    ].map((habit) => ({ ...habit, isRare: true })),
  ];
}

function spendingHabits({ spending: { en, ko }, budgetName: K }: RouteTerms): Habit<Traits>[] {
  const first = mistake<Traits>(
    "jumps-first",
    phrase(
      `A ${en} may be needed later, so from every state queue the steps as well as the ${en}s.`,
      `${withParticle(ko, "는")} 나중에 필요할 수 있습니다. 모든 상태에서 걷기와 ${
        withParticle(ko, "를")
      } 둘 다 큐에 넣으세요.`,
    ),
  );
  const shared = mistake<Traits>(
    "shared-counter",
    phrase(
      `Each route has its own ${en}s, up to ${K}, so put the count in each queued state and never change it in place.`,
      `경로마다 ${
        withParticle(ko, "를")
      } ${K}번씩 쓸 수 있습니다. 횟수를 큐의 상태마다 따로 담고, 그 변수를 직접 바꾸지 마세요.`,
    ),
  );
  const greedy = phrase(
    `It never steps where it could ${en}.`,
    `${withParticle(ko, "를")} 할 수 있으면 걷지 않습니다.`,
  );
  const once = phrase(
    `It counts ${en}s once for the whole search, not for each route.`,
    `${ko} 횟수를 경로마다 세지 않고 탐색 전체에서 한 번만 셉니다.`,
  );
  return [
    first({ greed: "if-legal" }, greedy),
    first({ greed: "if-new" }, greedy),
    first(
      { greed: "until-spent" },
      phrase(`It never steps while a ${en} is left.`, `${withParticle(ko, "가")} 남아 있는 동안에는 걷지 않습니다.`),
    ),
    first(
      { greed: "after-a-step" },
      phrase(`It never ${en}s after a step.`, `한 번 걸은 뒤에는 ${withParticle(ko, "를")} 하지 않습니다.`),
    ),
    shared({ counter: "each-move" }, once),
    shared({ counter: "each-state" }, once),
    shared(
      { counter: "among-siblings" },
      phrase(
        `Each ${en} that it queues also counts against the other moves from that cell.`,
        `${withParticle(ko, "를")} 큐에 넣을 때마다 같은 칸의 다른 이동에서도 횟수가 줄어듭니다.`,
      ),
    ),
  ];
}

function budgetHabits({ spending: { en, ko }, mostBudget, budgetName: K }: RouteTerms): Habit<Traits>[] {
  const [fewer, more] = K === `${mostBudget}` ? [mostBudget - 1, mostBudget + 1] : [`${K} − 1`, `${K} + 1`];
  const short = mistake<Traits>(
    "one-layer-short",
    phrase(
      `The ${en}s used run from 0 to ${K} inclusive, so each cell needs ${more} visited flags, or ${
        mostBudget + 1
      } in an array of fixed size.`,
      `${ko} 횟수는 0부터 ${K}까지이므로 칸마다 방문 표시가 ${more}개 필요합니다. 크기가 고정된 배열이라면 ${
        mostBudget + 1
      }개입니다.`,
    ),
  );
  const over = mistake<Traits>(
    "over-budget",
    phrase(
      `A ${en} is allowed only while the count is below ${K}: test used < ${K}, or left > 0, and count each one.`,
      `${
        withParticle(ko, "는")
      } ${K}번 미만으로 썼을 때만 할 수 있습니다. 쓴 횟수 < ${K} 또는 남은 횟수 > 0을 검사하고, 할 때마다 세세요.`,
    ),
  );
  const layersK = phrase(
    `It has ${K} visited flags for a cell, and needs ${more}.`,
    `칸마다 방문 표시가 ${more}개 필요한데 ${K}개뿐입니다.`,
  );
  const layersFixed = phrase(
    `It has ${mostBudget} visited flags for a cell, and needs ${mostBudget + 1}.`,
    `칸마다 방문 표시가 ${mostBudget + 1}개 필요한데 ${mostBudget}개뿐입니다.`,
  );
  const oneFewer = phrase(`It allows only ${fewer} ${en}s.`, `${withParticle(ko, "를")} ${fewer}번까지만 허용합니다.`);
  const oneMore = phrase(`It allows ${more} ${en}s.`, `${withParticle(ko, "를")} ${more}번까지 허용합니다.`);
  return [
    short({ budget: (k) => Math.max(0, k - 1) }, oneFewer),
    short({ budget: (k) => Math.max(0, k - 1), room: (k) => k, isUndefined: true }, oneFewer),
    short({ room: (k) => k }, layersK),
    short({ room: (k) => k, overlaps: true }, layersK),
    short({ budget: (k) => Math.min(k, mostBudget - 1) }, layersFixed),
    short({ room: () => mostBudget }, layersFixed),
    // Counting down, it begins in the layer that it lacks.
    short({ room: (k) => k < mostBudget ? Infinity : 0 }, layersFixed),
    short({ room: () => mostBudget, overlaps: true }, layersFixed),
    over({ budget: (k) => k + 1 }, oneMore),
    over({ budget: (k) => k + 1, room: (k) => k + 1 }, oneMore),
    over({ budget: (k) => k + 1, room: () => mostBudget + 1 }, oneMore),
    over({ budget: (k) => k + 1, room: () => mostBudget + 1, overlaps: true }, oneMore),
    over(
      { budget: () => 1e6, layer: () => 0 },
      phrase(`It allows any number of ${en}s.`, `${ko} 횟수를 제한하지 않습니다.`),
    ),
    over(
      { budget: (k) => k && 1e6, layer: () => 0 },
      phrase(`It never counts a ${en} as used.`, `${withParticle(ko, "를")} 해도 횟수가 줄지 않습니다.`),
    ),
  ];
}

function landingHabits({ spending: { en, ko }, moves }: RouteTerms): Habit<Traits>[] {
  const ignored = mistake<Traits>(
    "obstacle-ignored",
    phrase("Test the cell that each move lands on.", "이동할 때마다 도착하는 칸을 검사하세요."),
  );
  const gained = mistake<Traits>(
    "edge-gained",
    phrase(
      "Check the bounds test: the last row is rows − 1, and the last column is columns − 1.",
      "범위 검사를 확인하세요. 마지막 행은 행의 수 − 1, 마지막 열은 열의 수 − 1입니다.",
    ),
    BOUNDS_TEST,
  );
  const outside = phrase(
    "It walks outside the grid, past the last row or column.",
    "마지막 행이나 열을 넘어 격자 밖으로 나갑니다.",
  );
  return [
    // A break is meant to land on a wall.
    ...moves.some(({ spends, onto }) => spends && onto !== "wall")
      ? [
        ignored(
          { blindWhenSpending: true },
          phrase(`It lets a ${en} land on an obstacle.`, `${withParticle(ko, "로")} 장애물 위에 내려앉습니다.`),
        ),
      ]
      : [],
    ignored({ blindWhenSpending: false }, phrase("It steps onto obstacles.", "장애물 위로 걸어갑니다.")),
    ...[[-1, -1], [-1, 0], [0, -1]].map(([bottom, right]) =>
      gained({ margins: { ...NO_MARGINS, bottom, right } }, outside)
    ),
  ];
}
