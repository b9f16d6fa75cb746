/** A problem as it is put to a learner. */
import type { Call, Field, Format } from "../text/format.ts";
import { joinedBy, type Phrase, phrase } from "../text/phrase.ts";

export interface Statement {
  /** A paragraph each. */
  readonly rules: readonly Phrase[];
  readonly input: InputWords;
  readonly output: Phrase;
  /** A limit of ours beside the one on cells. */
  readonly limit?: Phrase;
  /** Inputs, with "/" for a line end. */
  readonly examples: readonly string[];
}

/** What a format does not say of itself. */
export interface InputWords {
  /** For each field that is not a side. */
  readonly numbers: Readonly<Record<string, Phrase | undefined>>;
  readonly cells: readonly { readonly texts: readonly string[]; readonly name: Phrase }[];
  readonly records?: readonly { readonly names: string; readonly about: Phrase; readonly count?: string }[];
}

const SIDES: Partial<Record<NonNullable<Field["means"]>, Phrase>> = {
  width: phrase("the number of columns", "열의 수(가로)"),
  height: phrase("the number of rows", "행의 수(세로)"),
  side: phrase("the number of rows and of columns", "행과 열의 수"),
  layers: phrase("the number of layers", "층의 수"),
};

/** A phrase for each kind of line, or for each argument. */
export function describeInput(format: Format, words: InputWords): Phrase[] {
  if (format.call) return describeArguments(format, format.call, words);
  const { numbers, cells, records = [] } = words;
  const header = format.header.map((fields) =>
    lineOf(fields.map(({ name }) => name).join(" "), joinedBy("; ", fields.map((each) => describeField(each, numbers))))
  );
  const zeros = format.header[0].map(() => 0).join(" ");
  return [
    ...format.repeats === "counted"
      ? [
        lineOf("T", phrase("the number of cases. Each case is as follows", "케이스의 수. 각 케이스는 다음과 같습니다")),
      ]
      : [],
    ...header,
    ...format.symbols.length > 0 ? [describeRows(format, cells)] : [],
    ...records.map(({ names, about, count }) => lineOf(names, about, count)),
    ...format.repeats === "ended"
      ? [phrase(
        `More such cases may follow. The line "${zeros}" ends the input, and is not a case.`,
        `이런 케이스가 여러 개 이어집니다. "${zeros}" 줄은 입력의 끝이며 케이스가 아닙니다.`,
      )]
      : [],
  ];
}

function describeArguments(format: Format, call: Call, { numbers, cells }: InputWords): Phrase[] {
  const names = format.header[0].map(({ name }) => name);
  const [rows, cols] = [names[0], names.at(-1)];
  const kind = call.hasCharacters ? phrase("characters", "문자") : phrase("integers", "정수");
  const values = describeCells(cells, call.hasCharacters ? '"' : "");
  const fields = joinedBy("; ", format.header.flat().map((each) => describeField(each, numbers)));
  const sharing = phrase(
    `${call.site} makes many calls in one process, so keep nothing from one call to the next.`,
    `${call.site}는 한 프로세스에서 함수를 여러 번 호출합니다. 앞선 호출의 값을 남겨 두지 마세요.`,
  );
  return [
    phrase(
      `${call.grid} has ${rows} rows of ${cols} ${kind.en}: ${values.en}.`,
      `${call.grid}: ${rows}행 ${cols}열의 ${kind.ko}. ${values.ko}.`,
    ),
    phrase(`${fields.en}.`, `${fields.ko}.`),
    ...format.repeats ? [sharing] : [],
  ];
}

function describeCells(cells: InputWords["cells"], quote: string): Phrase {
  return joinedBy(
    ", ",
    cells.map(({ texts, name: { en, ko } }) => {
      const ends = (texts.length > 1 ? [texts[0], texts.at(-1)] : texts).map((text) => quote + text + quote);
      return phrase(`${ends.join(" to ")} ${en}`, `${ends.join("~")} ${ko}`);
    }),
  );
}

function lineOf(names: string, { en, ko }: Phrase, count?: string): Phrase {
  return phrase(
    `${count ? `${count} lines` : "A line"} "${names}": ${en}.`,
    `"${names}" ${count ? `${count}줄` : "한 줄"}: ${ko}.`,
  );
}

function describeField({ name, means, judge }: Field, numbers: InputWords["numbers"]): Phrase {
  const { en, ko } = numbers[name] ?? SIDES[means!]!;
  const [least, most] = judge.map((limit) => limit.toLocaleString("en"));
  return phrase(`${name} is ${en}, from ${least} to ${most}`, `${name} = ${ko}, ${least} 이상 ${most} 이하`);
}

function describeRows({ header, isUnspaced }: Format, cells: InputWords["cells"]): Phrase {
  const nameOf = (wanted: Field["means"]): string | undefined =>
    header.flat().find(({ means }) => means === wanted)?.name;
  const [cols, rows] = [nameOf("width"), nameOf("height")].map((name) => name ?? nameOf("side"));
  const layers = nameOf("layers");
  const values = describeCells(cells, '"');
  const spacing = isUnspaced ? phrase("no spaces", "공백 없이") : phrase("spaces", "공백을 두고");
  return phrase(
    `${
      layers ? `${layers} layers, the lowest first, each ` : ""
    }${rows} rows of ${cols} cells, with ${spacing.en} between them: ${values.en}.`,
    `${layers ? `아래층부터 ${layers}개 층, 층마다 ` : ""}${rows}줄에 ${spacing.ko} ${cols}칸씩: ${values.ko}.`,
  );
}
