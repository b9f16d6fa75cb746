import { huntShark, routeMonkey, solveMonkey, solveMonkeyTextbook, solveShark, solveSharkTextbook } from "../mod.ts";
import type { Monkey } from "../solvers/problems/monkey/puzzle.ts";
import type { Shark } from "../solvers/problems/shark/puzzle.ts";
import type { Entrants } from "./race.ts";

export const FAST_MONKEY: Entrants<Monkey> = {
  gridbfs: solveMonkey,
  "gridbfs with route": (puzzle) => routeMonkey(puzzle)?.length ?? -1,
};

export const FAST_SHARK: Entrants<Shark> = {
  gridbfs: solveShark,
  "gridbfs with route"(puzzle) {
    let seconds = 0;
    for (const { swim } of huntShark(puzzle)) seconds += swim.length;
    return seconds;
  },
};

export const MONKEY: Entrants<Monkey> = { textbook: solveMonkeyTextbook, ...FAST_MONKEY };
export const SHARK: Entrants<Shark> = { textbook: solveSharkTextbook, ...FAST_SHARK };
