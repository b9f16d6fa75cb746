import { indexOf } from "../../grid/grid.ts";
import type { Move } from "../../grid/moves.ts";
import { capitalised, counted } from "../../grid/words.ts";
import { levelsOf, measureField } from "../../search/field.ts";
import { UNMETERED } from "../../search/meter.ts";
import type { Route } from "../../search/route.ts";
import type { CheckedQuery } from "../../search/trip.ts";
import {
  badgeKey,
  GOAL,
  GROUND_AND_WALL,
  type Illustration,
  type KeyEntry,
  LEAP_KEY,
  NEWEST_LEVEL,
  opening,
  type Picture,
  type Scene,
  START,
  START_KEY,
  stepsTo,
  waveOf,
} from "../../story/illustration.ts";
import { nameCell } from "../../story/story.ts";
import { joinedBy, type Phrase, phrase } from "../../text/phrase.ts";
import type { RouteRules } from "./description.ts";
import { allowance, nameOfMove, spendingNoun, wallNoun } from "./names.ts";

const BROKEN_KEY: KeyEntry = {
  meaning: phrase("A wall that the route breaks", "부수고 지나간 벽"),
  look: { kind: "fill", tint: "red" },
};

export function illustrateRoute(
  rules: RouteRules,
  query: CheckedQuery,
  route: Route | null,
  headline: Phrase,
  ending: Phrase,
): Illustration {
  const { grid, start, goal, budget } = query;
  const allowed = allowance(rules, budget);
  const noun = allowed && spendingNoun(rules);
  const wall = wallNoun(rules);
  const leapKey = rules.moves.some(isLeap) ? [LEAP_KEY] : [];
  const byMoves: KeyEntry = {
    meaning: phrase("Moves from the start", "시작부터의 이동 횟수"),
    mark: "searched",
  };
  const puzzle: Picture = {
    title: phrase(
      `How few ${rules.countsStart ? "cells can a route have" : "moves lead"} from S to G${
        allowed ? `, with ${allowed.en}` : ""
      }?`,
      `S에서 G까지 ${rules.countsStart ? "최소 몇 칸을 지날까요" : "최소 몇 번 이동할까요"}?${
        allowed ? ` (${allowed.ko})` : ""
      }`,
    ),
    looks: GROUND_AND_WALL,
    items: [{ cell: indexOf(grid, start), look: START }, { cell: indexOf(grid, goal), look: GOAL }],
    route: stepsTo([indexOf(grid, start)]),
    key: [
      START_KEY,
      { meaning: phrase("Goal", "도착"), look: GOAL },
      {
        meaning: phrase(capitalised(wall.en), wall.ko),
        look: GROUND_AND_WALL[1],
      },
    ],
  };
  const outcome = route
    ? phrase(
      `The route reaches the goal in ${counted(route.length, "move")}.`,
      `${route.length}번 이동하여 도착했습니다.`,
    )
    : phrase("Nothing is left to enter, so the answer is -1.", "더 갈 칸이 없으므로 답은 -1입니다.");
  return {
    puzzle,
    solution() {
      if (!route) {
        const waves = [waveOf(measureField({ ...query, starts: [start] }, UNMETERED), 1)];
        return { ...puzzle, title: headline, waves, key: [...puzzle.key, byMoves] };
      }
      const hops = route.map((row, col, move) => ({ cell: indexOf(grid, { row, col }), isLeap: isLeap(move) }));
      const spending = route.map((_row, _col, { spends }) => spends);
      const { en, ko } = spendingNoun(rules);
      const letter = /^[a-z]/i.test(en) ? en[0].toUpperCase() : "X";
      const spendingKey = { ...badgeKey(phrase(`A ${en}`, ko)), text: `${letter}1` };
      const broken = hops.filter(({ cell }) => grid.cells[cell] !== 0).map(({ cell }) => ({
        cell,
        look: BROKEN_KEY.look!,
      }));
      return {
        ...puzzle,
        title: headline,
        items: [...puzzle.items, ...broken],
        route: [...puzzle.route, ...hops],
        badges: hops.map(({ cell }, at) => ({ cell, number: at + 1, ...spending[at] && { text: letter + (at + 1) } })),
        key: [
          ...puzzle.key,
          badgeKey(phrase("The moves in order", "이동 순서")),
          ...route.spent > 0 ? [spendingKey] : [],
          ...hops.some(({ isLeap }) => isLeap) ? [LEAP_KEY] : [],
          ...broken.length > 0 ? [BROKEN_KEY] : [],
        ],
      };
    },
    scenes: () => scenes(rules, noun, query, route),
    key: [
      { meaning: phrase("The route", "경로"), mark: "walker" },
      ...leapKey,
      noun
        ? {
          ...byMoves,
          meaning: phrase(`The most ${noun.en}s left on arrival`, `도착할 때 남은 ${noun.ko} 횟수의 최댓값`),
        }
        : byMoves,
      NEWEST_LEVEL,
      ...puzzle.key,
    ],
    conclusion: joinedBy(" ", [outcome, ending]),
    stop: phrase("Move", "이동"),
  };
}

function isLeap({ by }: Move): boolean {
  return by.some((distance) => Math.abs(distance) > 1);
}

/** `noun` is what a move that spends is called, if any does. */
function* scenes(
  rules: RouteRules,
  noun: Phrase | undefined,
  query: CheckedQuery,
  route: Route | null,
): Generator<Scene> {
  const rule = noun
    ? phrase(
      `BFS enters a cell again only when it arrives with more ${noun.en}s left than before.`,
      `BFS는 남은 ${noun.ko} 횟수가 전보다 많을 때만 같은 칸에 다시 들어갑니다.`,
    )
    : phrase("BFS enters each cell once.", "BFS는 칸마다 한 번만 들어갑니다.");
  const landings = [...route ?? []];
  let left = query.budget;
  let moves = -1;
  for (const level of levelsOf({ ...query, starts: [query.start] }, route?.length ?? Infinity)) {
    moves++;
    const wave = [...level].flatMap(([cell, most]) => [cell, noun ? most : moves]);
    if (moves === 0) {
      yield opening(rule, stepsTo([indexOf(query.grid, query.start)]), wave);
      continue;
    }
    const to = landings.at(moves - 1);
    if (to?.move.spends) left--;
    const search = phrase(`BFS enters ${counted(level.size, "cell")}.`, `BFS가 ${level.size}칸에 들어갑니다.`);
    const made = to && progress(nameOfMove(rules, to.move), nameCell(query.grid, to), noun, left);
    yield {
      title: phrase(`Move ${moves}`, `이동 ${moves}`),
      after: joinedBy(" ", [...made ? [made] : [], search]),
      isNewSearch: false,
      isNotable: to?.move.spends ?? false,
      waves: [wave],
      path: to ? [{ cell: indexOf(query.grid, to), isLeap: isLeap(to.move) }] : [],
    };
  }
}

function progress(move: Phrase, to: string, noun: Phrase | undefined, left: number): Phrase {
  return phrase(
    `The route makes a ${move.en} to ${to}${noun ? `, with ${counted(left, noun.en)} left` : ""}.`,
    `${move.ko}: ${to} 칸으로 갑니다${noun ? ` (남은 ${noun.ko} ${left}번)` : ""}.`,
  );
}
