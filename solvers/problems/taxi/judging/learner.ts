import { lostEdges } from "../../../judging/edges.ts";
import { lostSteps, STEP_ORDERS } from "../../../judging/flood.ts";
import { type Habit, type Learner, mistake } from "../../../judging/habit.ts";
import { compareStops } from "../../../judging/stops.ts";
import { TIE_ORDER, tieHabits, topmostThenLeftmost } from "../../../judging/ties.ts";
import { phrase } from "../../../story/phrase.ts";
import type { Taxi } from "../format.ts";
import { driveWith, type TaxiTraits } from "./imitate.ts";

const SHARED_BOARD = mistake<TaxiTraits>(
  "shared-board",
  phrase(
    "A destination may be shared, or be another's pickup cell, so keep destinations in a list by passenger.",
    "목적지는 서로 같거나 다른 승객의 출발지일 수 있습니다. 목적지는 승객별 목록에 따로 두세요.",
  ),
);
const NO_PICKUP_HERE = mistake<TaxiTraits>(
  "no-pickup-here",
  phrase("Test the taxi's own cell too, at distance 0.", "택시가 있는 칸도 거리 0으로 검사하세요."),
);
const EMPTY_TANK = mistake<TaxiTraits>(
  "empty-tank-fails",
  phrase(
    "Fail only when the fuel is below 0: arriving with 0 is fine.",
    "연료가 0보다 작을 때만 실패입니다. 0으로 도착하는 것은 괜찮습니다.",
  ),
);
const FUEL_SLIP = mistake<TaxiTraits>(
  "fuel-slip",
  phrase(
    "Burn the fuel, fail if it is below 0, and only then refund twice what was burnt with the passenger aboard.",
    "연료를 쓰고, 0보다 작으면 실패로 처리한 다음, 승객을 태우고 쓴 연료의 두 배를 충전하세요.",
  ),
);
const FREE = mistake<TaxiTraits>(
  "unreachable-is-free",
  phrase(
    "Print -1 as soon as anyone cannot be fetched or delivered.",
    "태우거나 데려다줄 수 없는 승객이 있으면 -1을 출력하세요.",
  ),
);
const STRAIGHT = mistake<TaxiTraits>(
  "straight-distance",
  phrase("Walls force detours, so take each distance from a BFS.", "벽은 돌아가야 합니다. 거리는 BFS로 구하세요."),
);

const overwritten = phrase(
  "It keeps the rides in one grid, where they overwrite each other.",
  "승객 정보를 격자 하나에 담아 서로 덮어씁니다.",
);
const isNear = phrase("It takes a cell that it cannot reach to be near.", "갈 수 없는 칸을 가깝다고 여깁니다.");
const HABITS: Habit<TaxiTraits>[] = [
  ...tieHabits(),
  // These also set `prefers`, so that they combine with no other rule for ties.
  ...[1, -1].map((byNumber) =>
    TIE_ORDER(
      { byNumber, prefers: topmostThenLeftmost } as TaxiTraits,
      phrase("It breaks ties by the passenger's number.", "거리가 같을 때 승객 번호로 고릅니다."),
    )
  ),
  SHARED_BOARD({ board: "with-pickups" }, overwritten),
  SHARED_BOARD({ board: "destinations" }, overwritten),
  NO_PICKUP_HERE(
    { missesHere: true },
    phrase("It misses a passenger on the taxi's own cell.", "택시와 같은 칸에 있는 승객을 놓칩니다."),
  ),
  EMPTY_TANK(
    { tank: "empty-fails" },
    phrase("It fails when the tank runs empty just on delivery.", "도착하는 순간 연료가 0이 되면 실패로 처리합니다."),
  ),
  FUEL_SLIP(
    { tank: "checked-after-refund" },
    phrase("It looks at the fuel only after the refund.", "충전한 뒤에야 연료를 확인합니다."),
  ),
  FUEL_SLIP(
    { refund: (_, carry) => carry },
    phrase("It refunds the fuel once, not twice.", "연료를 두 배가 아니라 한 배만 충전합니다."),
  ),
  FUEL_SLIP(
    { refund: (fetch, carry) => 2 * (fetch + carry) },
    phrase("It refunds the way to the passenger too.", "승객을 태우러 간 연료도 충전합니다."),
  ),
  ...[0, -1].flatMap((distance) =>
    [[true, true], [true, false], [false, true]].map(([pickups, destinations]) =>
      FREE({ free: { pickups, destinations, distance } }, isNear)
    )
  ),
  FREE(
    { leavesStranded: true },
    phrase(
      "It prints its fuel though a passenger is left behind.",
      "태우지 못한 승객이 있는데도 남은 연료를 출력합니다.",
    ),
  ),
  STRAIGHT(
    { isStraight: true },
    phrase("It measures the way to a passenger by coordinates.", "승객까지의 거리를 좌표로 잽니다."),
  ),
  ...lostEdges(),
  ...lostSteps(),
];

export const learner: Learner<Taxi, TaxiTraits> = {
  orders: STEP_ORDERS.length,
  shuffles: 1,
  habits: () => HABITS,
  imitate: (puzzle, traits, order) => driveWith(puzzle, STEP_ORDERS[order], traits),

  compare(puzzle, traits, order) {
    const [right, likely] = [{}, traits].map((each) => driveWith(puzzle, STEP_ORDERS[order], each).pickups);
    return compareStops(
      puzzle.grid,
      right,
      likely,
      phrase("pickup", "승차"),
      phrase(
        "It fetches the same passengers, so the fault is in its drives or its fuel.",
        "태우는 순서는 같으므로 가는 길이나 연료 계산에 문제가 있습니다.",
      ),
    );
  },
};
