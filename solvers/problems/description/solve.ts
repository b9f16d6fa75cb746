import { Bfs } from "../../search/bfs.ts";
import type { Meter } from "../../search/meter.ts";
import type { Answer } from "../../text/answer.ts";
import type { Case, Description } from "./description.ts";

export function solveCase({ fast, run, rules }: Description, puzzle: Case, meter: Meter): Answer {
  return fast?.(puzzle, meter) ?? run(puzzle, rules, (space) => new Bfs(space, meter)).answer;
}
