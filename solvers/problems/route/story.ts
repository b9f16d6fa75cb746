/** The story of any route problem, in its own words. */
import type { Cell } from "../../grid/grid.ts";
import { counted } from "../../grid/words.ts";
import { findLeastBudget, findRoute } from "../../search/answers.ts";
import type { Meter } from "../../search/meter.ts";
import type { Route } from "../../search/route.ts";
import type { CheckedQuery } from "../../search/trip.ts";
import { headlineOf, type Story } from "../../story/story.ts";
import { listed, type Locale, type Phrase, phrase, withParticle } from "../../text/phrase.ts";
import { fieldFor, type RoutePuzzle, type RouteRules, spendingName, toQuery } from "./description.ts";
import { illustrateRoute } from "./illustration.ts";
import { allowance, nameOfMove, spendingNoun } from "./names.ts";

export function explain(rules: RouteRules, puzzle: RoutePuzzle, meter: Meter): Story {
  const query = toQuery(rules, puzzle);
  const route = findRoute(query, meter);
  const used = route && route.spent;
  const least = used === 0 ? 0 : findLeastBudget(query);
  const answer = route ? route.length + Number(rules.countsStart) : -1;
  const { en: allowed, ko: limit } = allowance(rules, puzzle.budget) ?? {};
  const outcome = route ? tally(rules, route) : phrase("the goal cannot be reached", "도착할 수 없습니다");
  const meaning = phrase(
    `${outcome.en}${allowed ? `${route ? "," : ""} with ${allowed}` : ""}`,
    `${outcome.ko}${limit ? ` (${limit})` : ""}`,
  );
  const ending = allowed
    ? whatItNeeds(rules, least, route !== null)
    : route
    ? phrase("BFS reaches each cell first by a shortest way.", "BFS는 어느 칸에든 가장 짧은 길로 먼저 닿습니다.")
    : phrase("Walls cut off the goal.", "도착점이 벽에 막혀 있습니다.");
  return {
    answer,
    meaning,
    ending,
    route: () => route && visited(query.start, route),
    details: () => ({
      budgetUsed: used,
      leastBudget: least,
      moves: route && Iterator.from(route).map(({ move }) => move.name),
    }),
    table: (locale) => budgets(rules, query, route, meter, locale),
    illustrate: () => illustrateRoute(rules, query, route, headlineOf({ answer, meaning }), ending),
  };
}

function* visited(start: Cell, route: Route): Generator<Cell> {
  yield start;
  for (const { row, col } of route) yield { row, col };
}

function tally(rules: RouteRules, route: Route): Phrase {
  const kinds = Map.groupBy(rules.moves, ({ name }) => name);
  const counts = new Map([...kinds.keys()].map((name) => [name, 0]));
  // Where a move's name only says whether it spends, the route need not be traced.
  if (rules.moves.every((a) => rules.moves.every((b) => (a.name === b.name) === (!a.spends === !b.spends)))) {
    for (const [name, [{ spends }]] of kinds) counts.set(name, spends ? route.spent : route.length - route.spent);
  } else for (const { move: { name } } of route) counts.set(name, counts.get(name)! + 1);
  const parts = [...kinds].map(([name, [move]]) =>
    phrase(counted(counts.get(name)!, name), `${nameOfMove(rules, move).ko} ${counts.get(name)}번`)
  );
  return listed([...rules.countsStart ? [phrase("the first cell", "시작 칸 1개")] : [], ...parts]);
}

function whatItNeeds(rules: RouteRules, least: number | null, hasRoute: boolean): Phrase {
  const { en, ko } = spendingNoun(rules);
  const field = hasRoute ? undefined : fieldFor(rules, "budget");
  if (least === null) return phrase(`No number of ${en}s would do.`, `${ko} 횟수가 아무리 많아도 도착할 수 없습니다.`);
  if (least === 0) {
    return phrase(
      `The goal can be reached ${en === "jump" ? "without jumping" : `with no ${en}`}.`,
      `${ko} 없이도 도착할 수 있습니다.`,
    );
  }
  return phrase(
    `The goal needs at least ${counted(least, en)}${field ? `, so ${field.name} = ${least} would do` : ""}.`,
    `도착하려면 ${withParticle(ko, "가")} 최소 ${least}번 필요합니다.`,
  );
}

/** The answer for each range of budgets from the puzzle's down. A route stays best down to what it spends. */
function* budgets(
  rules: RouteRules,
  query: CheckedQuery,
  route: Route | null,
  meter: Meter,
  locale: Locale,
): Generator<string[]> {
  const count = phrase(`${spendingName(rules)}s`, `${spendingNoun(rules).ko} 횟수`);
  yield [fieldFor(rules, "budget")?.name ?? count[locale], phrase("answer", "정답")[locale]];
  if (!route || query.budget === 0) return;
  for (let most = query.budget; most >= 0;) {
    const length: number = route?.length ?? -1;
    let least = 0;
    while (route?.length === length) {
      least = route.spent;
      route = least === 0 ? null : findRoute({ ...query, budget: least - 1 }, meter);
    }
    yield [
      least === most ? `${most}` : [least, most].join(locale === "ko" ? "~" : " to "),
      `${length < 0 ? -1 : length + Number(rules.countsStart)}`,
    ];
    most = least - 1;
  }
}
