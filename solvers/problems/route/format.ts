import type { Alphabet } from "../../grid/check.ts";
import type { Grid } from "../../grid/grid.ts";
import { withArticle } from "../../grid/words.ts";
import type { SheetFormat } from "../../text/format.ts";
import { answerOf, type HeaderField, type RoutePuzzle, type RouteRules } from "./description.ts";

export const BINARY: Alphabet = { mask: 0b11, wording: "0 or 1" };

export function routeFormat(rules: RouteRules): SheetFormat<RoutePuzzle> {
  const { ground, wall = "wall" } = rules;
  const meanings = rules.header.flat().map(({ means }) => means);
  const valueOf = (header: readonly number[], means: HeaderField["means"]): number => header[meanings.indexOf(means)];
  const flipped = (grid: Grid): Grid => ground === 0 ? grid : { ...grid, cells: grid.cells.map((value) => value ^ 1) };
  const onEnd = (end: string): string => `has ${withArticle(wall)} on the ${end}, expected ${ground}`;
  return {
    header: rules.header.map((line) => {
      return line.map(({ name, means, least, most }) => ({
        name,
        means,
        least: means === "budget" ? 0 : 1,
        judge: [least, most],
      }));
    }),
    alphabet: BINARY,
    symbols: ["0", "1"],
    isUnspaced: rules.rows === "unspaced",
    sides: (header) => ({ width: valueOf(header, "width"), height: valueOf(header, "height") }),
    fault({ grid: { cells } }) {
      if (cells[0] !== 0) return { cell: 0, found: onEnd("start") };
      if (cells.at(-1) !== 0) return { cell: cells.length - 1, found: onEnd("goal") };
    },
    judgeFault: (puzzle) =>
      rules.alwaysHasRoute && answerOf(rules, puzzle) < 0
        ? "begins a case with no route, expected one"
        : rules.judgeFault?.(puzzle),
    toPuzzle: (header, grid) => ({ grid: flipped(grid), budget: valueOf(header, "budget") ?? rules.budget ?? 0 }),
    toHeader: ({ grid: { width, height }, budget }) => meanings.map((means) => ({ width, height, budget })[means]),
    toCells: ({ grid }) => flipped(grid).cells,
  };
}
