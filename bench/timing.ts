/** A quick call is repeated for so long in each turn. */
const BURST_MS = 25;

/** The best milliseconds of each, in turns so that a busy spell slows them alike. They must give the same answer. */
export function timed(turns: number, ...entrants: (() => number)[]): number[] {
  const best = entrants.map(() => Infinity);
  const answers = new Set<number>();
  for (let turn = 0; turn < turns; turn++) {
    for (const [at, solve] of entrants.entries()) {
      for (const end = performance.now() + BURST_MS; performance.now() < end;) {
        const started = performance.now();
        answers.add(solve());
        best[at] = Math.min(best[at], performance.now() - started);
      }
    }
  }
  if (answers.size > 1) throw new Error(`They disagree: ${[...answers].join(", ")}`);
  return best;
}
