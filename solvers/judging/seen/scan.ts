/** A loop that reads the grid with its sides the wrong way round. */
import { phrase } from "../../story/phrase.ts";
import type { Fact } from "./facts.ts";
import type { Sample } from "./fitting.ts";

export function swappedScan({ puzzle: { grid }, trace }: Sample): Fact | undefined {
  const { width, height } = grid;
  const scan = trace.events.filter(({ site, values }) => site.isInput && values.length === 2);
  const isInPlace = ([row, col]: readonly number[], at: number): boolean =>
    row - scan[0].values[0] === Math.floor(at / height) && col - scan[0].values[1] === at % height;
  if (width === height || scan.length !== width * height || !scan.every(({ values }, at) => isInPlace(values, at))) {
    return undefined;
  }
  const { line, name } = scan[0].site;
  return {
    id: "swapped-sides",
    line,
    says: phrase(
      `Line ${line} fills ${name} as ${height} wide and ${width} high, but the grid is ${width} wide and ${height} high.`,
      `${line}번 줄은 ${name} 배열을 ${width}행 ${height}열로 읽지만, 격자는 ${height}행 ${width}열입니다.`,
    ),
    fix: phrase(
      "Check which of the two sides the input gives first.",
      "입력에서 가로와 세로 중 무엇이 먼저인지 확인하세요.",
    ),
  };
}
