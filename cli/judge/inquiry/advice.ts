/** What can be said of a failure beyond a name: why a program is slow, and what its answers show. */
import { isWrong, type Observation } from "../../../solvers/judging/habit.ts";
import type { TestPlan } from "../../../solvers/judging/test_plan.ts";
import { listed, type Phrase, phrase } from "../../../solvers/story/phrase.ts";
import { type Puzzle, sizeOf } from "../../../solvers/text/format.ts";
import { sidesOf } from "../report/words.ts";
import { type Attempt, type Contestant, hasAnswered, OVERTIME, SMALL_CELLS } from "../run/contestant.ts";
import { secondsOf } from "../run/verdict.ts";

/** No search is slow on so few cells, however it goes about it. */
const TINY_CELLS = 12;
/** With four times the cells, work in proportion takes about four times as long. */
const QUARTERS = 4;

/** Tells apart a program that never ends, one whose work explodes, and one that is only slow. */
export async function whySlow(contestant: Contestant, plan: TestPlan, attempt: Attempt): Promise<Phrase[]> {
  const { puzzle, verdict, ending } = attempt;
  const cells = sizeOf(puzzle);
  const size = sidesOf(puzzle);
  const { seconds, megabytes } = contestant.limits;
  if (verdict === "MLE" && (hasAnswered(attempt) || cells <= TINY_CELLS)) {
    return [phrase(
      `It needs more than ${megabytes} MB on a ${size} grid. Look for an array that is too large, or a queue or recursion that never stops growing.`,
      `${size} 격자에서 ${megabytes} MB보다 많이 씁니다. 너무 큰 배열이나 끝없이 커지는 큐, 재귀가 있는지 보세요.`,
    )];
  }
  if (hasAnswered(attempt)) {
    const took = secondsOf(ending).toFixed(1);
    return slowButRight(
      contestant,
      phrase(
        `It takes ${took} s here, against a limit of ${seconds} s.`,
        `여기서는 ${took}초가 걸리고 제한은 ${seconds}초입니다.`,
      ),
    );
  }
  if (cells <= TINY_CELLS) {
    return [
      phrase(
        `It never ends on a ${size} grid, so it is stuck in a loop, not slow.`,
        `${size} 격자에서도 끝나지 않습니다. 느린 것이 아니라 무한 반복입니다.`,
      ),
      plan.whenEndless,
    ];
  }
  if (verdict === "TLE" && cells > SMALL_CELLS && await growsInProportion(contestant, plan, puzzle)) {
    return slowButRight(
      contestant,
      phrase(
        `Its time grows with the grid's size, and passes ${OVERTIME} times the limit of ${seconds} s here.`,
        `시간이 격자 크기에 비례해 늘어나며, 여기서는 제한 ${seconds}초의 ${OVERTIME}배를 넘습니다.`,
      ),
    );
  }
  return [
    phrase(
      `It ends on smaller cases, but its work blows up on this ${size} grid.`,
      `더 작은 입력에서는 끝나지만 이 ${size} 격자에서는 작업량이 폭발합니다.`,
    ),
    plan.whenExploding,
  ];
}

async function growsInProportion(contestant: Contestant, plan: TestPlan, puzzle: Puzzle): Promise<boolean> {
  for (
    let smaller = plan.quarter?.(puzzle);
    smaller && sizeOf(smaller) > SMALL_CELLS;
    smaller = plan.quarter!(smaller)
  ) {
    const attempt = await contestant.attempt(smaller);
    const { verdict, ending } = attempt;
    if (verdict === "TLE" && ending.stoppedFor) continue;
    // The first size that it finishes must account for most of the time on the size above.
    return hasAnswered(attempt) && QUARTERS * secondsOf(ending) > 0.8 * contestant.limits.seconds;
  }
  return false;
}

function slowButRight({ program }: Contestant, howSlow: Phrase): Phrase[] {
  const isPython = /python[^/\\]*$/i.test(program.command[0]);
  return [
    phrase(
      "Its answers are right as far as it was run, and it is only slow.",
      "실행한 데까지 답은 모두 맞고, 느릴 뿐입니다.",
    ),
    howSlow,
    phrase(
      "Machines differ, so the real judge may accept it.",
      "컴퓨터마다 속도가 달라 실제 채점에서는 통과할 수도 있습니다.",
    ),
    ...isPython
      ? [
        phrase(
          "PyPy is some ten times as fast: submit it as PyPy3, and try --language pypy.",
          "PyPy는 열 배쯤 빠릅니다. PyPy3로 제출하고, --language pypy로 확인해 보세요.",
        ),
      ]
      : [],
  ];
}

/** Which rules' traps a program fails and passes, and which way its answers are wrong. */
export function whatIsKnown(plan: TestPlan, observations: readonly Observation[]): Phrase[] {
  const byInput = new Map(observations.map((each) => [plan.write(each.puzzle), each]));
  const rules = plan.traps.flatMap(({ rule, cases }) => {
    const seen = Object.values(cases).flatMap((puzzle) => byInput.get(plan.write(puzzle)) ?? []);
    return rule ? { rule, failed: seen.filter(isWrong).length, total: seen.length } : [];
  });
  const failing = listed(
    rules.filter(({ failed }) => failed > 0).map(({ rule, failed, total }) => {
      return phrase(`${rule.en} (${failed} of ${total})`, `${rule.ko}(${total}개 중 ${failed}개)`);
    }),
  );
  const passing = listed(rules.filter(({ failed, total }) => total > 0 && failed === 0).map(({ rule }) => rule));
  const ways = [...Map.groupBy(observations.filter(isWrong), wayOf)].sort(([, a], [, b]) => b.length - a.length);
  const tally = listed(ways.map(([{ en, ko }, { length }]) => phrase(`${en} on ${length}`, `${ko} ${length}개`)));
  return [
    ...failing.en ? [phrase(`It fails traps for ${failing.en}.`, `틀린 함정: ${failing.ko}.`)] : [],
    ...passing.en ? [phrase(`It passes those for ${passing.en}.`, `통과한 함정: ${passing.ko}.`)] : [],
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
