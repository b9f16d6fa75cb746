import { type Cell, cellAt, indexOf } from "../../grid/grid.ts";
import { counted } from "../../grid/words.ts";
import { locate, place, toBoard } from "../../search/board.ts";
import { type Meter, UNMETERED } from "../../search/meter.ts";
import { Sweep } from "../../search/sweep.ts";
import { type Mark, nameCell, type Scene, type Story } from "../../story/story.ts";
import { checkMonkey, type Monkey } from "./puzzle.ts";
import { fewestJumps, jumpsNeeded, type MonkeyMove, routeMetered } from "./route.ts";

type Route = readonly MonkeyMove[] | null;

export function explain(given: Monkey, meter: Meter): Story {
  const puzzle = checkMonkey(given);
  const route = routeMetered(puzzle, meter);
  const used = route && jumpsIn(route);
  const fewest = used === 0 ? 0 : fewestJumps(puzzle);
  const headline = route
    ? `Answer ${route.length}: ${counted(route.length - used!, "step")} and ${
      counted(used!, "jump")
    }, with K = ${given.jumps}.`
    : `Answer -1: the goal cannot be reached with K = ${given.jumps}.`;
  const ending = fewest === null
    ? "No number of jumps would do."
    : fewest === 0
    ? "The goal can be reached without jumping."
    : `The goal needs at least ${counted(fewest, "jump")}${route ? "" : `, so K = ${fewest} would do`}.`;
  return {
    answer: route?.length ?? -1,
    headline,
    ending,
    route: () => route && visited(puzzle.start, route),
    details: () => ({ jumpsUsed: used, fewestJumps: fewest, moves: route?.values().map(({ kind }) => kind) ?? null }),
    picture: () => route ? drawRoute(puzzle, route) : drawReach(puzzle),
    table: () => budgets(given, route, meter),
    scenes: () => scenes(puzzle, given.jumps, route, ending),
    key: { label: "most jumps left on arrival", hasFish: false },
  };
}

function* visited(start: Cell, route: readonly MonkeyMove[]): Generator<Cell> {
  yield start;
  for (const { row, col } of route) yield { row, col };
}

function jumpsIn(route: readonly MonkeyMove[]): number {
  return route.reduce((count, { kind }) => count + Number(kind === "jump"), 0);
}

const START: Mark = { text: "S", tone: "end" };
const GOAL: Mark = { text: "G", tone: "end" };
const GROUND: Mark = { text: ".", tone: "plain" };
const OBSTACLE: Mark = { text: "#", tone: "wall" };
const REACHED: Mark = { text: "o", tone: "reached" };

function drawRoute({ grid, start }: Required<Monkey>, route: readonly MonkeyMove[]): ReturnType<Story["picture"]> {
  const marks = Array.from(grid.cells, (value) => value ? OBSTACLE : GROUND);
  marks[indexOf(grid, start)] = START;
  for (const [index, move] of route.entries()) {
    const number = (index + 1) % 100;
    marks[indexOf(grid, move)] = move.kind === "jump"
      ? { text: `J${number}`, tone: "event" }
      : { text: `${number}`, tone: "trail" };
  }
  const wraps = route.length >= 100 ? " (last two digits)" : "";
  return {
    marks,
    legend: [
      { ...START, meaning: "start" },
      { text: "n", tone: "trail", meaning: `move n, a step${wraps}` },
      { text: "Jn", tone: "event", meaning: "move n, a jump" },
      { ...OBSTACLE, meaning: "obstacle" },
    ],
  };
}

function drawReach(puzzle: Required<Monkey>): ReturnType<Story["picture"]> {
  const { grid, jumps, start, goal } = puzzle;
  const board = toBoard(puzzle, UNMETERED);
  const needed = jumpsNeeded(board);
  const marks = Array.from(grid.cells, (value, cell) => {
    return value ? OBSTACLE : needed(place(board.stride, cellAt(grid, cell))) <= jumps ? REACHED : GROUND;
  });
  marks[indexOf(grid, start)] = START;
  marks[indexOf(grid, goal)] = GOAL;
  return {
    marks,
    legend: [
      { ...START, meaning: "start" },
      { ...GOAL, meaning: "goal" },
      { ...REACHED, meaning: "can be reached" },
      { ...GROUND, meaning: "cannot" },
      { ...OBSTACLE, meaning: "obstacle" },
    ],
  };
}

/** The answer for each range of budgets from K down. A route stays best down to the jumps it uses. */
function* budgets(puzzle: Monkey, route: Route, meter: Meter): Generator<string[]> {
  yield ["K", "answer"];
  if (!route || puzzle.jumps === 0) return;
  for (let most = puzzle.jumps; most >= 0;) {
    const answer: number = route?.length ?? -1;
    let least = 0;
    while (route?.length === answer) {
      least = jumpsIn(route);
      route = least === 0 ? null : routeMetered({ ...puzzle, jumps: least - 1 }, meter);
    }
    yield [least === most ? `${most}` : `${least} to ${most}`, `${answer}`];
    most = least - 1;
  }
}

function* scenes(puzzle: Required<Monkey>, budget: number, route: Route, ending: string): Generator<Scene> {
  const { grid, start } = puzzle;
  const board = toBoard(puzzle, UNMETERED);
  const sweep = new Sweep(board, board.start).begin();
  function scene(title: string, text: string, path: number[]): Scene {
    // The board's budget is capped at what a route could use, which a reader need not know.
    const wave = Array.from(sweep.states.subarray(sweep.head, sweep.tail), (value, at) => {
      return at % 2 === 0 ? indexOf(grid, locate(board.stride, value)) : value + budget - board.jumps;
    });
    return { title, during: text, after: text, isNewSearch: false, waves: [wave], strength: 0, path, rivals: [] };
  }

  const rule = "BFS enters a cell again only when it arrives with more jumps left than before.";
  yield scene("Start", rule, [indexOf(grid, start)]);
  let left = budget;
  while (sweep.moves !== route?.length && sweep.advance()) {
    const move = route?.[sweep.moves - 1];
    const spread = `BFS enters ${counted((sweep.tail - sweep.head) >> 1, "cell")}.`;
    if (move?.kind === "jump") left--;
    const text = move
      ? `${spread} The route ${move.kind}s to ${nameCell(move)}, with ${counted(left, "jump")} left.`
      : spread;
    yield scene(`Move ${sweep.moves}`, text, move ? [indexOf(grid, move)] : []);
  }
  if (!route) yield scene("End", `Nothing is left to enter, so the answer is -1. ${ending}`, []);
}
