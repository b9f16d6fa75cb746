/** Facts about which way a program's tests go, and which of its loops never ends. */
import { type Phrase, phrase } from "../../text/phrase.ts";
import type { Fact } from "./facts.ts";
import type { Site, Trace } from "./trace.ts";

/** One outcome of an `if`. */
export interface Branch {
  readonly site: Site;
  readonly isTrue: boolean;
}

export function isTaken({ site, isTrue }: Branch, { totals }: Trace): boolean {
  const { count = 0, sum = 0 } = totals.get(site) ?? {};
  return isTrue ? sum > 0 : sum < count;
}

export function branchesOf({ sites }: Trace): Branch[] {
  return sites.filter(({ kind }) => kind === "test").flatMap((site) =>
    [true, false].map((isTrue) => ({ site, isTrue }))
  );
}

/** For a branch that every failing case took, and no passing one. */
export function onlyWhenWrong({ site: { line }, isTrue }: Branch, failing: number, passing: number): Fact {
  const truth = isTrue ? "참" : "거짓";
  return {
    id: "only-when-wrong",
    line,
    isExact: false,
    says: phrase(
      `The test on line ${line} comes out ${isTrue} on all ${failing} failing cases tried, and never on ${passing} that pass.`,
      `${line}번 줄의 조건은 틀린 케이스 ${failing}개 모두에서 ${truth}이 된 적이 있고, 맞은 케이스 ${passing}개에서는 한 번도 그렇지 않았습니다.`,
    ),
    fix: phrase("Follow what the program does then.", "그때 프로그램이 무엇을 하는지 따라가 보세요."),
  };
}

/** For a run that was cut short: the innermost `while` that it never left in the second half of its log. */
export function endlessLoop({ events, isCutShort }: Trace, where: Phrase): Fact | undefined {
  const running = [...new Set(events.slice(events.length >> 1).map(({ site }) => site))];
  const stuck = running.flatMap(({ whileLines, scope }) =>
    whileLines.find((line) => running.every((site) => site.scope !== scope || site.whileLines.includes(line))) ?? []
  );
  const [line, other] = new Set(stuck);
  if (!isCutShort || line === undefined || other !== undefined) return undefined;
  return {
    id: "endless-loop",
    line,
    says: phrase(
      `The loop on line ${line} is still going after many thousands of steps ${where.en}.`,
      `${line}번 줄의 반복문은 ${where.ko} 수만 단계가 지나도 끝나지 않습니다.`,
    ),
    fix: phrase(
      "Check that each round changes something that brings the end nearer.",
      "한 바퀴 돌 때마다 끝나는 조건에 가까워지는지 확인하세요.",
    ),
  };
}
