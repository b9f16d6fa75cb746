/** What more than one form of the report says. */
import { type Phrase, phrase } from "../../../solvers/story/phrase.ts";
import type { Source } from "../build/source.ts";
import type { Verdict } from "../run/verdict.ts";

export const MEANINGS: Record<Verdict, Phrase> = {
  AC: phrase("accepted", "맞았습니다"),
  WA: phrase("wrong answer", "틀렸습니다"),
  TLE: phrase("time limit exceeded", "시간 초과"),
  MLE: phrase("memory limit exceeded", "메모리 초과"),
  RE: phrase("runtime error", "런타임 에러"),
  OLE: phrase("output limit exceeded", "출력 초과"),
  CE: phrase("compile error", "컴파일 에러"),
};
export const RIGHT_ROUTE = phrase("Right route", "올바른 경로");
export const LIKELY_ROUTE = phrase("Its likely route", "프로그램의 예상 경로");
export const NOTHING = phrase("(nothing)", "(없음)");

const MAX_OUTPUT = 2000;

/** The beginning of what a program or its compiler wrote, in the user's own file names. */
export function openingOf(text: string, source: Source | undefined): string {
  return (source?.restate(text) ?? text).trimEnd().slice(0, MAX_OUTPUT);
}

export function likelyMistake(id: string): Phrase {
  return phrase(`Likely mistake: ${id}`, `의심되는 실수: ${id}`);
}
