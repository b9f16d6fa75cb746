import type { Puzzle } from "../text/format.ts";
import { gives, type Habit, type Learner } from "./habit.ts";
import { bySize } from "./suite.ts";

/** For each habit in each order of the moves, so many of a pool's smallest cases that show it, unless known ones do. */
export function catchingEach(
  learner: Learner,
  habits: readonly Habit[],
  { pool, known = [], count }: { pool: Puzzle[]; known?: Puzzle[]; count: number },
): Puzzle[] {
  const all = [...known, ...pool.sort(bySize)];
  const answers = new Map(all.map((puzzle) => [puzzle, learner.imitate(puzzle, {}, 0, 0).reply]));
  const shuffles = [0, 1].slice(0, learner.shuffles);
  const chosen = new Set(known);
  for (const { traits } of habits) {
    const orders = learner.shuffles > 1 || "dependsOnOrder" in traits ? learner.orders : 1;
    for (let order = 0; order < orders; order++) {
      // Cases that are already chosen come first, so that one serves many habits.
      const spoiled = new Set([...chosen, ...all]).values().filter((puzzle) =>
        shuffles.every((shuffle) => !gives(learner.imitate(puzzle, traits, order, shuffle), answers.get(puzzle)!))
      ).take(count).toArray();
      if (spoiled.length === 0) break;
      for (const puzzle of spoiled) chosen.add(puzzle);
    }
  }
  return [...chosen].slice(known.length);
}
