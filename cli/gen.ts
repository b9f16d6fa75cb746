import type { Family, FamilyOptions } from "../solvers/generate/family.ts";
import { MAX_SEED } from "../solvers/generate/random.ts";
import { DEFAULT_RUNS, DEFAULT_SEED, MAX_RUNS } from "../solvers/judging/suite.ts";
import type { Problem } from "../solvers/problems/problem.ts";
import { Allowance } from "../solvers/text/allowance.ts";
import { type Format, isLayered, joinCases, type Puzzle } from "../solvers/text/format.ts";
import { writeInput } from "../solvers/text/write.ts";
import { type Arguments, type Command, refuseExtra, UsageError, wholeOption } from "./command.ts";
import { countInputs } from "./input.ts";
import { print, showProgress } from "./output.ts";
import { loadProblem } from "./problem.ts";
import { printing } from "./printing.ts";

const SLOW_CELLS = 10_000_000;
const MAX_COUNT = 1_000_000;

export const command: Command = {
  help: `Write a worst-case grid in the judge's format, or export the test suite.

Usage: gridbfs gen <problem> <family> [--size N|WxH] [--budget K] [--seed S] [--count N]
       gridbfs gen <problem> --list
       gridbfs gen <problem> --suite DIR|FILE.zip [--runs N] [--seed S] [--force]

Options:
  --size N|WxH   The grid's size (default: the judge's largest). WxHxL has layers
  --budget K     For a problem with a K (default: the judge's largest). Also --jumps
  --count N      Write N cases, with the seed and those after it. Where the
                 judge puts many cases in one input, they make one
  --seed S       The same seed gives the same bytes (default: 1)
  --output FILE  Write to FILE, which must be new, empty, or such cases
  --list         Print each family, and what it stresses
  --suite DIR    Write the cases that judge runs, as NAME.in and NAME.out. In
                 FILE.zip they are 1.in, 1.out and so on, for a school's judge
  --runs N       How many random cases the suite has (default: ${DEFAULT_RUNS})
  --force        Let --suite overwrite files

Examples:
  deno run cli.ts gen monkey maze --size 40x20 --budget 3
  deno run cli.ts gen taxi random --size 5 --count 10
  deno run cli.ts gen shark ties | ./my-program
  deno run --allow-read --allow-write cli.ts gen shark --suite cases

Permissions: none, but --allow-read and --allow-write for --suite and --output.
`,
  switches: ["list", "force"],
  options: ["size", "budget", "jumps", "seed", "count", "suite", "runs", "output"],

  async run(given) {
    const [name, familyName] = given.words;
    const problem = await loadProblem(name);
    if (given.options.has("suite")) {
      refuseExtra(given, 1, ["suite", "runs", "seed", "force"]);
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
    if (given.switches.has("list")) {
      refuseExtra(given, 1, ["list"]);
      const width = Math.max(...names.map(({ length }) => length));
      print(names.map((name) => `${name.padEnd(width)}  ${families[name].stresses}\n`).join(""));
      return 0;
    }
    refuseExtra(given, 2, ["size", budgetFlag(given), "seed", "count", "output"]);
    if (!names.includes(familyName)) {
      const found = familyName === undefined ? "No family given" : `Unknown family "${familyName}"`;
      throw new UsageError(`${found}: use ${names.join(", ")}`);
    }
    const isOwn = (text: string): boolean => countInputs(text, problem.format) > 0;
    await printing(
      given,
      { kind: "just cases of this problem", isOwn },
      () => printMembers(problem, families[familyName], given),
    );
    return 0;
  },
};

function printMembers(problem: Problem, family: Family<Puzzle>, given: Arguments): void {
  const options = familyOptions(given);
  const count = wholeOption(given, "count", MAX_COUNT) ?? 1;
  const { width = 0, height = 0 } = options;
  // Making a grid is one long call, so its size has to tell in advance whether it will be slow.
  if (width * height > SLOW_CELLS) showProgress(`Making a ${width}×${height} grid`, 0);
  const { format } = problem;
  if (options.layers !== undefined && !isLayered(format)) {
    throw new UsageError(`--size has three numbers, but ${problem.name} has no layers: give N or WxH`);
  }
  try {
    const members = new Array(count).keys().map((made) => {
      const seed = ((options.seed ?? DEFAULT_SEED) + made) % (MAX_SEED + 1);
      return family.make({ ...options, seed });
    });
    const inputs = format.repeats && count > 0 ? [joinCases(withinLimits(format, members))] : members;
    for (const input of inputs) print(writeInput(format, input));
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

/** The cases of one input, which must be one that can be read back. */
function withinLimits(format: Format, members: Iterable<Puzzle>): Puzzle[] {
  const allowance = new Allowance(format);
  return Array.from(members, (member) => {
    const fault = allowance.take(format.toHeader(member));
    if (fault) throw new UsageError(`Cannot make an input that has ${fault}: ask for fewer or smaller cases`);
    return member;
  });
}

/** Either name will do, but not both. */
function budgetFlag({ options }: Arguments): string {
  return options.has("jumps") ? "jumps" : "budget";
}

function familyOptions(given: Arguments): FamilyOptions & { layers?: number } {
  const size = given.options.get("size");
  const sides = size?.match(/^(\d+)(?:[x×](\d+))?(?:[x×](\d+))?$/i);
  if (sides === null) throw new UsageError(`--size is "${size}": give N or WxH, such as 20 or 40x20`);
  return {
    ...sides && { width: Number(sides[1]), height: Number(sides[2] ?? sides[1]) },
    ...sides?.[3] && { layers: Number(sides[3]) },
    budget: wholeOption(given, budgetFlag(given), Number.MAX_SAFE_INTEGER),
    seed: wholeOption(given, "seed", MAX_SEED),
  };
}
