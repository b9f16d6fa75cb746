/** The fast solvers against the textbook ones, on every family at the judge's largest size. */
import { MONKEY, SHARK } from "./entrants.ts";
import { monkeys, race, sharks } from "./race.ts";

for (const [group, puzzle] of monkeys(200, 30)) race(group, puzzle, MONKEY);
for (const [group, puzzle] of sharks(20)) race(group, puzzle, SHARK);
