/** The textbook search for a route under a budget, with a switch for each habit. It knows only the moves. */
import type { Grid } from "../../grid/grid.ts";
import type { Move, Offset } from "../../grid/moves.ts";
import type { Rule } from "../../search/rules.ts";
import { scratch } from "../../search/scratch.ts";
import { type Margins, NO_MARGINS } from "../edges.ts";

export interface RouteTraits {
  /** The moves that it makes, where they are not the problem's. */
  readonly moves?: readonly Move[];
  /** A free move that it skips once the budget is gone. */
  readonly lostWhenSpent?: Move;
  /** The layer of visited flags that a move tests, and then the one that it marks. */
  readonly layer?: (used: number, spend: number, isMarking: boolean, budget: number) => number;
  /** When it leaves out its free moves, or for "after-a-step" its others. */
  readonly greed?: "if-legal" | "if-new" | "until-spent" | "after-a-step";
  /** When it counts a spending move against other routes too. */
  readonly counter?: "each-move" | "each-state" | "among-siblings";
  readonly budget?: (budget: number) => number;
  /** How many layers it has room for. */
  readonly room?: (budget: number) => number;
  /** Whether a layer beyond its room is the next cell's first. Otherwise it is a crash. */
  readonly overlaps?: boolean;
  readonly margins?: Margins;
  /** Whether only the moves that spend have those margins, or only the free ones. */
  readonly marginsWhenSpending?: boolean;
  /** Whether moves that spend, or else the free ones, land on anything. */
  readonly blindWhenSpending?: boolean;
  /** Which layer of the goal it takes the answer from, if not the best. */
  readonly reads?: "last" | "lowest" | "highest" | "latest";
}

export interface State {
  readonly row: number;
  readonly col: number;
  readonly used: number;
  readonly made: number;
  readonly parent: State | undefined;
}

export interface Search {
  /** The state whose length it gives, if any. */
  readonly arrival: State | undefined;
  readonly states: readonly State[];
  /** Whether it goes beyond its room. How it orders its tests decides the cases between. */
  readonly overflow: "none" | "possible" | "certain";
  readonly dependsOnOrder: boolean;
}

const flagBuffer = scratch();

/** `moves` are in the order that they are tried. */
export function searchWith(grid: Grid, given: number, moves: readonly Rule[], traits: RouteTraits): Search {
  const { width, height } = grid;
  const { layer, greed, counter, reads, lostWhenSpent } = traits;
  const budget = traits.budget?.(given) ?? given;
  const room = traits.room?.(given) ?? Infinity;
  const layers = Math.min(traits.overlaps ? room : Infinity, layer?.(budget, 1, true, budget) === 0 ? 1 : budget + 2);
  const isLegal = legality(grid, traits);
  const flagOf = (row: number, col: number, used: number, spend: number, isMarking: boolean): number =>
    (row * (width + 1) + col) * layers + (layer ? layer(used, spend, isMarking, budget) : used + spend);
  const states: State[] = [{ row: 0, col: 0, used: 0, made: 0, parent: undefined }];
  // For each flag, how many states there were once it was set.
  const flagCount = (height + 1) * (width + 1) * layers + Math.min(budget, given) + 3;
  const flags = new Int32Array(flagBuffer(4 * flagCount), 0, flagCount).fill(0);
  flags[flagOf(0, 0, 0, 0, true)] = 1;
  const canSpend = (state: State, rule: Rule): boolean =>
    rule.spend === 1 && isLegal(state, rule) &&
    (greed === "if-legal" || flags[flagOf(state.row + rule.down, state.col + rule.right, state.used, 1, false)] === 0);

  const arrivals: State[] = [];
  let overflowsAt = room === 0 ? -Infinity : Infinity;
  let dependsOnOrder = budget > 0 &&
    (counter !== undefined || greed === "if-new" || layer?.(0, 1, true, 2) !== layer?.(0, 1, false, 2));
  let shared = 0;
  // A flag that is tested in one layer and marked in another can let the queue grow without end.
  for (let head = 0; head < states.length && head < 4 * flagCount; head++) {
    const state = states[head];
    if (state.row === height - 1 && state.col === width - 1 && arrivals.push(state) && !reads) break;
    let { used } = state;
    const maySpend = counter === "each-state" ? shared++ < budget : greed !== "after-a-step" || used === state.made;
    const isGreedy = greed !== undefined && greed !== "after-a-step" && used < budget;
    const skipsFree = isGreedy && (greed === "until-spent" || moves.some(canSpend.bind(null, state)));
    for (const rule of moves) {
      const { spend } = rule;
      const isBarred = spend === 1
        ? used >= budget || !maySpend || (counter === "each-move" && shared >= budget)
        : skipsFree || (rule.move === lostWhenSpent && used >= budget);
      if (isBarred || !isLegal(state, rule)) continue;
      const row = state.row + rule.down;
      const col = state.col + rule.right;
      if (used + spend >= room) overflowsAt = Math.min(overflowsAt, state.made + 1);
      const flag = flags[flagOf(row, col, used, spend, false)];
      if (flag > 0) {
        if (states[flag - 1].made > state.made && states[flag - 1].used !== used + spend) dependsOnOrder = true;
        continue;
      }
      flags[flagOf(row, col, used, spend, true)] = states.push({
        row,
        col,
        used: used + spend,
        made: state.made + 1,
        parent: state,
      });
      if (counter === "each-move") shared += spend;
      if (counter === "among-siblings") used += spend;
    }
  }
  const arrival = chooseArrival(arrivals, budget, reads);
  const isFull = !traits.overlaps && budget >= room && (room === 0 || states.some(({ used }) => used === room - 1));
  const overflow = !isFull ? "none" : overflowsAt < (arrival?.made ?? Infinity) ? "certain" : "possible";
  return { arrival, states, overflow, dependsOnOrder };
}

function legality({ width, height, cells }: Grid, traits: RouteTraits): (state: State, rule: Rule) => boolean {
  const { margins = NO_MARGINS, marginsWhenSpending } = traits;
  const bySpend = [false, true].map((spends) => marginsWhenSpending === !spends ? NO_MARGINS : margins);
  const blind = traits.blindWhenSpending === undefined ? -1 : Number(traits.blindWhenSpending);
  const isClear = ({ row, col }: State, via: readonly Offset[]): boolean =>
    via.every(([down, right]) =>
      col + right >= 0 && col + right < width && cells[(row + down) * width + col + right] === 0
    );
  return (state, rule) => {
    const { top, left, bottom, right } = bySpend[rule.spend];
    const row = state.row + rule.down;
    const col = state.col + rule.right;
    if (row < top || col < left || row >= height - bottom || col >= width - right) return false;
    const value = row < height && col < width ? cells[row * width + col] : 0;
    return rule.spend === blind || (value === rule.onto && (!rule.move.via || isClear(state, rule.move.via)));
  };
}

function chooseArrival(arrivals: State[], budget: number, reads: RouteTraits["reads"]): State | undefined {
  if (reads === "last") return arrivals.find(({ used }) => used === budget);
  if (reads === "latest") return arrivals.at(-1);
  return arrivals.sort((a, b) => reads === "highest" ? b.used - a.used : a.used - b.used)[0];
}
