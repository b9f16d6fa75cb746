import { cellAt, manhattan } from "../../../grid/grid.ts";
import { STEPS } from "../../../grid/moves.ts";
import { lostEdges } from "../../../judging/edges.ts";
import type { Habit, Learner } from "../../../judging/habit.ts";
import { type Phrase, phrase } from "../../../judging/phrase.ts";
import { tieHabits } from "../../../judging/ties.ts";
import { nameCell } from "../../../story/story.ts";
import type { Shark } from "../puzzle.ts";
import { type HuntTraits, huntWith } from "./imitate.ts";
import { huntSearchHabits } from "./search_habits.ts";
import { sizeHabits } from "./size_habits.ts";

function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

const ORDERS = permutations(STEPS);
const HABITS: Habit<HuntTraits>[] = [...tieHabits(), ...sizeHabits(), ...huntSearchHabits(), ...lostEdges()];

export const learner: Learner<Shark, HuntTraits> = {
  orders: ORDERS.length,
  shuffles: 1,
  habits: () => HABITS,
  imitate: ({ grid }, traits, order) => huntWith(grid, ORDERS[order], traits),

  compare({ grid }, traits, order) {
    const [right, likely] = [{}, traits].map((each) =>
      huntWith(grid, ORDERS[order], each).meals.map((cell) => cellAt(grid, cell))
    );
    let at = 0;
    while (right[at] && likely[at] && manhattan(right[at], likely[at]) === 0) at++;
    return {
      right,
      likely,
      parting: parting(at + 1, right[at] && nameCell(right[at]), likely[at] && nameCell(likely[at])),
    };
  },
};

function parting(meal: number, ours: string | undefined, theirs: string | undefined): Phrase {
  if (!ours && !theirs) {
    return phrase(
      "It eats the same fish, so the fault is in its swims or its clock.",
      "먹는 순서는 같으므로 가는 길이나 시간 계산에 문제가 있습니다.",
    );
  }
  const { en, ko } = ours && theirs
    ? phrase(`it eats ${theirs}, not ${ours}`, `${ours} 대신 ${theirs}의 물고기를 먹습니다`)
    : ours
    ? phrase(`it never eats ${ours}`, `${ours}의 물고기를 먹지 않습니다`)
    : phrase(`it eats ${theirs}, though the hunt is over`, `사냥이 끝났는데도 ${theirs}의 물고기를 먹습니다`);
  return phrase(`They part at meal ${meal}: ${en}.`, `${meal}번째 먹이에서 갈라집니다. ${ko}.`);
}
