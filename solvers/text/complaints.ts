/** What is said of text that cannot be read. In English, a complaint goes on from "line 3". */
import { counted, quote } from "../grid/words.ts";
import { type Format, sideFields } from "./format.ts";
import { errorSaying, listed, type Phrase, phrase, verbatim, withParticle } from "./phrase.ts";

/** Fewer consecutive values than this are listed one by one. */
const LEAST_RANGE = 6;

export function unreadable(line: number, complaint: Phrase, Kind: new (message: string) => Error = SyntaxError): Error {
  const { en, ko } = complaint;
  return errorSaying(Kind, phrase(`Cannot read grid: line ${line} ${en}`, `${line}번째 줄을 읽을 수 없습니다. ${ko}`));
}

/** A string is the user's own text. */
export function mismatch(found: Phrase | string, wanted: Phrase): Phrase {
  const { en, ko } = typeof found === "string" ? verbatim(quote(found)) : found;
  return phrase(`has ${en}, expected ${wanted.en}`, `읽은 것: ${ko}, 필요한 것: ${wanted.ko}`);
}

export function endsEarly(wanted: Phrase, what = phrase("input", "입력")): Phrase {
  return phrase(`ends the ${what.en}, expected ${wanted.en}`, `${what.ko}이 끝났습니다. 더 필요한 것: ${wanted.ko}`);
}

/** Undefined if the count is allowed. `en` follows it, and `ko` names it. */
export function excess(count: number, most: number, en: string, ko: string): Phrase | undefined {
  if (count <= most) return undefined;
  const [found, limit] = [count, most].map((number) => number.toLocaleString("en"));
  return mismatch(phrase(`${found} ${en}`, `${ko} ${found}`), phrase(`at most ${limit}`, `${limit} 이하`));
}

export function caseWith(found: Phrase, wanted: Phrase): Phrase {
  return phrase(
    `begins a case with ${found.en}, expected ${wanted.en}`,
    `이 케이스에 있는 것: ${found.ko}, 필요한 것: ${wanted.ko}`,
  );
}

export function caseWithNo({ en, ko }: Phrase): Phrase {
  return phrase(`begins a case with no ${en}, expected one`, `이 케이스에는 ${withParticle(ko, "가")} 없습니다`);
}

export function advised(complaint: Phrase, advice: Phrase): Phrase {
  return phrase(`${complaint.en}; ${advice.en}`, `${complaint.ko}. ${advice.ko}`);
}

export function withSwapAdvice(complaint: Phrase, format: Format, width: number, height: number): Phrase {
  const [first, second] = sideFields(format);
  const [side, sides] = first.means === "width" ? ["가로", `${height} ${width}`] : ["세로", `${width} ${height}`];
  const advice = phrase(
    `the rows fit only if ${first.name} and ${second.name} are swapped: write the ${first.means} first, as "${sides}"`,
    `${first.name}, ${second.name}의 순서가 바뀐 것 같습니다. "${sides}"처럼 ${side}를 먼저 쓰세요`,
  );
  return advised(complaint, advice);
}

export function between(least: number | string, most: number | string): Phrase {
  return phrase(`${least} to ${most}`, `${least}~${most}`);
}

export function cellCount(count: number): Phrase {
  return phrase(counted(count, "cell"), `${count}칸`);
}

export function nthRow(row: number, height: number): Phrase {
  return phrase(`row ${row + 1} of ${height}`, `${height}행 중 ${row + 1}번째 행`);
}

export function cellsInRow(width: number, row: number, height: number): Phrase {
  const { en, ko } = nthRow(row, height);
  return phrase(`${width} in ${en}`, `${width}칸(${ko})`);
}

export function nthRecord(length: number, record: number, count: number): Phrase {
  return phrase(
    `${length} whole numbers, as line ${record + 1} of ${count} such`,
    `정수 ${length}개(이런 ${count}줄 중 ${record + 1}번째)`,
  );
}

/** As `0 or 1`, or `0 to 6, or 9`. */
export function cellValues({ tiles }: Format): Phrase {
  const written = tiles.flatMap(({ text }) => text ?? []);
  const { length } = written.filter((symbol, at) => Number(symbol) === Number(written[0]) + at);
  if (length < LEAST_RANGE) return phrase(listed(written.map(verbatim), "or").en, `${written.join(", ")} 중 하나`);
  const { en, ko } = between(written[0], written[length - 1]);
  const others = written.slice(length);
  return phrase([en, ...others].join(", or "), [ko, ...others].join(" 또는 "));
}
