/** The common mistakes, each as the textbook search with one habit changed. */
import { seeded } from "../../../generate/random.ts";
import { fillGrid } from "../../../grid/grid.ts";
import { KNIGHT_JUMPS, type Move, STEPS } from "../../../grid/moves.ts";
import type { Mistake, Model, Outcome } from "../../../judging/suite.ts";
import type { Monkey } from "../puzzle.ts";
import { solveMonkey } from "../solver.ts";

interface Habits {
  /** The moves, in the order that they are tried. */
  readonly order?: readonly Move[];
  /** Where a state's visited flag is kept, or null if that is out of bounds. */
  readonly slot?: (cell: number, used: number) => number | null;
  /** Picks among the moves that are legal from a state. */
  readonly choose?: (legal: Move[], state: { used: number; moves: number }, isNew: (move: Move) => boolean) => Move[];
}

export function searchWith({ grid: { width, height, cells }, jumps }: Monkey, habits: Habits): Outcome {
  const {
    order = [...STEPS, ...KNIGHT_JUMPS],
    slot = (cell, used) => used * cells.length + cell,
    choose = (legal) => legal,
  } = habits;
  const queue = [{ row: 0, col: 0, used: 0, moves: 0 }];
  const seen = new Set([slot(0, 0)]);
  for (const state of queue) {
    if (seen.has(null)) return null;
    const { row, col, used, moves } = state;
    if (row === height - 1 && col === width - 1) return moves;
    const legal = order.filter((move) => {
      const toRow = row + move.by[0];
      const toCol = col + move.by[1];
      return toCol >= 0 && toCol < width && cells[toRow * width + toCol] === 0 && (used < jumps || !isJump(move));
    });
    const flagAfter = (move: Move): number | null =>
      slot((row + move.by[0]) * width + col + move.by[1], used + Number(isJump(move)));
    for (const move of choose(legal, state, (move) => !seen.has(flagAfter(move)))) {
      const next = {
        row: row + move.by[0],
        col: col + move.by[1],
        used: used + Number(isJump(move)),
        moves: moves + 1,
      };
      const flag = flagAfter(move);
      if (!seen.has(flag)) {
        seen.add(flag);
        queue.push(next);
      }
    }
  }
  return -1;
}

function isJump({ by: [down, right] }: Move): boolean {
  return down !== 0 && right !== 0;
}

function isForward({ by: [down, right] }: Move): boolean {
  return down >= 0 && right >= 0;
}

function gainsGround({ by: [down, right] }: Move): boolean {
  return down + right > 0;
}

function exactly(habits: (puzzle: Monkey) => Habits): Model<Monkey> {
  return (puzzle) => [searchWith(puzzle, habits(puzzle))];
}

/** There are too many move orders to try, so a few stand for all with steps first, and all with jumps first. */
function inAnyOrder(habits: (puzzle: Monkey) => Habits): Model<Monkey>[] {
  const random = seeded(1);
  const shuffles = Array.from({ length: 4 }, () => [random.shuffled(STEPS), random.shuffled(KNIGHT_JUMPS)]);
  const halves = shuffles.flatMap((pair) => [pair, pair.map((moves) => moves.toReversed())]);
  return [halves.map((pair) => pair.flat()), halves.map((pair) => pair.toReversed().flat())]
    .map((orders) => (puzzle) => orders.map((order) => searchWith(puzzle, { ...habits(puzzle), order })));
}

/** Only K = 30 shows it. The program may then stop short, crash, spoil the next cell's flags, or get away with it. */
function withThirtyLayers(puzzle: Monkey): Outcome[] {
  if (puzzle.jumps < 30) return [solveMonkey(puzzle)];
  const spoiled = searchWith(puzzle, { slot: (cell, used) => cell * 30 + used });
  return [solveMonkey({ ...puzzle, jumps: 29 }), null, spoiled, solveMonkey(puzzle)];
}

function swapped(valueAt: (puzzle: Monkey, row: number, col: number) => number): Model<Monkey> {
  return (puzzle) => {
    const grid = fillGrid(puzzle.grid.height, puzzle.grid.width, (row, col) => valueAt(puzzle, row, col));
    return [searchWith({ ...puzzle, grid }, {})];
  };
}

