/** How a function is tested: on the cases of its base, and on several in one process where the site does that. */
import { seeded } from "../../generate/random.ts";
import type { Habit, Learner } from "../../judging/habit.ts";
import { reductionsOfCases } from "../../judging/reduce.ts";
import { drawnUpTo } from "../../judging/suite.ts";
import type { TestPlan } from "../../judging/test_plan.ts";
import { casesOf, type Format, joinCases, type Puzzle } from "../../text/format.ts";
import { phrase } from "../../text/phrase.ts";
import { writeInput } from "../../text/write.ts";

const MANY_CALLS = 60;
const CALLS_SEED = 23;

export function callingPlan<P extends Puzzle>(base: TestPlan<P>, format: Format<P>): TestPlan<P> {
  function extremes(): Record<string, P> {
    const single = base.extremes();
    if (!format.repeats) return single;
    const random = drawnUpTo(MANY_CALLS, base.random, seeded(CALLS_SEED));
    return {
      "few-calls": joinCases([...base.samples, ...base.samples]),
      "many-calls": joinCases(random),
      ...single,
      "large-and-small": joinCases([Object.values(single).at(-1)!, ...base.samples]),
    };
  }
  return {
    ...base,
    extremes,
    reductions: (puzzle) => reductionsOfCases(puzzle, base.reductions),
    write: (puzzle) => writeInput(format, puzzle),
    learner: callingLearner(base.learner, format.call!.grid),
  };
}

function callingLearner<P extends Puzzle>(base: Learner<P>, grid: string): Learner<P> {
  const sidesAdvice = phrase(
    `The length of ${grid} is the number of rows, and the length of ${grid}[0] the number of columns.`,
    `${grid}의 길이는 행의 수이고, ${grid}[0]의 길이는 열의 수입니다.`,
  );
  const reworded = (habit: Habit): Habit =>
    habit.mistake.id === "swapped-sides" ? { ...habit, mistake: { ...habit.mistake, fix: sidesAdvice } } : habit;
  return {
    ...base,
    habits: (observations) => base.habits(observations).map(reworded),
    imitate(puzzle, ...model) {
      const imitations = casesOf(puzzle).map((each) => base.imitate(each, ...model));
      return puzzle.cases ? { reply: imitations.map(({ reply }) => reply).join("\n") } : imitations[0];
    },
    compare: (puzzle, ...model) => puzzle.cases ? undefined : base.compare(puzzle, ...model),
  };
}
