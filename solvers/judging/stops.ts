import { cellAt, type Grid } from "../grid/grid.ts";
import { type Phrase, phrase } from "../story/phrase.ts";
import { nameCell } from "../story/story.ts";
import type { Comparison } from "./habit.ts";

/** Compares two orders of visiting cells. `stop` is what a visit is called, and `alike` is said if they never part. */
export function compareStops(
  grid: Grid,
  right: readonly number[],
  likely: readonly number[],
  stop: Phrase,
  alike: Phrase,
): Comparison {
  const routes = { right: right.map((cell) => cellAt(grid, cell)), likely: likely.map((cell) => cellAt(grid, cell)) };
  let at = 0;
  while (at < right.length && right[at] === likely[at]) at++;
  const [ours, theirs] = [routes.right[at], routes.likely[at]].map((cell) => cell && nameCell(cell));
  if (!ours && !theirs) return { ...routes, parting: alike };
  const { en, ko } = ours && theirs
    ? phrase(`it goes to ${theirs}, not ${ours}`, `${ours} 대신 ${theirs} 칸으로 갑니다`)
    : ours
    ? phrase(`it never goes on to ${ours}`, `${ours} 칸으로 나아가지 못합니다`)
    : phrase(`it goes to ${theirs}, though there should be none`, `더 갈 곳이 없는데도 ${theirs} 칸으로 갑니다`);
  return {
    ...routes,
    parting: phrase(`They part at ${stop.en} ${at + 1}: ${en}.`, `${at + 1}번째 ${stop.ko}에서 갈라집니다. ${ko}.`),
  };
}
