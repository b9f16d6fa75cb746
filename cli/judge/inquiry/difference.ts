import { quote } from "../../../solvers/grid/words.ts";
import { type Answer, toAnswer } from "../../../solvers/text/answer.ts";
import { type Phrase, phrase, verbatim } from "../../../solvers/text/phrase.ts";

export const NOTHING = phrase("(nothing)", "(없음)");

/** The first value at which an output of several leaves the expected one. Lines count from 1. */
export function firstDifference(expected: Answer, output: string): { line: number; says: Phrase } | undefined {
  if (!/\s/.test(`${expected}`)) return undefined;
  const [ours, theirs] = [expected, toAnswer(output)].map((answer) => `${answer}`.split("\n"));
  for (let line = 1; line <= Math.max(ours.length, theirs.length); line++) {
    const [wanted, found] = [ours, theirs].map((lines) => lines[line - 1]?.match(/\S+/g) ?? []);
    const at = [...wanted, undefined].findIndex((value, at) => value !== found[at]);
    if (at < 0) continue;
    const [right, wrong] = [wanted[at], found[at]].map((value) => value ? verbatim(quote(value)) : NOTHING);
    const says = phrase(
      `First difference: value ${at + 1} of line ${line} is ${wrong.en}, and should be ${right.en}.`,
      `처음 달라지는 곳: ${line}번째 줄의 ${at + 1}번째 값. 출력 ${wrong.ko}, 정답 ${right.ko}.`,
    );
    return { line, says };
  }
}
