/** Finds a problem by its name, its number, or the path of its file. */
import { listingOf } from "../solvers/problems/list.ts";
import type { Problem } from "../solvers/problems/problem.ts";
import { phrase } from "../solvers/text/phrase.ts";
import { UsageError } from "./command.ts";

export async function loadProblem(word: string | undefined): Promise<Problem> {
  const listing = word && listingOf(word);
  if (listing) return (await listing.load()).problem;
  if (word && /\.json$/i.test(word)) return (await import("./problem_file.ts")).loadProblemFile(word);
  const { en, ko } = word === undefined
    ? phrase("No problem given", "문제를 고르지 않았습니다")
    : phrase(`Unknown problem "${word}"`, `모르는 문제입니다("${word}")`);
  throw new UsageError(
    `${en}: begin with a name or a number from gridbfs show, such as shark (16236), or a .json file`,
    `${ko}. shark(16236)처럼 gridbfs show에 나오는 이름이나 번호, 또는 .json 파일을 맨 앞에 쓰세요`,
  );
}
