import { type Cell, indexOf } from "../../grid/grid.ts";
import { counted } from "../../grid/words.ts";
import { levelsOf } from "../../search/field.ts";
import { distances } from "../../search/library.ts";
import type { Meter } from "../../search/meter.ts";
import type { CheckedQuery } from "../../search/trip.ts";
import { type KeyEntry, type Look, type Mark, nameCell, type Scene, type Story } from "../../story/story.ts";
import { checkMonkey, type Monkey } from "./puzzle.ts";
import { fewestJumps, type MonkeyMove, routeMetered } from "./route.ts";

type Route = readonly MonkeyMove[] | null;

const LOOKS: readonly Look[] = [{ kind: "ground" }, { kind: "wall" }];
const KEY: readonly KeyEntry[] = [
  { meaning: "The monkey; a jump is a dashed arc", mark: "walker" },
  { meaning: "Searched: most jumps left on arrival", mark: "searched" },
  { meaning: "The newest level of the search", mark: "front" },
  { meaning: "Obstacle", look: LOOKS[1] },
];

export function explain(puzzle: Monkey, meter: Meter): Story {
  const query = checkMonkey(puzzle);
  const route = routeMetered(puzzle, meter);
  const used = route && jumpsIn(route);
  const fewest = used === 0 ? 0 : fewestJumps(puzzle);
  const outcome = route
    ? `${counted(route.length - used!, "step")} and ${counted(used!, "jump")},`
    : "the goal cannot be reached";
  const headline = `Answer ${route?.length ?? -1}: ${outcome} with K = ${puzzle.jumps}.`;
  const ending = fewest === null
    ? "No number of jumps would do."
    : fewest === 0
    ? "The goal can be reached without jumping."
    : `The goal needs at least ${counted(fewest, "jump")}${route ? "" : `, so K = ${fewest} would do`}.`;
  return {
    answer: route?.length ?? -1,
    headline,
    ending,
    route: () => route && visited(query.start, route),
    details: () => ({ jumpsUsed: used, fewestJumps: fewest, moves: route?.values().map(({ kind }) => kind) ?? null }),
    picture: () => route ? drawRoute(query, route) : drawReach(query),
    table: () => budgets(puzzle, route, meter),
    scenes: () => scenes(query, route, ending),
    key: KEY,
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

export function bareField({ grid, start }: CheckedQuery): Mark[] {
  return Array.from(grid.cells, (value) => value ? OBSTACLE : GROUND).with(indexOf(grid, start), START);
}

function drawRoute(query: CheckedQuery, route: readonly MonkeyMove[]): ReturnType<Story["picture"]> {
  const { grid } = query;
  const marks = bareField(query);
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

function drawReach({ grid, moves, budget, start, goal }: CheckedQuery): ReturnType<Story["picture"]> {
  const field = distances({ grid, moves, budget, starts: [start] });
  const marks = Array.from(grid.cells, (value, cell) => value ? OBSTACLE : field[cell] < 0 ? GROUND : REACHED);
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

function* scenes(query: CheckedQuery, route: Route, ending: string): Generator<Scene> {
  function scene(title: string, text: string, wave: number[], to?: Cell, isLeap = false): Scene {
    const path = to ? [{ cell: indexOf(query.grid, to), isLeap }] : [];
    return { title, during: text, after: text, isNewSearch: false, waves: [wave], looks: LOOKS, path, rivals: [] };
  }

  const rule = "BFS enters a cell again only when it arrives with more jumps left than before.";
  let left = query.budget;
  let moves = 0;
  for (const level of levelsOf({ ...query, starts: [query.start] })) {
    const wave = [...level].flat();
    const move = route?.[moves - 1];
    if (move?.kind === "jump") left--;
    const progress = move ? ` The route ${move.kind}s to ${nameCell(move)}, with ${counted(left, "jump")} left.` : "";
    const text = `BFS enters ${counted(level.size, "cell")}.${progress}`;
    yield moves === 0
      ? scene("Start", rule, wave, query.start)
      : scene(`Move ${moves}`, text, wave, move, move?.kind === "jump");
    if (moves++ === route?.length) return;
  }
  yield scene("End", `Nothing is left to enter, so the answer is -1. ${ending}`, []);
}
