import type { Format } from "../../text/format.ts";

export const UNRIPE = 0;
export const RIPE = 1;
/** Written as -1. */
export const EMPTY = 2;

export const format: Format = {
  header: [[
    { name: "M", means: "width", least: 1, judge: [2, 1000] },
    { name: "N", means: "height", least: 1, judge: [2, 1000] },
  ]],
  alphabet: { mask: 0b111, minusOne: EMPTY, wording: "1, 0 or -1" },
  sides: ([width, height]) => ({ width, height }),
  judgeFault: ({ grid: { cells } }) =>
    cells.includes(UNRIPE) || cells.includes(RIPE) ? undefined : "begins a box with no tomato, expected one",
  toPuzzle: (_, grid) => ({ grid }),
  toHeader: ({ grid }) => [grid.width, grid.height],
};
