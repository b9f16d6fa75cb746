/** The mistakes that all described problems share. */
import type { Offset } from "../../grid/moves.ts";
import { BOUNDS_TEST, MOVE_TABLE } from "../../judging/clues.ts";
import { type Habit, mistake } from "../../judging/habit.ts";
import { TOO_HIGH_BY_ONE, TOO_LOW_BY_ONE } from "../../judging/route/answer_habits.ts";
import { isSquareGrid, MIXES_SIDES, sidesAdvice } from "../../judging/sides.ts";
import { type Format, isLayered, type Puzzle, sideFields } from "../../text/format.ts";
import { direction, phrase } from "../../text/phrase.ts";
import type { Case, Slips } from "./description.ts";

export interface Traits extends Slips {
  /** Where a case lacks this, the program may do anything. */
  needs?(puzzle: Puzzle): boolean;
  /** How many of an input's cases it answers. */
  readonly cases?: number;
}

const MISSING_MOVE = mistake<Traits>(
  "missing-move",
  phrase("Check the table of moves, and the loop over it.", "이동 표와 그 반복문을 확인하세요."),
  MOVE_TABLE,
);
const FORWARD_ONLY = mistake<Traits>(
  "forward-only",
  phrase("A way may turn back, so try every direction.", "길은 되돌아갈 수도 있습니다. 모든 방향을 살펴보세요."),
  MOVE_TABLE,
);
const CORNERS = mistake<Traits>(
  "corners-joined",
  phrase("Only cells that share a side are neighbours here.", "이 문제에서는 변을 맞댄 칸만 이웃입니다."),
  MOVE_TABLE,
);
const OFF_BY_ONE = mistake<Traits>(
  "off-by-one",
  phrase(
    "Check what the count starts from, and whether its first or last round should be counted.",
    "몇부터 세는지, 그리고 처음이나 마지막 한 번을 세어야 하는지 확인하세요.",
  ),
  "prints",
);
const FIRST_CASE = mistake<Traits>(
  "first-case-only",
  phrase(
    "An input holds many cases: answer each in a loop.",
    "입력에는 케이스가 여러 개 있습니다. 반복문으로 모두 답하세요.",
  ),
);

export function moveHabits(moves: readonly Offset[]): Habit<Traits>[] {
  if (moves.length === 0) return [];
  const isAmong = (all: readonly Offset[], [down, right]: Offset): boolean =>
    all.some((each) => each[0] === down && each[1] === right);
  const reach = Math.max(...moves.flat());
  const values = Array.from({ length: 2 * reach + 1 }, (_, at) => at - reach);
  const slips = moves.flatMap((lost) => {
    const { en, ko } = direction(lost);
    const keeping = (right: readonly Offset[]): Offset[] => right.filter((move) => !isAmong([lost], move));
    // One number of the table is wrong. If that gives another move or none, the move is only lost.
    const typos = values.flatMap((value): Offset[] => [[value, lost[1]], [lost[0], value]])
      .filter((typo) => !isAmong([...moves, [0, 0]], typo));
    return [
      MISSING_MOVE({ moves: keeping }, phrase(`It never moves ${en}.`, `${ko} 움직이지 않습니다.`)),
      ...typos.map((typo) => {
        const instead = direction(typo);
        return MISSING_MOVE(
          { moves: (right) => [...keeping(right), typo] },
          phrase(`It never moves ${en}. It goes ${instead.en} instead.`, `${ko} 움직이지 않고 ${instead.ko} 갑니다.`),
        );
      }),
    ];
  });
  const corners = CORNERS(
    { moves: (right) => [...right.slice(0, 4), [-1, -1], [-1, 1], [1, -1], [1, 1]] },
    phrase("It moves diagonally too.", "대각선으로도 움직입니다."),
  );
  return [
    ...slips,
    FORWARD_ONLY(
      { moves: (right) => right.filter(([down, across]) => down >= 0 && across >= 0) },
      phrase("It moves only right and down.", "오른쪽과 아래로만 움직입니다."),
    ),
    ...moves.length === 4 ? [corners] : [],
  ];
}

export function printingHabits({ repeats }: Format): Habit<Traits>[] {
  const first = FIRST_CASE({ cases: 1 }, phrase("It answers only the first case.", "첫 케이스에만 답합니다."));
  return [
    OFF_BY_ONE({ miscount: 1 }, TOO_HIGH_BY_ONE),
    OFF_BY_ONE({ miscount: -1 }, TOO_LOW_BY_ONE),
    ...repeats ? [first] : [],
  ];
}

export function sideHabits(format: Format, hasBorder: boolean): Habit<Traits>[] {
  if (sideFields(format).length === 0) return [];
  const swapped = mistake<Traits>("swapped-sides", sidesAdvice(format), BOUNDS_TEST);
  const lost = { ...swapped({ needs: isSquareGrid }, MIXES_SIDES), isRare: true };
  // Reshaped, a grid would lose its layers, or the border that its search leans on.
  if (format.symbols.length === 0 || hasBorder || isLayered(format)) return [lost];
  const misread = (puzzle: Case): Case => {
    const { width, height, cells } = puzzle.grid;
    return { ...puzzle, grid: { width: height, height: width, cells } };
  };
  return [swapped({ misread }, MIXES_SIDES), lost];
}
