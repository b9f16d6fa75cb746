/** Any route problem, put into words from its rules. */
import type { Move } from "../../grid/moves.ts";
import { counted, withArticle } from "../../grid/words.ts";
import type { Statement } from "../../story/statement.ts";
import { direction, joinedBy, type Phrase, phrase } from "../../text/phrase.ts";
import { fieldFor, type RouteRules } from "./description.ts";
import { nameOfMove, spendingNoun, wallNoun } from "./names.ts";

export function routeStatement(rules: RouteRules): Statement {
  const { ground, moves, countsStart, alwaysHasRoute, examples = [] } = rules;
  const wall = wallNoun(rules);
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
  const cells = [phrase("ground", "빈 칸"), wall].map((name, value) => ({ texts: [`${value ^ ground}`], name }));
  return {
    rules: [
      phrase(
        "Go from the top-left cell to the bottom-right one, both of which are ground, and never leave the grid. Each turn is one of these moves.",
        "왼쪽 위 칸에서 오른쪽 아래 칸까지 갑니다. 두 칸은 항상 빈 칸이고, 격자 밖으로는 나갈 수 없습니다. 한 번에 다음 이동 가운데 하나를 합니다.",
      ),
      ...kinds.values().map((alike) => describeMoves(rules, alike, wall)),
      ...moves.some(({ spends }) => spends) ? [allowed] : [],
    ],
    input: {
      numbers: budget ? { [budget]: phrase(`the most ${spending.en}s`, `${spending.ko} 횟수의 한도`) } : {},
      cells,
    },
    output: phrase(
      `Print the fewest ${count.en}${alwaysHasRoute ? ". There is always a route" : ", or -1 if there is no route"}.`,
      `${count.ko}의 최솟값을 출력하세요. ${
        alwaysHasRoute ? "경로는 항상 있습니다" : "경로가 없으면 -1을 출력합니다"
      }.`,
    ),
    examples,
  };
}

/** Every direction is spelt out, so that one that is missing can be seen. */
function describeMoves(rules: RouteRules, moves: readonly Move[], wall: Phrase): Phrase {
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
  const cost = spends
    ? phrase("is counted against the limit", "횟수 제한 있음")
    : phrase("has no limit", "횟수 제한 없음");
  return phrase(
    `The ${name.en} ${cost.en}, and lands on ${target.en}${passes.en}. It has ${
      counted(moves.length, "direction")
    }: ${ways.en}.`,
    `${name.ko} (${cost.ko}, ${target.ko}에 도착${passes.ko}). 방향은 ${moves.length}가지입니다: ${ways.ko}.`,
  );
}
