/** A problem as it is put to a learner. */
import type { Field, Format } from "../text/format.ts";
import { joinedBy, type Phrase, phrase } from "./phrase.ts";

export interface Statement {
  /** A paragraph each. */
  readonly rules: readonly Phrase[];
  /** A kind of line each. */
  readonly input: readonly Phrase[];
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

export function describeInput(format: Format, { numbers, cells, records = [] }: InputWords): Phrase[] {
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
  const values = joinedBy(
    ", ",
    cells.map(({ texts, name: { en, ko } }) => {
      const ends = texts.length > 1 ? [texts[0], texts.at(-1)] : texts;
      return phrase(`"${ends.join('" to "')}" ${en}`, `"${ends.join('"~"')}" ${ko}`);
    }),
  );
  const spacing = isUnspaced ? phrase("no spaces", "공백 없이") : phrase("spaces", "공백을 두고");
  return phrase(
    `${
      layers ? `${layers} layers, the lowest first, each ` : ""
    }${rows} rows of ${cols} cells, with ${spacing.en} between them: ${values.en}.`,
    `${layers ? `아래층부터 ${layers}개 층, 층마다 ` : ""}${rows}줄에 ${spacing.ko} ${cols}칸씩: ${values.ko}.`,
  );
}
