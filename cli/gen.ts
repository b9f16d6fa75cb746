import type { Family, LayeredOptions } from "../solvers/generate/family.ts";
import { MAX_SEED } from "../solvers/generate/random.ts";
import { DEFAULT_RUNS, DEFAULT_SEED, MAX_RUNS, MOST_SHORT_CASES } from "../solvers/judging/suite.ts";
import type { Problem } from "../solvers/problems/problem.ts";
import { headerTest } from "../solvers/text/faults.ts";
import { fieldFor, type Format, joinCases, type Puzzle } from "../solvers/text/format.ts";
import { headerOf } from "../solvers/text/parts.ts";
import { phrase } from "../solvers/text/phrase.ts";
import { writeInput } from "../solvers/text/write.ts";
import {
  type Arguments,
  badValue,
  type Command,
  refuseExtra,
  refusingRange,
  UsageError,
  wholeOption,
} from "./command.ts";
import { countInputs } from "./input.ts";
import { print, showProgress } from "./output.ts";
import { OUTPUT_FLAG, printing } from "./printing.ts";
import { loadProblem, SOLUTION_FLAG } from "./problem.ts";

const SLOW_CELLS = 10_000_000;
const MAX_COUNT = 1_000_000;

export const command: Command = {
  summary: phrase(
    "Write a worst-case grid, or export the test suite.",
    "최악의 입력을 만들거나, 채점용 케이스를 내보냅니다.",
  ),
  usage: [
    "gen <problem> <family> [options]",
    "gen <problem> --list",
    "gen <problem> --suite DIR|FILE.zip [options]",
  ],
  flags: {
    "size N|WxH": phrase(
      "The grid's size (default: the judge's largest). WxHxL has layers",
      "격자의 크기 (기본값: 문제의 최대 크기). 여러 층이면 WxHxL",
    ),
    "budget K": phrase("For a problem with a K (default: the judge's largest)", "K가 있는 문제의 K (기본값: 최댓값)"),
    "jumps K": phrase("The same as --budget", "--budget과 같습니다"),
    "count N": phrase(
      "Write N cases, with the seed and those after it. Where the judge puts many cases in one input, they make one",
      "시드를 1씩 늘려 케이스 N개를 만듭니다. 입력 하나에 케이스가 여럿인 문제에서는 입력 하나가 됩니다",
    ),
    "seed S": phrase("The same seed gives the same bytes (default: 1)", "시드가 같으면 결과도 같습니다 (기본값: 1)"),
    ...OUTPUT_FLAG,
    list: phrase("Print each family, and what it stresses", "만들 수 있는 격자의 종류(family)를 영어로 보여 줍니다"),
    "suite DIR": phrase(
      `Write the cases that judge runs, as NAME.in and NAME.out. FILE.zip has up to ${MOST_SHORT_CASES} of them, as 1.in, 1.out and so on`,
      `judge가 실행하는 케이스를 NAME.in과 NAME.out으로 씁니다. FILE.zip에는 그중 ${MOST_SHORT_CASES}개까지 1.in, 1.out처럼 들어갑니다`,
    ),
    "runs N": phrase(
      `How many random cases (default: ${DEFAULT_RUNS}). With this, a zip has the whole suite too`,
      `무작위 케이스의 수 (기본값: ${DEFAULT_RUNS}). 이 옵션을 주면 zip에도 모든 케이스가 들어갑니다`,
    ),
    force: phrase("Let --suite overwrite files", "--suite가 기존 파일을 덮어쓰게 합니다"),
    ...SOLUTION_FLAG,
  },
  examples: [
    "gen monkey maze --size 40x20 --budget 3",
    "gen taxi random --size 5 --count 10",
    "gen shark ties | ./my-program",
    "gen shark --suite cases",
  ],
  permissions: phrase(
    "none, but --allow-read and --allow-write for --suite and --output.",
    "없음. --suite와 --output에는 --allow-read --allow-write.",
  ),

  async run(given) {
    const [name, familyName] = given.words;
    const problem = await loadProblem(name, given);
    if (given.options.has("suite")) {
      refuseExtra(given, 1, ["suite", "runs", "seed", "force", "no-sandbox"]);
      const [runs, seed] = [wholeOption(given, "runs", MAX_RUNS), wholeOption(given, "seed", MAX_SEED)];
      const { exportSuite } = await import("./suite.ts");
      await exportSuite(problem, given.options.get("suite")!, {
        runs,
        seed,
        mayOverwrite: given.switches.has("force"),
      });
      return 0;
    }
    const families = await problem.families();
    const names = Object.keys(families);
    if (names.length === 0) {
      throw new UsageError(
        `${problem.name} has no families of grids: use --suite`,
        `${problem.name} 문제에는 격자의 종류가 없습니다. --suite를 쓰세요`,
      );
    }
    if (given.switches.has("list")) {
      refuseExtra(given, 1, ["list"]);
      const width = Math.max(...names.map(({ length }) => length));
      print(names.map((name) => `${name.padEnd(width)}  ${families[name].stresses}\n`).join(""));
      return 0;
    }
    refuseExtra(given, 2, ["size", budgetFlag(given), "seed", "count", "output"]);
    if (!names.includes(familyName)) {
      const { en, ko } = familyName === undefined
        ? phrase("No family given", "격자의 종류를 고르지 않았습니다")
        : phrase(`Unknown family "${familyName}"`, `모르는 종류입니다("${familyName}")`);
      throw new UsageError(`${en}: use ${names.join(", ")}`, `${ko}. ${names.join(", ")} 중 하나를 쓰세요`);
    }
    const isOwn = (text: string): boolean => countInputs(text, problem.format) > 0;
    await printing(given, { isOwn }, () => printMembers(problem, families[familyName], given));
    return 0;
  },
};

