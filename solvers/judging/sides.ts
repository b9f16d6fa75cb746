/** Mixing up the width and the height, which any oblong grid invites. */
import { casesOf, type Format, type Puzzle, sideFields } from "../text/format.ts";
import { type Phrase, phrase } from "../text/phrase.ts";
import { isWrong, type Observation } from "./habit.ts";

export const MIXES_SIDES: Phrase = phrase("It mixes up the width and the height.", "가로와 세로를 뒤바꿔 씁니다.");

export function sidesAdvice(format: Format): Phrase {
  const grid = format.call?.grid;
  if (grid) {
    return phrase(
      `The length of ${grid} is the number of rows, and the length of ${grid}[0] the number of columns.`,
      `${grid}의 길이는 행의 수이고, ${grid}[0]의 길이는 열의 수입니다.`,
    );
  }
  const fields = sideFields(format);
  const [rows, cols] = ["height", "width"].map((side) => fields.find(({ means }) => means === side)!.name);
  const first = fields[0].means === "width" ? phrase("width", "가로") : phrase("height", "세로");
  return phrase(
    `The input gives the ${first.en} first: there are ${rows} rows of ${cols} values, in the reading, the bounds and every test.`,
    `입력은 ${first.ko}가 먼저입니다. 읽을 때와 검사할 때 모두 ${rows}행 ${cols}열로 맞추세요.`,
  );
}

export function isSquareGrid({ grid }: Puzzle): boolean {
  return (grid.layerWidth ?? grid.width) === grid.height;
}

/** Swapped sides can do anything to an oblong grid, so only this pattern speaks for them. */
export function failsOblongsOnly(observations: readonly Observation[], isSquare = isSquareGrid): boolean {
  // A program that is lost often hits on 0, -1 or the word for no route.
  const telling = observations.filter(({ expected }) => /^[1-9]|\s/.test(`${expected}`));
  const { squares = [], oblongs = [] } = Object.groupBy(
    telling,
    ({ puzzle }) => casesOf(puzzle).every(isSquare) ? "squares" : "oblongs",
  );
  const failed = (cases: Observation[]): number => cases.filter(isWrong).length / cases.length;
  if (failed(oblongs) >= 0.65 && failed(oblongs) - failed(squares) >= 0.3) return true;
  // Or it fails fewer, but so many that chance would hardly spare every square. A thin grid has faults of its own.
  const [roomy, even] = [oblongs, squares].map((cases) =>
    cases.filter(({ puzzle }) => casesOf(puzzle).every(({ grid }) => Math.min(grid.width, grid.height) >= 3))
  );
  return failed(squares) === 0 && (1 - failed(roomy)) ** even.length < 0.001;
}
