import { lostEdges } from "../../../judging/edges.ts";
import { lostSteps, STEP_ORDERS } from "../../../judging/flood.ts";
import type { Habit, Learner } from "../../../judging/habit.ts";
import { compareStops } from "../../../judging/stops.ts";
import { tieHabits } from "../../../judging/ties.ts";
import { phrase } from "../../../text/phrase.ts";
import type { Shark } from "../puzzle.ts";
import { type HuntTraits, huntWith } from "./imitate.ts";
import { huntSearchHabits } from "./search_habits.ts";
import { sizeHabits } from "./size_habits.ts";

const HABITS: Habit<HuntTraits>[] = [
  ...tieHabits(),
  ...sizeHabits(),
  ...huntSearchHabits(),
  ...lostEdges(),
  ...lostSteps(),
];

export const learner: Learner<Shark, HuntTraits> = {
  orders: STEP_ORDERS.length,
  shuffles: 1,
  habits: () => HABITS,
  imitate: ({ grid }, traits, order) => huntWith(grid, STEP_ORDERS[order], traits),

  compare({ grid }, traits, order) {
    const [right, likely] = [{}, traits].map((each) => huntWith(grid, STEP_ORDERS[order], each).meals);
    return compareStops(
      grid,
      right,
      likely,
      phrase("meal", "먹이"),
      phrase(
        "It eats the same fish, so the fault is in its swims or its clock.",
        "먹는 순서는 같으므로 가는 길이나 시간 계산에 문제가 있습니다.",
      ),
    );
  },
};