function printMembers(problem: Problem, family: Family<Puzzle>, given: Arguments): void {
  const options = familyOptions(given);
  const count = wholeOption(given, "count", MAX_COUNT) ?? 1;
  const { width = 0, height = 0 } = options;
  // Making a grid is one long call, so its size has to tell in advance whether it will be slow.
  if (width * height > SLOW_CELLS) showProgress(phrase("Making the grid", "격자 만드는 중"), 0);
  const { format } = problem;
  if (options.layers !== undefined && !fieldFor(format, "layers")) {
    throw new UsageError(
      `--size has three numbers, but ${problem.name} has no layers: give N or WxH`,
      `${problem.name} 문제에는 층이 없습니다. --size에 N이나 WxH를 주세요`,
    );
  }
  refusingRange(() => {
    const members = new Array(count).keys().map((made) => {
      const seed = ((options.seed ?? DEFAULT_SEED) + made) % (MAX_SEED + 1);
      return family.make({ ...options, seed });
    });
    const inputs = format.repeats && count > 0 ? [joinCases(withinLimits(format, members))] : members;
    for (const input of inputs) print(writeInput(format, input));
  });
}

/** The cases of one input, which must be one that can be read back. */
function withinLimits(format: Format, members: Iterable<Puzzle>): Puzzle[] {
  const faultIn = headerTest(format);
  return Array.from(members, (member) => {
    const fault = faultIn(headerOf(format, member));
    if (!fault) return member;
    throw new UsageError(
      `Cannot make an input that ${fault.en}: ask for fewer or smaller cases`,
      `다시 읽을 수 없을 만큼 큰 입력입니다(${fault.ko}). 케이스의 수나 크기를 줄이세요`,
    );
  });
}

/** Either name will do, but not both. */
function budgetFlag({ options }: Arguments): string {
  return options.has("jumps") ? "jumps" : "budget";
}

function familyOptions(given: Arguments): LayeredOptions {
  const size = given.options.get("size");
  const sides = size?.match(/^(\d+)(?:[x×](\d+))?(?:[x×](\d+))?$/i);
  if (sides === null) {
    throw badValue("size", size!, phrase("N or WxH, such as 20 or 40x20", "20, 40x20 같은 N이나 WxH"));
  }
  return {
    ...sides && { width: Number(sides[1]), height: Number(sides[2] ?? sides[1]) },
    ...sides?.[3] && { layers: Number(sides[3]) },
    budget: wholeOption(given, budgetFlag(given), Number.MAX_SAFE_INTEGER),
    seed: wholeOption(given, "seed", MAX_SEED),
  };
}
