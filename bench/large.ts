/** Every family far past the judge's sizes, where only tuned C++ can serve as the baseline. */
import { FAST_MONKEY, FAST_SHARK } from "./entrants.ts";
import { nativeMonkey, nativeShark } from "./native.ts";
import { monkeys, race, sharks } from "./race.ts";

for (const [group, puzzle] of [...monkeys(1000, 100), ...monkeys(1000, 1)]) {
  race(group, puzzle, { "C++ tuned": nativeMonkey("tuned"), ...FAST_MONKEY });
}
for (const [group, puzzle] of sharks(2000)) race(group, puzzle, { "C++ tuned": nativeShark("tuned"), ...FAST_SHARK });
