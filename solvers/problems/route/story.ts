/** The story of any route problem, in its own words. */
import { type Cell, type Grid, indexOf } from "../../grid/grid.ts";
import type { Move } from "../../grid/moves.ts";
import { counted } from "../../grid/words.ts";
import { findLeastBudget, findRoute } from "../../search/answers.ts";
import { levelsOf } from "../../search/field.ts";
import { distances } from "../../search/library.ts";
import type { Meter } from "../../search/meter.ts";
import type { Route } from "../../search/route.ts";
import type { CheckedQuery } from "../../search/trip.ts";
import { GROUND_AND_WALL, type Mark, nameCell, NEWEST_LEVEL, type Scene, type Story } from "../../story/story.ts";
import { fieldFor, type RoutePuzzle, type RouteRules, spendingName, toQuery } from "./description.ts";

const START: Mark = { text: "S", tone: "end" };
const GOAL: Mark = { text: "G", tone: "end" };
const OPEN: Mark = { text: ".", tone: "plain" };
const BLOCKED: Mark = { text: "#", tone: "wall" };
const REACHED: Mark = { text: "o", tone: "reached" };

export function explain(rules: RouteRules, puzzle: RoutePuzzle, meter: Meter): Story {
  const query = toQuery(rules, puzzle);
  const route = findRoute(query, meter);
  const used = route && route.spent;
  const least = used === 0 ? 0 : findLeastBudget(query);
  const answer = route ? route.length + Number(rules.countsStart) : -1;
  const noun = spendingName(rules);
  const field = fieldFor(rules, "budget");
  const hasBudget = rules.moves.some(({ spends }) => spends);
  const allowing = field
    ? ` with ${field.name} = ${puzzle.budget}`
    : hasBudget
    ? ` with ${counted(puzzle.budget, noun)} allowed`
    : "";
  const ending = hasBudget
    ? whatItNeeds(rules, least, route !== null)
    : route
    ? "BFS reaches each cell first by a shortest way."
    : "Walls cut off the goal.";
  const wall = rules.wall ?? "wall";
  return {
    answer,
    headline: `Answer ${answer}: ${
      route ? `${tally(rules, route)}${allowing && ","}` : "the goal cannot be reached"
    }${allowing}.`,
    ending,
    route: () => route && visited(query.start, route),
    details: () => ({
      budgetUsed: used,
      leastBudget: least,
      moves: route && Iterator.from(route).map(({ move }) => move.name),
    }),
    picture: () => route ? drawRoute(rules, query.grid, route) : drawReach(wall, query),
    table: () => budgets(rules, query, route, meter),
    scenes: () => scenes(hasBudget ? noun : undefined, query, route, ending),
    key: [
      { meaning: `The route${rules.moves.some(isLeap) ? "; a leap is a dashed arc" : ""}`, mark: "walker" },
      {
        meaning: hasBudget ? `Searched: most ${noun}s left on arrival` : "Searched: moves from the start",
        mark: "searched",
      },
      NEWEST_LEVEL,
      { meaning: wall[0].toUpperCase() + wall.slice(1), look: GROUND_AND_WALL[1] },
    ],
  };
}

function isLeap({ by }: Move): boolean {
  return by.some((distance) => Math.abs(distance) > 1);
}

function* visited(start: Cell, route: Route): Generator<Cell> {
  yield start;
  for (const { row, col } of route) yield { row, col };
}

function tally({ moves, countsStart }: RouteRules, route: Route): string {
  const counts = new Map(moves.map(({ name }) => [name, 0]));
  const [free, spending] = [false, true].map((spends) =>
    new Set(moves.filter((move) => !move.spends !== spends).map(({ name }) => name))
  );
  // With one name for each kind of move, the route need not be traced.
  if (free.size === 1 && spending.size <= 1 && counts.size === free.size + spending.size) {
    for (const name of counts.keys()) counts.set(name, free.has(name) ? route.length - route.spent : route.spent);
  } else for (const { move: { name } } of route) counts.set(name, counts.get(name)! + 1);
  const parts = [...countsStart ? ["the first cell"] : [], ...[...counts].map(([name, count]) => counted(count, name))];
  return parts.join(", ").replace(/, (?=[^,]*$)/, " and ");
}

function whatItNeeds(rules: RouteRules, least: number | null, hasRoute: boolean): string {
  const noun = spendingName(rules);
  const field = fieldFor(rules, "budget");
  if (least === null) return `No number of ${noun}s would do.`;
  if (least === 0) return `The goal can be reached ${noun === "jump" ? "without jumping" : `with no ${noun}`}.`;
  return `The goal needs at least ${counted(least, noun)}${
    hasRoute || !field ? "" : `, so ${field.name} = ${least} would do`
  }.`;
}

