/** Mixing up the width and the height, which any oblong grid invites. */
import { type Phrase, phrase } from "../story/phrase.ts";
import { type Format, sideFields } from "../text/format.ts";
import { isWrong, type Observation } from "./habit.ts";

export const MIXES_SIDES: Phrase = phrase("It mixes up the width and the height.", "가로와 세로를 뒤바꿔 씁니다.");

export function sidesAdvice(format: Format): Phrase {
  const fields = sideFields(format);
  const [rows, cols] = ["height", "width"].map((side) => fields.find(({ means }) => means === side)!.name);
  const first = fields[0].means === "width" ? phrase("width", "가로") : phrase("height", "세로");
  return phrase(
    `The input gives the ${first.en} first: there are ${rows} rows of ${cols} values, in the reading, the bounds and every test.`,
    `입력은 ${first.ko}가 먼저입니다. 입력, 범위 검사, 도착 검사 모두 ${rows}행 ${cols}열로 맞추세요.`,
  );
}

/** Swapped sides can do anything to an oblong grid, so only this pattern speaks for them. */
export function failsOblongsOnly(observations: readonly Observation[]): boolean {
  const crossable = observations.filter(({ expected }) => expected > 0);
  const [squares, oblongs] = [true, false].map((isSquare) => {
    return crossable.filter(({ puzzle: { grid } }) => (grid.width === grid.height) === isSquare);
  });
  const failed = (cases: Observation[]): number => cases.filter(isWrong).length / cases.length;
  return failed(oblongs) >= 0.65 && failed(oblongs) - failed(squares) >= 0.3;
}
