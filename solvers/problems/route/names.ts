/** What a route problem's moves and budget are called. */
import type { Move } from "../../grid/moves.ts";
import { counted } from "../../grid/words.ts";
import { fieldFor } from "../../text/format.ts";
import { type Phrase, phrase, verbatim } from "../../text/phrase.ts";
import { hasBudget, type RouteRules } from "./rules.ts";

export function spendingNoun(rules: RouteRules): Phrase {
  const names = new Set(rules.moves.filter(({ spends }) => spends).map(({ name }) => name));
  return phrase(names.size === 1 ? [...names][0] : "special move", rules.korean ?? "특수 이동");
}

export function wallNoun({ wall }: RouteRules): Phrase {
  return phrase(wall ?? "wall", wall ? "장애물" : "벽");
}

export function nameOfMove(rules: RouteRules, { name, spends }: Move): Phrase {
  if (spends && name === spendingNoun(rules).en) return spendingNoun(rules);
  return phrase(name, name === "step" ? "걷기" : name);
}

/** The budget as the problem states it, to end a clause with. It is empty if no move spends. */
export function allowance(rules: RouteRules, budget: number): Phrase {
  if (!hasBudget(rules)) return verbatim("");
  const name = fieldFor(rules, "budget")?.name;
  if (name) return phrase(`with ${name} = ${budget}`, ` (${name} = ${budget}일 때)`);
  const { en, ko } = spendingNoun(rules);
  return phrase(`with ${counted(budget, en)} allowed`, ` (${ko} 최대 ${budget}번)`);
}
