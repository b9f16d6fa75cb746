/** What more than one form of the report says. */
import { quote } from "../../../solvers/grid/words.ts";
import type { Comparison } from "../../../solvers/judging/habit.ts";
import { type Answer, toAnswer } from "../../../solvers/text/answer.ts";
import { type Phrase, phrase } from "../../../solvers/text/phrase.ts";
import type { Source } from "../build/source.ts";
import type { Verdict } from "../run/verdict.ts";
import type { Result } from "../trial.ts";

export const MEANINGS: Record<Verdict, Phrase> = {
  AC: phrase("accepted", "맞았습니다"),
  WA: phrase("wrong answer", "틀렸습니다"),
  TLE: phrase("time limit exceeded", "시간 초과"),
  MLE: phrase("memory limit exceeded", "메모리 초과"),
  RE: phrase("runtime error", "런타임 에러"),
  OLE: phrase("output limit exceeded", "출력 초과"),
  CE: phrase("compile error", "컴파일 에러"),
};
export const SEEN_AT = phrase("Seen at", "관찰한 곳");
export const LOOK_AT = phrase("Begin looking at", "먼저 살펴볼 곳");
/** What a function's caller puts on stdout and on stderr. */
export const RETURNED = phrase("Returned", "반환값");
export const PRINTED = phrase("Printed", "출력");
export const NOTHING = phrase("(nothing)", "(없음)");

const MAX_OUTPUT = 2000;

/** The beginning of what a program or its compiler wrote, in the user's own file names. */
export function openingOf(text: string, source: Source | undefined): string {
  return (source?.restate(text) ?? text).trimEnd().slice(0, MAX_OUTPUT);
}

export function likelyMistake(id: string): Phrase {
  return phrase(`Likely mistake: ${id}`, `의심되는 실수: ${id}`);
}

/** What the right board and the program's are called. */
export function boardTitles(hasRoute: boolean, { isSeen, steps }: Partial<Comparison> = {}): Phrase[] {
  const [route, search] = [phrase("route", "경로"), phrase("search", "탐색")];
  const right = hasRoute ? route : search;
  const own = steps ? search : right;
  const how = isSeen ? phrase("real", "실제") : phrase("likely", "예상");
  return [
    phrase(`Right ${right.en}`, `올바른 ${right.ko}`),
    phrase(`Its ${how.en} ${own.en}`, `프로그램의 ${how.ko} ${own.ko}`),
  ];
}

/** The first value at which an output of several leaves the expected one. Lines count from 1. */
export function firstDifference(expected: Answer, output: string): { line: number; says: Phrase } | undefined {
  if (!/\s/.test(`${expected}`)) return undefined;
  const [ours, theirs] = [expected, toAnswer(output)].map((answer) => `${answer}`.split("\n"));
  for (let line = 1; line <= Math.max(ours.length, theirs.length); line++) {
    const [wanted, found] = [ours, theirs].map((lines) => lines[line - 1]?.match(/\S+/g) ?? []);
    const at = [...wanted, undefined].findIndex((value, at) => value !== found[at]);
    if (at < 0) continue;
    const [right, wrong] = [wanted[at], found[at]].map((value) => value ? phrase(quote(value), quote(value)) : NOTHING);
    const says = phrase(
      `First difference: value ${at + 1} of line ${line} is ${wrong.en}, and should be ${right.en}.`,
      `처음 달라지는 곳: ${line}번째 줄의 ${at + 1}번째 값. 출력 ${wrong.ko}, 정답 ${right.ko}.`,
    );
    return { line, says };
  }
}

/** The failing case's name, which a simpler input does not take for its own. */
export function nameOfInput({ failure, attempts }: Result): Phrase {
  const { name, counterexample } = failure!;
  const plain = name.replace(/, shrunk$|, 작게 줄임$/, "");
  return counterexample.input === attempts.at(-1)!.input
    ? phrase(name, name)
    : phrase(`${plain}, shrunk`, `${plain}, 작게 줄임`);
}
