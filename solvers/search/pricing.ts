/**
 * Turns the limit on jumps into a price (Lagrangian relaxation). O(cells) for each price tried.
 *
 * Let a jump cost 1 + λ moves. A route with at most K jumps costs at most its moves + λK, so the
 * least cost − λK is a lower bound on the answer for every λ ≥ 0. The bound is highest at the λ
 * whose cheapest routes straddle K jumps, and one of them with exactly K jumps meets it.
 */
import { manhattan } from "../grid/grid.ts";
import { type Board, locate } from "./board.ts";
import { CheapestRoutes } from "./cheapest.ts";
import { prohibitive, Spread, type Tariff } from "./priced_pass.ts";

export interface Bounds {
  /** No route has fewer moves. */
  readonly least: number;
  /** The cells of the best route seen. */
  readonly route: Int32Array;
  /** The spread at the last price tried. */
  readonly spread: Spread;
}

interface Outcome {
  readonly moves: number;
  readonly jumps: number;
}

const FREE: Tariff = { step: 1, jump: 1 };
/** On open ground a jump does the work of three steps. */
const OPEN_GROUND: Tariff = { step: 1, jump: 3 };
const GUESSES = 4;

/** Brackets the answer, or returns null when there is no route. */
export function bracket(board: Board): Bounds | null {
  const { jumps } = board;
  const spread = new Spread(board);
  const cheapest = new CheapestRoutes(spread);
  const from = locate(board.stride, board.start);
  const to = locate(board.stride, board.goal);
  const distance = manhattan(from, to);
  let tariff = 3 * jumps >= distance ? FREE : OPEN_GROUND;
  let least = 0;
  let route: Int32Array | undefined;
  // The nearest cheapest routes seen so far with too many jumps, and with too few.
  let over: Outcome | undefined;
  let under: Outcome | undefined;
  for (let round = 0;; round++) {
    const cost = spread.run(tariff);
    const { step, jump } = tariff;
    const movesWith = (used: number): number => (cost - (jump - step) * used) / step;
    least = Math.max(least, Math.ceil(movesWith(jumps)));
    // No shortest route is as long as the board has cells. Under a prohibitive tariff, this
    // catches every goal that needs more than K jumps.
    if (least >= board.area) return null;
    least += (least + distance) & 1;

    const { fewest, most } = cheapest.survey();
    if (fewest > jumps) over = { moves: movesWith(fewest), jumps: fewest };
    else {
      const picked = cheapest.pick();
      if (!route || picked.length < route.length) route = picked;
      if (most >= jumps || route.length - 1 === least) return { least, route, spread };
      under = { moves: movesWith(most), jumps: most };
    }

    if (!over) tariff = { step, jump: jump - 1 };
    else if (under) tariff = breakEven(over, under);
    // With no tie at this price, the next price that changes anything is likely far off.
    else if (fewest === most || round === GUESSES) tariff = prohibitive(board);
    else tariff = dearer(board, tariff, fewest);
  }
}

/**
 * Guesses the price at which routes stop wanting too many jumps. Any higher price would be correct;
 * a good one spares rounds. A jump saves an even number of moves, so routes tie at even prices.
 */
function dearer({ jumps, area }: Board, { jump }: Tariff, wanted: number): Tariff {
  const price = jump - 1;
  const guess = 2 * Math.round(price * (wanted / jumps) ** 1.5 / 2);
  return { step: 1, jump: Math.min(1 + Math.max(price + 2, guess), area) };
}

/** The price at which two routes cost the same. Its cheapest routes lie between them in jumps. */
function breakEven(over: Outcome, under: Outcome): Tariff {
  const step = over.jumps - under.jumps;
  return { step, jump: step + under.moves - over.moves };
}
