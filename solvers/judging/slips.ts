/** Slips of input and output, which any problem's programs can make. */
import { type Phrase, phrase } from "../story/phrase.ts";
import { lineNumberAt } from "../text/lines.ts";
import { type Habit, mistake, type Reply } from "./habit.ts";

export const SLIPS = {
  readsFile: slip(
    "reads-a-file",
    phrase(
      "It uses a file, where the judge gives stdin and reads stdout.",
      "채점기는 표준 입출력을 쓰는데 이 프로그램은 파일을 씁니다.",
    ),
    phrase(
      "Remove the line that opens the file, such as freopen, open or System.setIn.",
      "freopen, open, System.setIn처럼 파일을 여는 줄을 지우세요.",
    ),
  ),
  expectsCount: slip(
    "expects-case-count",
    phrase(
      "It reads a count of cases first: with a 1 before the input, it answers.",
      "테스트 케이스의 수를 먼저 읽습니다. 입력 앞에 1을 붙이면 답을 냅니다.",
    ),
    phrase(
      "This problem's input is one case with no count, so remove that loop.",
      "이 문제의 입력은 개수 없이 케이스 하나뿐입니다. 그 반복문을 지우세요.",
    ),
  ),
  expectsSpaces: slip(
    "expects-spaces",
    phrase(
      "It reads a row as spaced numbers: with spaces put in, it answers.",
      "한 줄을 공백으로 나뉜 수로 읽습니다. 공백을 넣으면 답을 냅니다.",
    ),
    phrase(
      "A row's digits have no spaces, so read it as a string, or one digit at a time.",
      "숫자가 붙어서 주어지므로 문자열로 읽거나 한 자리씩 읽으세요.",
    ),
  ),
  noOutput: slip(
    "no-output",
    phrase("It ends without printing anything.", "아무것도 출력하지 않고 끝납니다."),
    phrase(
      "Check that the function is called, and that its result is printed.",
      "함수를 호출하는지, 그 결과를 출력하는지 확인하세요.",
    ),
  ),
  extraOutput: slip(
    "extra-output",
    phrase("It prints more than the answer.", "답 말고 다른 것도 출력합니다."),
    phrase(
      "Print one number only: remove debug prints, prompts and labels, and stop after the answer.",
      "수 하나만 출력하세요. 디버그 출력, 안내 문구, 번호를 지우고 답을 낸 뒤에는 끝내세요.",
    ),
  ),
};

function slip(id: string, says: Phrase, fix: Phrase): Habit {
  return mistake<object>(id, fix)({}, says);
}

/** Where the answer stands among whatever else a program prints. */
export type Place = "first" | "last";

const NUMBER = /(?<![#\w.])-?\d+(?:\.\d+)?(?:e[-+]?\d+)?/gi;

export function numberIn(output: string, place: Place): Reply {
  const number = output.match(NUMBER)?.at(place === "first" ? 0 : -1);
  return number === undefined ? "other" : Number(number);
}

/** A lone wrong number, or a lone word such as None, is a wrong answer and no more. */
export function hasExtraOutput(output: string, expected: number): boolean {
  const text = output.trimEnd();
  if (text === `${expected}` || numberIn(text, "last") === "other") return false;
  return Number.isNaN(Number(text)) || Number(text) === expected;
}

/** Comments, and what the judge's own macros leave out. */
const NOT_RUN =
  /\/\*.*?\*\/|(?<![:"'])\/\/[^\n]*|#\s*if(?:ndef\s+(?:ONLINE_JUDGE|BOJ)|def\s+(?!ONLINE_JUDGE|BOJ)).*?#\s*e(?:lse|ndif)|#[^\n]*/gs;
const OPENS_FILE =
  /\bf(?:re)?open\s*\(|\b(?:open|readFileSync)\s*\(\s*r?["'`](?!\/dev\/std)|\bnew\s+(?:java\.io\.)?File\w*\s*\(|\b[io]fstream\b/;

/** The first line of a source that opens a file, and whether any sends the output to one. */
export function fileUse(source: string): { line: number; takesOutput: boolean } | undefined {
  const code = source.replace(NOT_RUN, (text) => text.replace(/[^\n]/g, " "));
  const at = code.search(OPENS_FILE);
  return at < 0
    ? undefined
    : { line: lineNumberAt(code, at), takesOutput: /stdout\s*(\)|=\s*open)|setOut|ofstream/.test(code) };
}
