import type { Random } from "../../../generate/random.ts";
import { fillGrid, type Grid } from "../../../grid/grid.ts";
import { offsetsOf } from "../../../grid/moves.ts";
import { changed, cutsOf, spansWithin, without } from "../../../judging/reduce.ts";
import { routeLearner } from "../../../judging/route/learner.ts";
import { sidesAdvice } from "../../../judging/sides.ts";
import type { Reduction, TestPlan } from "../../../judging/test_plan.ts";
import { phrase } from "../../../text/phrase.ts";
import { readInputs } from "../../../text/read.ts";
import { breach } from "../../../text/strict.ts";
import { writeInput } from "../../../text/write.ts";
import { fieldFor, rangeOf, type RoutePuzzle, type RouteRules } from "../description.ts";
import { routeFamilies, toLegal } from "../families.ts";
import { routeFormat } from "../format.ts";
import { spendingNoun } from "../names.ts";
import { deriveTraps, needingEachMove } from "./traps.ts";

/** A grid this large costs a learner's program seconds, so only a few are run. */
const COSTLY_CELLS = 100_000;
const COSTLY_FAMILIES = ["open", "sealed", "staircase", "scatter"];

const MID_SIDE = 20;
const BAND_SIDE = 300;

/** Grids short of the full size on which each way of queueing a state twice blows up, so that it fails in seconds. */
export function blowUps(rules: RouteRules): Record<string, RoutePuzzle> {
  const { open, sealed = open, band } = routeFamilies(rules);
  const sidesOf = (side: number): { width: number; height: number } => ({
    width: within(rangeOf(rules, "width"), side),
    height: within(rangeOf(rules, "height"), side),
  });
  return {
    "mid-open": open.make(sidesOf(MID_SIDE)),
    "mid-sealed": sealed.make(sidesOf(MID_SIDE)),
    ...band && { "mid-band": band.make(sidesOf(BAND_SIDE)) },
  };
}

function within({ least, most }: { least: number; most: number }, value: number): number {
  return Math.max(least, Math.min(most, value));
}

/** `own` replaces parts that would otherwise be derived. */
export function routePlan(
  rules: RouteRules,
  samples: readonly string[],
  own: Partial<TestPlan<RoutePuzzle>> = {},
): TestPlan<RoutePuzzle> {
  const format = routeFormat(rules);
  const [widths, heights, budgets] = (["width", "height", "budget"] as const).map((means) => rangeOf(rules, means));
  const spending = spendingNoun(rules);
  const learner = routeLearner<RoutePuzzle>({
    moves: rules.moves,
    mostBudget: budgets.most,
    budgetName: fieldFor(rules, "budget")?.name ?? `${budgets.most}`,
    countsStart: rules.countsStart,
    alwaysHasRoute: rules.alwaysHasRoute,
    budgetOf: ({ budget }) => budget,
    spending,
    sidesAdvice: sidesAdvice(format),
  });
  const state = budgets.most > 0
    ? phrase(`(row, col, ${spending.en}s used)`, `(행, 열, ${spending.ko} 횟수)`)
    : phrase("cell", "칸");

  function random(random: Random): RoutePuzzle {
    while (true) {
      const puzzle = draw(random);
      if (!rules.judgeFault?.(puzzle)) return puzzle;
    }
  }

  function draw(random: Random): RoutePuzzle {
    const side = random.pick([4, 6, 8, 10, 16]);
    const density = random.pick([0.1, 0.25, 0.35, 0.45, 0.55]);
    const width = within(widths, 2 + random.below(side - 1));
    const height = within(heights, 2 + random.below(side - 1));
    // Scatter thickens towards the goal in half of the cases, so that the budget is worth saving.
    const tilt = random.below(2);
    const grid = fillGrid(width, height, (row, col) => {
      return random.chance(density * (1 + tilt * (2 * (row + col) / (width + height) - 0.7)));
    });
    return toLegal(rules, grid, within(budgets, random.chance(0.85) ? random.below(5) : random.below(31)));
  }

  function extremes(): Record<string, RoutePuzzle> {
    const families = routeFamilies(rules);
    const names = Object.keys(families).filter((name) =>
      widths.most * heights.most < COSTLY_CELLS || COSTLY_FAMILIES.includes(name)
    );
    return {
      ...blowUps(rules),
      "fewest-rows": families.open.make({ width: widths.most, height: heights.least }),
      "fewest-columns": families.open.make({ width: widths.least, height: heights.most }),
      ...Object.fromEntries(names.map((name) => [name, families[name].make()])),
      ...rules.usualBudget && { "whole-budget": families.scatter.make({ budget: budgets.most }) },
    };
  }

  function reductions({ grid, budget }: RoutePuzzle): Reduction<RoutePuzzle>[] {
    const legal = (simpler: Grid, less: number): RoutePuzzle | undefined => {
      const puzzle = toLegal(rules, simpler, less);
      return less < budgets.least || breach(format, puzzle) ? undefined : puzzle;
    };
    const fewer = [...new Set([budgets.least, budget >> 1, budget - 1])].filter((lower) =>
      lower >= budgets.least && lower < budget
    );
    const cuts = cutsOf(grid);
    return [
      ...fewer.map((lower) => () => legal({ ...grid, cells: grid.cells.slice() }, lower)),
      ...cuts.map(([rows, cols]) => () => legal(without(grid, rows, cols), budget)),
      // A wall and the move that clears it must go together.
      ...cuts.filter(([rows, cols]) => budget > budgets.least && rows.length + cols.length <= 2)
        .map(([rows, cols]) => () => legal(without(grid, rows, cols), budget - 1)),
      ...spansWithin(grid.cells.length).map((cells) => () => legal(changed(grid, cells, () => 0), budget)),
    ];
  }

  let traps: TestPlan<RoutePuzzle>["traps"] | undefined;
  return {
    seconds: rules.seconds,
    megabytes: rules.megabytes,
    samples: samples.flatMap((text) => [...readInputs(format, text)]),
    get traps() {
      return traps ??= deriveTraps(rules, learner, random);
    },
    extremes,
    random,
    rarities: () =>
      [1, 2, 3].flatMap((seed) => needingEachMove(rules, seed)).filter((puzzle) => !breach(format, puzzle)),
    reductions,
    moves: offsetsOf(rules.moves),
    write: (puzzle) => writeInput(format, puzzle),
    learner,
    whenEndless: phrase(
      `Mark each ${state.en} as visited when you queue it, and stop when the queue is empty.`,
      `${state.ko}마다 큐에 넣을 때 방문 표시를 하고, 큐가 비면 멈추세요.`,
    ),
    whenExploding: phrase(
      `Use one BFS, not DFS. Mark each ${state.en} as visited when you queue it, with the same flag that you test.`,
      `DFS 대신 BFS를 한 번만 하세요. ${state.ko}마다 큐에 넣을 때, 검사한 것과 같은 곳에 방문 표시를 하세요.`,
    ),
    ...own,
  };
}
