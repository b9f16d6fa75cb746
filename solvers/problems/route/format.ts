import type { Grid } from "../../grid/grid.ts";
import { withArticle } from "../../grid/words.ts";
import type { Fault, Format } from "../../text/format.ts";
import { phrase } from "../../text/phrase.ts";
import { answerOf, type HeaderField, type RoutePuzzle, type RouteRules } from "./description.ts";

export function routeFormat(rules: RouteRules): Format<RoutePuzzle> {
  const { ground, wall = "wall" } = rules;
  const meanings = rules.header.flat().map(({ means }) => means);
  const valueOf = (header: readonly number[], means: HeaderField["means"]): number => header[meanings.indexOf(means)];
  const flipped = (grid: Grid): Grid => ground === 0 ? grid : { ...grid, cells: grid.cells.map((value) => value ^ 1) };
  return {
    header: rules.header.map((line) => {
      return line.map(({ name, means, least, most }) => ({
        name,
        means,
        least: means === "budget" ? 0 : 1,
        judge: [least, most],
      }));
    }),
    isSheet: true,
    symbols: ["0", "1"],
    isUnspaced: rules.rows === "unspaced",
    sides: (header) => ({ width: valueOf(header, "width"), height: valueOf(header, "height") }),
    fault: ({ grid }) => blockedCorner(grid, wall, ground),
    judgeFault: (puzzle) =>
      rules.alwaysHasRoute && answerOf(rules, puzzle) < 0
        ? phrase("begins a case with no route, expected one", "경로가 있어야 하는데 이 케이스에는 없습니다")
        : rules.judgeFault?.(puzzle),
    toPuzzle: (header, grid) => ({ grid: flipped(grid), budget: valueOf(header, "budget") ?? rules.budget ?? 0 }),
    toHeader: ({ grid: { width, height }, budget }) => meanings.map((means) => ({ width, height, budget })[means]),
    toCells: ({ grid }) => flipped(grid).cells,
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
