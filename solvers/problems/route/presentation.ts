/** Any route problem, put into words from its rules. */
import type { Move } from "../../grid/moves.ts";
import { counted, withArticle } from "../../grid/words.ts";
import type { Presentation } from "../../story/presentation.ts";
import { fieldFor } from "../../text/format.ts";
import { direction, joinedBy, type Phrase, phrase } from "../../text/phrase.ts";
import { MOVES_KEY } from "../description/parts.ts";
import { GOAL_TILE, routeFormat, START_TILE } from "./format.ts";
import { allowance, nameOfMove, spendingNoun, wallNoun } from "./names.ts";
import { budgetOf, hasBudget, type RouteRules } from "./rules.ts";
import { tellRoute } from "./story.ts";

export function presentRoute(rules: RouteRules): Presentation {
  const { moves, countsStart, alwaysHasRoute, examples = [] } = rules;
  const format = routeFormat(rules);
  const budget = fieldFor(rules, "budget")?.name;
  const spending = spendingNoun(rules);
  const kinds = Map.groupBy(moves, ({ name, spends = false, onto = "ground" }) => `${name} ${spends} ${onto}`);
  const allowed = phrase(
    `A route may make at most ${budget ? `${budget} ${spending.en}s` : counted(rules.budget ?? 0, spending.en)}.`,
    `${spending.ko}: 최대 ${budget ?? rules.budget}번 할 수 있습니다.`,
  );
  const count = countsStart
    ? phrase("cells on a route, with both of its ends", "경로가 지나는 칸 수(양 끝 포함)")
    : phrase("moves", "이동 횟수");
  const print = format.call ? phrase("Return", "반환") : phrase("Print", "출력");
  const otherwise = alwaysHasRoute
    ? phrase(". There is always a route", "경로는 항상 있습니다")
    : phrase(", or -1 if there is no route", `경로가 없으면 -1을 ${print.ko}합니다`);
  const how = countsStart
    ? phrase("cells can a route have", "최소 몇 칸을 지날까요")
    : phrase("moves lead", "최소 몇 번 이동할까요");
  return {
    ...format,
    statement: joinedBy("\n", [
      phrase(
        "Go from the top-left cell to the bottom-right one, both of which are ground, and never leave the grid. Each turn is one of these moves.",
        "왼쪽 위 칸에서 오른쪽 아래 칸까지 갑니다. 두 칸은 항상 빈 칸이고, 격자 밖으로는 나갈 수 없습니다. 한 번에 다음 이동 가운데 하나를 합니다.",
      ),
      ...kinds.values().map((alike) => describeMoves(rules, alike)),
      ...hasBudget(rules) ? [allowed] : [],
    ]),
    question: phrase(
      `${print.en} the fewest ${count.en}${otherwise.en}.`,
      `${count.ko}의 최솟값을 ${print.ko}하세요. ${otherwise.ko}.`,
    ),
    ask(puzzle) {
      const { en, ko } = allowance(rules, budgetOf(rules, puzzle));
      return phrase(`How few ${how.en} from S to G${en && `, ${en}`}?`, `S에서 G까지 ${how.ko}?${ko}`);
    },
    idea: hasBudget(rules)
      ? phrase(
        `BFS enters a cell again only when it arrives with more ${spending.en}s left than before.`,
        `BFS는 남은 ${spending.ko} 횟수가 전보다 많을 때만 같은 칸에 다시 들어갑니다.`,
      )
      : phrase("BFS enters each cell once.", "BFS는 칸마다 한 번만 들어갑니다."),
    examples,
    key: {
      ...MOVES_KEY,
      ...hasBudget(rules) &&
        { labels: phrase(`The most ${spending.en}s left on arrival`, `도착할 때 남은 ${spending.ko} 횟수의 최댓값`) },
    },
    stop: phrase("Move", "이동"),
    pieces: ({ grid }) => [{ cell: 0, tile: START_TILE }, { cell: grid.cells.length - 1, tile: GOAL_TILE }],
    tell: (puzzle, meter, replay) => tellRoute(rules, puzzle, meter, replay),
  };
}

/** Every direction is spelt out, so that one that is missing can be seen. */
function describeMoves(rules: RouteRules, moves: readonly Move[]): Phrase {
  const wall = wallNoun(rules);
  const [{ spends, onto }] = moves;
  const name = nameOfMove(rules, moves[0]);
  const ways = joinedBy(
    "; ",
    moves.map(({ by, via = [] }) => {
      const { en, ko } = direction(by);
      const passed = via.map((offset) => `(${offset})`).join(" ");
      return passed
        ? phrase(`${en}, if ground is at ${passed} from here`, `${ko} (여기서 ${passed}만큼 떨어진 칸이 빈 칸일 때)`)
        : { en, ko };
    }),
  );
  const target = onto === "wall" ? phrase(withArticle(wall.en), wall.ko) : phrase("ground", "빈 칸");
  const passes = moves.some(({ by, via = [] }) => via.length === 0 && by.some((far) => Math.abs(far) > 1))
    ? phrase(", over whatever is between", ", 사이의 칸은 뛰어넘음")
    : phrase("", "");
  const directions = counted(moves.length, "direction");
  const cost = spends
    ? phrase("may be made only so many times", "횟수 제한 있음")
    : phrase("has no limit", "횟수 제한 없음");
  return phrase(
    `The ${name.en} ${cost.en}, and lands on ${target.en}${passes.en}. It has ${directions}: ${ways.en}.`,
    `${name.ko} (${cost.ko}, ${target.ko}에 도착${passes.ko}). 방향은 ${moves.length}가지입니다: ${ways.ko}.`,
  );
}