export function bareField({ cells }: Grid): Mark[] {
  return Array.from(cells, (value) => value ? BLOCKED : OPEN).with(0, START);
}

function drawRoute(rules: RouteRules, grid: Grid, route: Route): ReturnType<Story["picture"]> {
  const marks = bareField(grid);
  const noun = spendingName(rules);
  const letter = /^[a-z]/i.test(noun) ? noun[0].toUpperCase() : "X";
  for (const [index, to] of [...route].entries()) {
    const number = (index + 1) % 100;
    marks[indexOf(grid, to)] = to.move.spends
      ? { text: `${letter}${number}`, tone: "event" }
      : { text: `${number}`, tone: "trail" };
  }
  const free = new Set(rules.moves.filter(({ spends }) => !spends).map(({ name }) => name));
  const wraps = route.length >= 100 ? " (last two digits)" : "";
  const spending = { text: `${letter}n`, tone: "event", meaning: `move n, a ${noun}` } as const;
  return {
    marks,
    legend: [
      { ...START, meaning: "start" },
      { text: "n", tone: "trail", meaning: `move n${free.size === 1 ? `, a ${[...free][0]}` : ""}${wraps}` },
      ...rules.moves.some(({ spends }) => spends) ? [spending] : [],
      { ...BLOCKED, meaning: rules.wall ?? "wall" },
    ],
  };
}

function drawReach(wall: string, { grid, moves, budget, start, goal }: CheckedQuery): ReturnType<Story["picture"]> {
  const field = distances({ grid, moves, budget, starts: [start] });
  const marks = bareField(grid).map((mark, cell) => mark === OPEN && field[cell] >= 0 ? REACHED : mark);
  return {
    marks: marks.with(indexOf(grid, goal), GOAL),
    legend: [
      { ...START, meaning: "start" },
      { ...GOAL, meaning: "goal" },
      { ...REACHED, meaning: "can be reached" },
      { ...OPEN, meaning: "cannot" },
      { ...BLOCKED, meaning: wall },
    ],
  };
}

/** The answer for each range of budgets from the puzzle's down. A route stays best down to what it spends. */
function* budgets(rules: RouteRules, query: CheckedQuery, route: Route | null, meter: Meter): Generator<string[]> {
  yield [fieldFor(rules, "budget")?.name ?? `${spendingName(rules)}s`, "answer"];
  if (!route || query.budget === 0) return;
  for (let most = query.budget; most >= 0;) {
    const length: number = route?.length ?? -1;
    let least = 0;
    while (route?.length === length) {
      least = route.spent;
      route = least === 0 ? null : findRoute({ ...query, budget: least - 1 }, meter);
    }
    yield [
      least === most ? `${most}` : `${least} to ${most}`,
      `${length < 0 ? -1 : length + Number(rules.countsStart)}`,
    ];
    most = least - 1;
  }
}

/** `noun` is what a move that spends is called, if any does. */
function* scenes(noun: string | undefined, query: CheckedQuery, route: Route | null, ending: string): Generator<Scene> {
  function scene(title: string, text: string, wave: number[], to?: Cell, leaps = false): Scene {
    const path = to ? [{ cell: indexOf(query.grid, to), isLeap: leaps }] : [];
    return {
      title,
      during: text,
      after: text,
      isNewSearch: false,
      waves: [wave],
      looks: GROUND_AND_WALL,
      path,
      rivals: [],
    };
  }

  const rule = noun
    ? `BFS enters a cell again only when it arrives with more ${noun}s left than before.`
    : "BFS enters each cell once.";
  let left = query.budget;
  let moves = 0;
  const landings = [...route ?? []];
  for (const level of levelsOf({ ...query, starts: [query.start] }, route?.length ?? Infinity)) {
    const wave = [...level].flatMap(([cell, most]) => [cell, noun ? most : moves]);
    const to = landings[moves - 1];
    if (to?.move.spends) left--;
    const progress = to
      ? ` The route makes a ${to.move.name} to ${nameCell(to)}${noun ? `, with ${counted(left, noun)} left` : ""}.`
      : "";
    const text = `BFS enters ${counted(level.size, "cell")}.${progress}`;
    yield moves === 0
      ? scene("Start", rule, wave, query.start)
      : scene(`Move ${moves}`, text, wave, to, to && isLeap(to.move));
    if (moves++ === route?.length) return;
  }
  yield scene("End", `Nothing is left to enter, so the answer is -1. ${ending}`, []);
}
