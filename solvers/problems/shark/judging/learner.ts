import { EDGE_LOST } from "../../../judging/edges.ts";
import { STEP_ORDERS } from "../../../judging/faulty_bfs.ts";
import { habitsOf, type Learner } from "../../../judging/habit.ts";
import { compareStops } from "../../../judging/stops.ts";
import { TIE_MISTAKES } from "../../../judging/ties.ts";
import { phrase } from "../../../text/phrase.ts";
import { type HuntTraits, huntWith } from "./imitate.ts";
import { SEARCH_MISTAKES } from "./search_habits.ts";
import { SIZE_MISTAKES } from "./size_habits.ts";

const HABITS = habitsOf<HuntTraits>([...TIE_MISTAKES, ...SIZE_MISTAKES, ...SEARCH_MISTAKES, EDGE_LOST]);

export const learner: Learner<HuntTraits> = {
  orders: STEP_ORDERS.length,
  shuffles: 1,
  habits: () => HABITS,
  imitate: ({ grid }, traits, order) => huntWith(grid, order, traits),

  compare({ grid }, traits, order) {
    const [right, likely] = [{}, traits].map((each) => huntWith(grid, order, each).meals);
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
