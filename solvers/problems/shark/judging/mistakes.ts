/** The common mistakes, each as the textbook hunt with one habit changed. */
import { cellAt, type Grid, manhattan } from "../../../grid/grid.ts";
import { type Move, STEPS } from "../../../grid/moves.ts";
import type { Mistake, Model, Outcome } from "../../../judging/suite.ts";
import { LARGEST_FISH, SHARK, type Shark, START_SIZE } from "../puzzle.ts";

interface Prey {
  readonly cell: number;
  /** Infinity if it cannot be reached. */
  readonly swim: number;
  readonly straight: number;
}

interface Habits {
  readonly order?: readonly Move[];
  readonly size?: number;
  /** What is left in the shark's first cell. */
  readonly marker?: number;
  /** The size at which it hunts for ever. */
  readonly stuckAt?: number;
  /** Whether the first search's distances serve for the whole hunt. */
  readonly searchesOnce?: boolean;
  readonly isEdible?: (fish: number, size: number) => boolean;
  /** Picks the meal, and the seconds it takes, from all prey: in the order found, then the unreachable. */
  readonly choose?: (prey: Prey[]) => { cell: number; seconds: number } | undefined;
}

function huntWith({ grid }: Shark, habits: Habits): Outcome {
  const { order = STEPS, marker = 0, isEdible = (fish, size) => fish < size, choose = nearestBy("swim") } = habits;
  const cells = grid.cells.slice();
  let shark = cells.indexOf(SHARK);
  let size = habits.size ?? START_SIZE;
  let eaten = 0;
  let time = 0;
  let swims = new Map<number, number>();
  for (cells[shark] = marker;; cells[shark] = 0) {
    if (size === habits.stuckAt) return null;
    if (time === 0 || !habits.searchesOnce) swims = swimsFrom({ ...grid, cells }, shark, size, order);
    const prey = [...new Set([...swims.keys(), ...cells.keys()])]
      .filter((cell) => cells[cell] > 0 && isEdible(cells[cell], size))
      .map((cell) => ({
        cell,
        swim: swims.get(cell) ?? Infinity,
        straight: manhattan(cellAt(grid, shark), cellAt(grid, cell)),
      }));
    const meal = choose(prey);
    if (!meal) return time;
    shark = meal.cell;
    time += meal.seconds;
    if (++eaten === size) {
      size++;
      eaten = 0;
    }
  }
}

function swimsFrom(sea: Grid, shark: number, size: number, order: readonly Move[]): Map<number, number> {
  const swims = new Map([[shark, 0]]);
  for (const [from, swim] of swims) {
    for (const cell of neighbours(sea, from, order)) {
      if (sea.cells[cell] <= size && !swims.has(cell)) swims.set(cell, swim + 1);
    }
  }
  return swims;
}

function neighbours({ width, height }: Grid, from: number, order: readonly Move[]): number[] {
  return order.flatMap(({ by: [down, right] }) => {
    const row = Math.floor(from / width) + down;
    const col = from % width + right;
    return row >= 0 && row < height && col >= 0 && col < width ? [row * width + col] : [];
  });
}

type Measure = "swim" | "straight";

function nearestBy(rank: Measure, charge: Measure = rank): NonNullable<Habits["choose"]> {
  return (prey) => {
    const [best] = prey.filter((each) => each[charge] < Infinity).sort((a, b) => a[rank] - b[rank] || a.cell - b.cell);
    return best && { cell: best.cell, seconds: best[charge] };
  };
}

function reachable(prey: Prey[]): Prey[] {
  return prey.filter(({ swim }) => swim < Infinity);
}

/**
 * One BFS in which each branch is a shark of its own that eats what it meets. A common slip beside it
 * is to mark the start as visited with its row and column swapped.
 */
function branchOnce(
  { grid }: Shark,
  order: readonly Move[],
  isSwapped: boolean,
): { lastMeal: number; lastMove: number } {
  const start = grid.cells.indexOf(SHARK);
  const cells = grid.cells.with(start, 0);
  const { row, col } = cellAt(grid, start);
  const queue = [{ cell: start, size: START_SIZE, eaten: 0, time: 0 }];
  const seen = new Set([isSwapped ? col * grid.width + row : start]);
  let lastMeal = 0;
  for (const { cell: from, size, eaten, time } of queue) {
    for (const cell of neighbours(grid, from, order)) {
      if (seen.has(cell) || cells[cell] > size) continue;
      seen.add(cell);
      const eats = cells[cell] > 0 && cells[cell] < size;
      const count = eaten + Number(eats);
      if (eats) lastMeal = time + 1;
      queue.push({ cell, size: count === size ? size + 1 : size, eaten: count % size, time: time + 1 });
    }
  }
  return { lastMeal, lastMove: queue[queue.length - 1].time };
}