export const mistakes: readonly Mistake<Monkey>[] = [
  {
    id: "one-visited-flag",
    habit: "keeps one visited flag for each cell, whatever the jumps used",
    fix: "A later arrival with more jumps left can still win, so mark visited[row][col][jumps used].",
    models: inAnyOrder(() => ({ slot: (cell) => cell })),
  },
  {
    id: "two-layers",
    habit: "only remembers whether it has jumped, not how often",
    fix: "Keep a layer of visited flags for each number of jumps used, from 0 to K.",
    models: inAnyOrder(() => ({ slot: (cell, used) => 2 * cell + Math.min(used, 1) })),
  },
  {
    id: "jumps-first",
    habit: "spends its jumps as early as it can",
    fix: "A jump may be needed later, so from every state queue the steps as well as the jumps.",
    models: [
      exactly(() => ({ choose: (legal) => legal.some(isJump) ? legal.filter(isJump) : legal })),
      ...inAnyOrder(() => ({
        choose: (legal, _, isNew) => legal.filter(isJump).some(isNew) ? legal.filter(isJump) : legal,
      })),
      exactly(({ jumps }) => ({ choose: (legal, { used }) => used < jumps ? legal.filter(isJump) : legal })),
      exactly(() => ({ choose: (legal, { used, moves }) => legal.filter((move) => used === moves || !isJump(move)) })),
    ],
  },
  {
    id: "swapped-sides",
    habit: "takes W for the number of rows",
    fix:
      "The second line gives the width first: there are H rows of W values, in the reading, the bounds and the goal test.",
    models: [
      swapped(({ grid }, row, col) => grid.cells[row * grid.height + col]),
      swapped(({ grid }, row, col) => row < grid.height && col < grid.width ? grid.cells[row * grid.width + col] : 0),
      // Read a line at a time, it runs off the end of a row or of the input, unless it is boxed in first.
      (puzzle) => puzzle.grid.width === puzzle.grid.height ? [solveMonkey(puzzle)] : [null, -1],
    ],
  },
  {
    id: "forward-only",
    habit: "only moves right and down",
    fix: "A route may have to turn back, so try all 4 steps and all 8 jumps.",
    models: [
      [...STEPS, ...KNIGHT_JUMPS].filter(isForward),
      [...STEPS, ...KNIGHT_JUMPS].filter(gainsGround),
      [...STEPS.filter(isForward), ...KNIGHT_JUMPS],
      [...STEPS, ...KNIGHT_JUMPS.filter(isForward)],
    ].map((order) => exactly(() => ({ order }))),
  },
  {
    id: "one-layer-short",
    habit: "has room for one jump too few",
    fix: "Jumps used run from 0 to K inclusive, so allocate K + 1 layers, which is 31 at the limit.",
    models: [
      withThirtyLayers,
      // Sized by K, it is short on every case, so each way of failing has to fit on its own.
      (
        puzzle,
      ) => [solveMonkey({ ...puzzle, jumps: Math.max(0, puzzle.jumps - 1) }), ...puzzle.jumps === 0 ? [null, -1] : []],
      exactly(({ jumps }) => ({ slot: (cell, used) => used < jumps ? cell * jumps + used : null })),
      exactly(({ jumps }) => ({ slot: (cell, used) => cell * jumps + used })),
    ],
  },
  {
    id: "small-infinity",
    habit: 'uses a small number for "not reached"',
    fix: "A route can take over 26,000 moves, so mark unreached states with -1 or a far larger number.",
    models: [100, 200, 256, 300, 400, 500, 1000, 2000, 5000, 10_000].map((infinity) => (puzzle) => {
      const answer = solveMonkey(puzzle);
      const givenUp = [-1, infinity - 1, infinity, infinity + 1, infinity + 2];
      return answer < infinity - 2 ? [answer] : answer <= infinity + 2 ? [answer, ...givenUp] : givenUp;
    }),
  },
  {
    id: "goal-on-arrival",
    habit: "looks for the goal only among a cell's neighbours",
    fix: "On a 1×1 grid the start is the goal, so test for it when a state leaves the queue.",
    models: [(puzzle) => [solveMonkey(puzzle) || -1]],
  },
];
