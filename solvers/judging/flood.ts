/** The plain BFS of a learner's program, and the habit of losing a step. */
import type { Grid } from "../grid/grid.ts";
import { type Move, STEPS } from "../grid/moves.ts";
import { direction, phrase } from "../text/phrase.ts";
import { MOVE_TABLE } from "./clues.ts";
import { type Margins, NO_MARGINS } from "./edges.ts";
import { type Habit, mistake } from "./habit.ts";

export interface FloodTraits {
  readonly margins?: Margins;
  readonly lost?: Move;
}

function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

export const STEP_ORDERS: readonly (readonly Move[])[] = permutations(STEPS);

/**
 * The cells in the order found, and the distance of each or -1, up to the end of the first level on which `isLast`
 * holds.
 */
export function flood(
  { width, height }: Grid,
  sources: readonly number[],
  steps: readonly Move[],
  { margins = NO_MARGINS, lost }: FloodTraits,
  isOpen: (cell: number) => boolean,
  isLast?: (cell: number) => boolean,
): { found: number[]; distances: number[] } {
  const found = [...sources];
  const distances = new Array<number>(width * height).fill(-1);
  for (const cell of sources) distances[cell] = 0;
  let last = Infinity;
  for (const here of found) {
    if (distances[here] >= last) break;
    for (const step of steps) {
      const row = Math.floor(here / width) + step.by[0];
      const col = here % width + step.by[1];
      const cell = row * width + col;
      if (row < margins.top || col < margins.left || row >= height - margins.bottom || col >= width - margins.right) {
        continue;
      }
      if (step === lost || distances[cell] >= 0 || !isOpen(cell)) continue;
      found.push(cell);
      distances[cell] = distances[here] + 1;
      if (isLast?.(cell)) last = distances[cell];
    }
  }
  return { found, distances };
}

export function lostSteps(): Habit<FloodTraits>[] {
  const missing = mistake<FloodTraits>(
    "missing-move",
    phrase("Check the table of the four steps, and the loop over it.", "네 방향의 이동 표와 그 반복문을 확인하세요."),
    MOVE_TABLE,
  );
  return STEPS.map((lost) => {
    const { en, ko } = direction(lost.by);
    return missing({ lost }, phrase(`It never steps ${en}.`, `${ko} 움직이지 않습니다.`));
  });
}