/** One BFS with one shark, which eats each smaller fish as it leaves the queue. Gives the last meal's time. */
function grazeOnce({ grid }: Shark, order: readonly Move[]): number {
  const start = grid.cells.indexOf(SHARK);
  const cells = grid.cells.with(start, 0);
  const times = new Map([[start, 0]]);
  let size = START_SIZE;
  let eaten = 0;
  let lastMeal = 0;
  for (const [from, time] of times) {
    if (cells[from] > 0 && cells[from] < size) {
      lastMeal = time;
      if (++eaten === size) {
        size++;
        eaten = 0;
      }
    }
    for (const cell of neighbours(grid, from, order)) {
      if (cells[cell] <= size && !times.has(cell)) times.set(cell, time + 1);
    }
  }
  return lastMeal;
}

function permutations<Item>(items: readonly Item[]): Item[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((item, at) => permutations(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}

const ORDERS = permutations(STEPS);

function exactly(habits: Habits): Model<Shark> {
  return (puzzle) => [huntWith(puzzle, habits)];
}

export const mistakes: readonly Mistake<Shark>[] = [
  {
    id: "direction-order",
    habit: "eats the first fish that its BFS finds",
    fix:
      "No order of directions gives the tie rule: collect all prey at the least distance, and take the topmost, then the leftmost.",
    models: ORDERS.map((order) => exactly({ order, choose: (prey) => nearestBy("swim")(prey.slice(0, 1)) })),
  },
  {
    id: "marker-left",
    habit: "leaves the 9 on the board",
    fix:
      "Keep the shark's place in variables, and set its cell to 0. A 9 on the board is first a wall, and later food.",
    models: [
      exactly({ marker: SHARK }),
      exactly({ marker: SHARK, isEdible: (fish, size) => fish < size && fish <= LARGEST_FISH }),
      exactly({ marker: 255 }),
      // A 9 that moves with the shark becomes prey at distance 0.
      exactly({ stuckAt: SHARK + 1 }),
    ],
  },
  {
    id: "straight-distance",
    habit: "measures distance by coordinates, as if nothing were in the way",
    fix: "Bigger fish force detours, so take each distance from a BFS that never enters them.",
    models: [
      exactly({ choose: nearestBy("straight") }),
      exactly({ choose: (prey) => nearestBy("straight")(reachable(prey)) }),
      exactly({ choose: nearestBy("straight", "swim") }),
      exactly({ choose: (prey) => nearestBy("swim", "straight")(reachable(prey)) }),
    ],
  },
  {
    id: "single-search",
    habit: "runs one BFS for the whole hunt",
    fix: "After each meal, clear the queue and the visited flags, and search again from where the shark now is.",
    models: [
      exactly({ searchesOnce: true }),
      (puzzle) => ORDERS.map((order) => grazeOnce(puzzle, order)),
      ...[false, true].flatMap((isSwapped) => {
        return (["lastMeal", "lastMove"] as const).map((report): Model<Shark> => (puzzle) => {
          return ORDERS.map((order) => branchOnce(puzzle, order, isSwapped)[report]);
        });
      }),
    ],
  },
  {
    id: "eats-equal",
    habit: "eats fish of its own size",
    fix: "The shark swims through a fish of its own size, and eats only smaller ones: use <, not <=.",
    models: [exactly({ isEdible: (fish, size) => fish <= size })],
  },
  {
    id: "starts-at-one",
    habit: "never eats, and always prints 0",
    fix: "The shark starts at size 2, not 1. If yours does, check that it reads stdin, with no freopen left in.",
    models: [exactly({ size: 1 }), exactly({ size: 1, isEdible: (fish, size) => fish <= size })],
  },
  {
    id: "quits-early",
    habit: "stops as soon as any edible fish is out of reach",
    fix: "Pass over prey that cannot be reached, and stop only when none can.",
    models: [exactly({ choose: (prey) => reachable(prey).length < prey.length ? undefined : nearestBy("swim")(prey) })],
  },
];
