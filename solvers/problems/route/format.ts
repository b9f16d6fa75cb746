import type { Grid } from "../../grid/grid.ts";
import { capitalised, withArticle } from "../../grid/words.ts";
import type { Fault, Format } from "../../text/format.ts";
import { phrase } from "../../text/phrase.ts";
import { GOAL, GROUND, START, WALL } from "../../text/tile.ts";
import { spendingNoun, wallNoun } from "./names.ts";
import { answerOf, type RouteRules } from "./rules.ts";

/** The tiles after ground and wall. */
export const START_TILE = 2;
export const GOAL_TILE = 3;
export const BROKEN_TILE = 4;

export function routeFormat(rules: RouteRules): Format {
  const { ground, rows } = rules;
  const wall = wallNoun(rules);
  const { en, ko } = spendingNoun(rules);
  const budget = { floor: 0, about: phrase(`the most ${en}s`, `${ko} 횟수의 한도`) };
  return {
    header: rules.header.map((line) => line.map((field) => field.means === "budget" ? { ...budget, ...field } : field)),
    rows,
    tiles: [
      { text: `${ground}`, look: GROUND, name: phrase("Ground", "빈 칸") },
      { text: `${1 - ground}`, look: WALL, name: phrase(capitalised(wall.en), wall.ko) },
      START,
      GOAL,
      { look: { kind: "fill", tint: "red" }, name: phrase("A wall that the route breaks", "부수고 지나간 벽") },
    ],
    isSheet: true,
    fault: ({ grid }) => blockedCorner(grid, wall.en, ground),
    judgeFault: (puzzle) =>
      rules.alwaysHasRoute && answerOf(rules, puzzle) < 0
        ? phrase("begins a case with no route, expected one", "경로가 있어야 하는데 이 케이스에는 없습니다")
        : rules.judgeFault?.(puzzle),
    ...rules.edition,
  };
}

/** `ground` is how the text writes a cell of 0. */
export function blockedCorner({ cells }: Grid, wall: string, ground: number): Fault | undefined {
  const cell = [0, cells.length - 1].find((corner) => cells[corner] !== 0);
  if (cell === undefined) return undefined;
  const { en, ko } = cell === 0 ? phrase("start", "시작") : phrase("goal", "도착");
  const found = phrase(
    `has ${withArticle(wall)} on the ${en}, expected ${ground}`,
    `${ko} 칸이 막혀 있습니다. ${ground}이어야 합니다`,
  );
  return { cell, found };
}
