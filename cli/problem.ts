/** Finds a problem by its name, its number, or the path of its file. */
import { listingOf } from "../solvers/problems/list.ts";
import type { Problem } from "../solvers/problems/problem.ts";
import { UsageError } from "./command.ts";

export async function loadProblem(word: string | undefined): Promise<Problem> {
  const listing = word && listingOf(word);
  if (listing) return (await listing.load()).problem;
  if (word && /\.json$/i.test(word)) return (await import("./problem_file.ts")).loadProblemFile(word);
  const found = word === undefined ? "No problem given" : `Unknown problem "${word}"`;
  throw new UsageError(`${found}: use a name or a number from gridbfs show, such as shark (16236), or a .json file`);
}
