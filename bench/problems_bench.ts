/** The other problems' solvers, on every family at the judge's largest size. */
import { PROBLEMS } from "../solvers/problems/list.ts";
import { UNMETERED } from "../solvers/search/meter.ts";

for (const { name, load } of PROBLEMS.filter(({ name }) => name !== "shark" && name !== "monkey")) {
  const { problem } = await load();
  for (const [family, { make }] of Object.entries(await problem.families())) {
    const puzzle = make();
    Deno.bench(`${name} ${family}`, { n: 3, warmup: 1 }, () => void problem.solve(puzzle, UNMETERED));
  }
}
