/** Finds the test that stopped a move, by comparing the turn that lacks it with turns in which it was made. */
import type { Event, Site } from "./trace.ts";

/** Each of `leads` is the tests that ran before the same move from another cell. Most of them decide. */
export function testThatStopped(turn: readonly Event[], leads: readonly (readonly Event[])[]): Site | undefined {
  const own = roundsOf(turn);
  const votes = leads.flatMap((lead) => {
    const [key, round] = [...roundsOf(lead)].findLast(([key]) => own.has(key)) ?? ["", []];
    const differs = ({ site, values }: Event): boolean =>
      own.get(key)!.some((each) => each.site === site && each.values[0] !== values[0]);
    return round.findLast(differs)?.site ?? [];
  });
  const [most] = [...Map.groupBy(votes, (site) => site).values()].sort((a, b) => b.length - a.length);
  return most?.[0];
}

/**
 * Tests run down the source until a loop goes round. So a round is known by its first test and by how often that has
 * run, which is the same for one move in any turn.
 */
function roundsOf(tests: readonly Event[]): Map<string, Event[]> {
  const rounds = new Map<string, Event[]>();
  const counts = new Map<Site, number>();
  let round: Event[] = [];
  for (const test of tests) {
    const { site } = test;
    counts.set(site, (counts.get(site) ?? 0) + 1);
    if (site.firstSlot <= (round.at(-1)?.site.firstSlot ?? Infinity)) {
      round = [];
      rounds.set(`${site.firstSlot} ${counts.get(site)}`, round);
    }
    round.push(test);
  }
  return rounds;
}
