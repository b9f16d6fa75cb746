/** What a route problem's moves and budget are called. */
import type { Move } from "../../grid/moves.ts";
import { counted } from "../../grid/words.ts";
import { type Phrase, phrase } from "../../text/phrase.ts";
import { fieldFor, type RouteRules, spendingName } from "./description.ts";

export function spendingNoun(rules: RouteRules): Phrase {
  return phrase(spendingName(rules), rules.korean ?? "특수 이동");
}

export function wallNoun({ wall }: RouteRules): Phrase {
  return phrase(wall ?? "wall", wall ? "장애물" : "벽");
}

export function nameOfMove(rules: RouteRules, { name, spends }: Move): Phrase {
  if (spends && name === spendingName(rules)) return spendingNoun(rules);
  return phrase(name, name === "step" ? "걷기" : name);
}

/** The budget as the problem states it, if any move spends. */
export function allowance(rules: RouteRules, budget: number): Phrase | undefined {
  if (!rules.moves.some(({ spends }) => spends)) return undefined;
  const field = fieldFor(rules, "budget");
  if (field) return phrase(`${field.name} = ${budget}`, `${field.name} = ${budget}`);
  const { en, ko } = spendingNoun(rules);
  return phrase(`${counted(budget, en)} allowed`, `${ko} 최대 ${budget}번`);
}
