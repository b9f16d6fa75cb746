/** Habits that lose moves. There are too many sets of moves to list, so the observations suggest which are lost. */
import type { Move, Offset } from "../../grid/moves.ts";
import type { Puzzle } from "../../text/format.ts";
import { direction, listed, type Phrase, phrase, withParticle } from "../../text/phrase.ts";
import { MOVE_TABLE, tableOf } from "../clues.ts";
import { type Habit, habitsOf, isWrong, type Observation, type Way } from "../habit.ts";
import type { RouteTerms, Traits } from "./terms.ts";

/** Whether a move is lost shows only on cases that need it, and larger ones cost more than they add. */
const MAX_TELLING_CELLS = 100;

export function moveHabits(
  { moves, spending }: RouteTerms,
  observations: readonly Observation[],
  answerWith: (puzzle: Puzzle, moves: readonly Move[]) => number,
): Habit<Traits>[] {
  const keeping = (lost: readonly Move[]): Move[] => moves.filter((move) => !lost.includes(move));
  const losing = (lost: readonly Move[], added: readonly Move[] = []): Way<Traits> => ({
    moves: [...keeping(lost), ...added],
    says: added.length > 0 ? instead(lost, added) : never(lost),
    clue: tableOf(lost[0].by),
  });
  const small = observations.filter(({ puzzle, expected }) =>
    Number(expected) > 0 && puzzle.grid.cells.length <= MAX_TELLING_CELLS
  );
  const needing = moves.map((move) =>
    small.filter(({ puzzle, expected }) => answerWith(puzzle, keeping([move])) !== expected)
  );
  const unproven = moves.filter((_, at) => needing[at].length > 0 && needing[at].every(isWrong));

  const forward = backwardSets(moves);
  const isListed = (lost: readonly Move[]): boolean =>
    forward.some((set) => set.length === lost.length && set.every((move) => lost.includes(move)));
  const suggested = unproven.length > 0.75 * moves.length
    ? []
    : [unproven, ...unproven.map((spared) => unproven.filter((move) => move !== spared))];
  const sets = [...moves.map((move) => [move]), ...suggested.filter((lost) => lost.length > 1 && !isListed(lost))];
  const mistyped = unproven.length > 3
    ? []
    : [...unproven.map((move) => [move]), ...unproven.length > 1 ? [unproven] : []];
  return habitsOf<Traits>([{
    id: "forward-only",
    clue: MOVE_TABLE,
    says: phrase("It leaves out moves that go up or left.", "위나 왼쪽으로 가는 이동을 빼놓았습니다."),
    fix: phrase(
      "A route may have to turn back, so try every move in every direction.",
      "되돌아가야 하는 경로도 있습니다. 모든 방향의 이동을 시도하세요.",
    ),
    ways: forward.map((lost) => ({ moves: keeping(lost) })),
  }, {
    id: "missing-move",
    clue: MOVE_TABLE,
    fix: phrase(
      "Check the table of moves entry by entry, the loop's bounds, and any continue or break that skips a move.",
      "이동 표의 값과 반복문의 범위, 이동을 건너뛰는 continue나 break를 하나씩 확인하세요.",
    ),
    ways: [
      ...sets.map((lost) => losing(lost)),
      ...mistyped.flatMap((lost) => strays(moves, lost).map((added) => losing(lost, added))),
      ...moves.filter(({ spends }) => !spends).map((move) => ({
        lostWhenSpent: move,
        says: phrase(
          `Once no ${spending.en} is left, it never ${described([move]).en}.`,
          `${withParticle(spending.ko, "를")} 다 쓰고 나면 ${never([move]).ko}`,
        ),
      })),
    ],
  }]);
}

/** What "only right and down" leaves out, in each of its usual readings. */
function backwardSets(moves: readonly Move[]): Move[][] {
  const turning = moves.filter(({ by: [down, right] }) => down < 0 || right < 0);
  const losing = moves.filter(({ by: [down, right] }) => down + right <= 0);
  const bySpending = (
    set: Move[],
  ): Move[][] => [set.filter(({ spends }) => spends), set.filter(({ spends }) => !spends)];
  return [turning, losing, ...bySpending(turning), bySpending(losing)[0]].filter(({ length }) => length > 0);
}

/** What slips in a table can make of the lost moves: one wrong move, or two. */
function strays(moves: readonly Move[], lost: readonly Move[]): Move[][] {
  const reach = Math.max(...moves.flatMap(({ by }) => by.map(Math.abs)));
  const distances = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  const slips = lost.map((move) => {
    return distances.flatMap((distance): Offset[] => [[distance, move.by[1]], [move.by[0], distance]])
      .filter(([down, right]) => (down !== 0 || right !== 0))
      .filter(([down, right]) =>
        !moves.some(({ by, spends }) => by[0] === down && by[1] === right && (!spends || move.spends))
      )
      .map((by) => ({ ...move, by }));
  });
  const pairs = lost.length === 2 ? slips[0].flatMap((first) => slips[1].map((second) => [first, second])) : [];
  return [...slips.flat().map((move) => [move]), ...pairs];
}

function described(moves: readonly Move[]): Phrase {
  const kinds = [...Map.groupBy(moves, ({ name }) => name)].map(([name, group]) => {
    const ways = group.map(({ by }) => direction(by));
    return phrase(`${name}s ${ways.map(({ en }) => en).join(", or ")}`, listed(ways).ko);
  });
  return { en: kinds.map(({ en }) => en).join(", and never "), ko: listed(kinds).ko };
}

function never(lost: readonly Move[]): Phrase {
  const { en, ko } = described(lost);
  return phrase(`It never ${en}.`, `${ko} 가는 이동을 하지 않습니다.`);
}

function instead(lost: readonly Move[], added: readonly Move[]): Phrase {
  const { en, ko } = listed(added.map(({ by }) => direction(by)), "or");
  return phrase(`${never(lost).en} It goes ${en} instead.`, `${never(lost).ko} 대신 ${ko} 갑니다.`);
}
