/** What can be said of a failure beyond a name: why a program is slow, and what its answers show. */
import { isWrong, type Observation } from "../../../solvers/judging/habit.ts";
import type { TestPlan } from "../../../solvers/judging/test_plan.ts";
import { sidesOf, sizeOf } from "../../../solvers/text/format.ts";
import { listed, type Phrase, phrase } from "../../../solvers/text/phrase.ts";
import type { Seen } from "../observe/observe.ts";
import { type Attempt, type Contestant, hasAnswered, SMALL_CELLS } from "../run/contestant.ts";
import { secondsOf } from "../run/verdict.ts";

/** No search is slow on so few cells, however it goes about it. */
const TINY_CELLS = 12;

/** Says what is known of a program that runs out of time or memory. Only counted work lets it be called merely slow. */
export function whySlow(
  { limits, program, problem }: Contestant,
  plan: TestPlan,
  attempt: Attempt,
  seen: Seen,
): Phrase[] {
  const { puzzle, verdict, ending } = attempt;
  const size = sidesOf(problem.format, puzzle);
  const isTiny = sizeOf(puzzle) <= TINY_CELLS;
  if (seen.waste) return seen.waste.isVague ? [plan.whenExploding] : [];
  if (verdict === "MLE") {
    return [phrase(
      `It needs more than ${limits.megabytes} MB on a ${size} grid. Look for an array that is too large, or a queue or recursion that never stops growing.`,
      `${size} 격자에서 ${limits.megabytes} MB보다 많이 씁니다. 너무 큰 배열이나 끝없이 커지는 큐, 재귀가 있는지 보세요.`,
    )];
  }
  const took = secondsOf(ending).toFixed(1);
  const outcome = hasAnswered(attempt)
    ? phrase(
      `Its answers are right as far as it was run, but it takes ${took} s here, against a limit of ${limits.seconds} s.`,
      `실행한 데까지 답은 모두 맞지만, 여기서는 ${took}초가 걸리고 제한은 ${limits.seconds}초입니다.`,
    )
    : phrase(`It does not end in time on this ${size} grid.`, `이 ${size} 격자에서 제한 시간 안에 끝나지 않습니다.`);
  if (isTiny && !hasAnswered(attempt)) {
    const stuck = phrase(
      "On so few cells, it is stuck in a loop or tries every possible way.",
      "칸이 이렇게 적으므로 무한 반복에 빠졌거나 가능한 모든 길을 시도하는 것입니다.",
    );
    return [outcome, stuck, plan.whenEndless];
  }
  // A program that stalls on a small grid is not in step there, whatever it does on others.
  const isOnlySlow = seen.isInStep && (hasAnswered(attempt) || sizeOf(puzzle) > SMALL_CELLS);
  const isPython = /python[^/\\]*$/i.test(program.command[0]);
  return [outcome, ...isOnlySlow ? [IN_STEP] : [USUAL_CAUSES, plan.whenExploding], ...isPython ? [TRY_PYPY] : []];
}

const USUAL_CAUSES = phrase(
  "The cause was not seen, so check the usual ones.",
  "원인은 찾지 못했으니 흔한 원인부터 확인해 보세요.",
);
const IN_STEP = phrase(
  "On each shape of grid tried, its work grew no faster than the usual method's. Machines differ, so the real judge may accept it.",
  "시도한 모든 모양의 격자에서 작업량은 보통의 풀이만큼만 늘었습니다. 컴퓨터마다 속도가 달라 실제 채점에서는 통과할 수도 있습니다.",
);
const TRY_PYPY = phrase(
  "PyPy is some ten times as fast: submit it as PyPy3, and try --language pypy.",
  "PyPy는 열 배쯤 빠릅니다. PyPy3로 제출하고, --language pypy로 확인해 보세요.",
);

/** Which rules' traps a program fails and passes, and which way its answers are wrong. */
export function whatIsKnown(plan: TestPlan, observations: readonly Observation[]): Phrase[] {
  const byInput = new Map(observations.map((each) => [plan.write(each.puzzle), each]));
  const rules = plan.traps.flatMap(({ rule, cases }) => {
    const seen = Object.values(cases).flatMap((puzzle) => byInput.get(plan.write(puzzle)) ?? []);
    return rule ? { rule, failed: seen.filter(isWrong).length, total: seen.length } : [];
  });
  const failing = listed(
    rules.filter(({ failed }) => failed > 0).map(({ rule, failed, total }) => {
      return phrase(`${rule.en} (${failed} of ${total} wrong)`, `${rule.ko}(${total}개 중 ${failed}개 틀림)`);
    }),
  );
  const passing = listed(rules.filter(({ failed, total }) => total > 0 && failed === 0).map(({ rule }) => rule));
  const ways = [...Map.groupBy(observations.filter(isWrong), wayOf)].sort(([, a], [, b]) => b.length - a.length);
  const tally = listed(ways.map(([{ en, ko }, { length }]) => phrase(`${en} on ${length}`, `${ko} ${length}개`)));
  return [
    ...failing.en
      ? [
        phrase(
          `It gets wrong some cases that test ${failing.en}.`,
          `다음을 확인하는 케이스에서 틀립니다: ${failing.ko}.`,
        ),
      ]
      : [],
    ...passing.en
      ? [phrase(`It passes all that test ${passing.en}.`, `다음을 확인하는 케이스는 모두 맞힙니다: ${passing.ko}.`)]
      : [],
    ...tally.en
      ? [
        phrase(
          `Of ${observations.length} cases, its answer is ${tally.en}.`,
          `케이스 ${observations.length}개 가운데 ${tally.ko}입니다.`,
        ),
      ]
      : [],
  ];
}

const TOO_HIGH = phrase("too high", "너무 큰 답");
const TOO_LOW = phrase("too low", "너무 작은 답");
const GIVES_UP = phrase("a wrong -1", "잘못된 -1");
const WRONG = phrase("wrong", "틀린 답");
const MISSING = phrase("missing", "답이 없는 것");

function wayOf({ expected, reply }: Observation): Phrase {
  if (reply === "crash" || reply === "hang" || reply === "other") return MISSING;
  if (typeof reply !== "number" || typeof expected !== "number") return WRONG;
  if (reply === -1) return GIVES_UP;
  // To find a route where there is none is to be too low.
  return reply > expected && expected >= 0 ? TOO_HIGH : TOO_LOW;
}
