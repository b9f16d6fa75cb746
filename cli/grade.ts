import { resolve } from "node:path";
import { type Arguments, type Command, UsageError } from "./command.ts";
import { isSourceIn, LANGUAGES } from "./judge/build/languages.ts";
import { BrokenToolchain } from "./judge/build/toolchain.ts";
import { type Grade, gradeProgram } from "./judge/class/grading.ts";
import { ReportFolder } from "./judge/class/reports.ts";
import { eachFolder, eachSource, type HandIn } from "./judge/class/submissions.ts";
import { gradesAsCsv, gradesAsTable, isGrades } from "./judge/class/tables.ts";
import {
  type Assignment,
  checkPermissions,
  chooseAssignment,
  chooseLimits,
  chosenLanguage,
  SHARED_HELP,
  SHARED_OPTIONS,
} from "./judge/options.ts";
import { Runner } from "./judge/run/runner.ts";
import { inOrder } from "./judge/run/slots.ts";
import type { Entry } from "./judge/trial.ts";
import { chooseLocale } from "./locale.ts";
import { complain, print, showProgress, toJson, warn } from "./output.ts";
import { loadProblem } from "./problem.ts";
import { printing } from "./printing.ts";

export const command: Command = {
  help: `Run every case on every submission, and print a table of the results.

Usage: gridbfs grade <problem> FOLDER|SOURCE… [options]

A FOLDER is searched for sources, and so are the folders within it. The programs
are NOT sandboxed: they run as you, so grade other people's code in a container.

Options:
${SHARED_HELP}
  --by-folder            One row for each student's folder within FOLDER, whose
                         files are built together
  --reports DIR          Write each student's report, as judge gives it
  --locale en|ko         The reports' language (default: Korean for a student
                         whose name or source has any, or else the system's)
  --csv                  Print CSV, for a spreadsheet
  --json                 Print one JSON object for each submission
  --output FILE          Write to FILE, which must be new, empty, or such grades

--language applies to the files of that language, and leaves the others be.

Examples:
  gridbfs grade monkey class --by-folder --seed 4711 --csv --output marks.csv

Permissions: --allow-run --allow-read --allow-write.
Exit codes: 0 once all are graded, whatever their verdicts, 2 for bad usage.
`,
  switches: ["csv", "json", "by-folder"],
  options: [...SHARED_OPTIONS, "reports", "locale", "output"],

  async run(given) {
    const { words, afterDashes, switches, options } = given;
    const problem = await loadProblem(words[0]);
    if (switches.has("csv") && switches.has("json")) {
      throw new UsageError("--csv and --json both write to stdout: give one of them");
    }
    if (options.has("locale") && !options.has("reports")) {
      throw new UsageError("--locale is for reports: add --reports");
    }
    checkPermissions();
    const found = [...words.slice(1), ...afterDashes].map((path) =>
      switches.has("by-folder") ? eachFolder(path, problem.format.call) : eachSource(path)
    );
    for (const remark of found.flatMap(({ remarks }) => remarks)) warn(remark);
    const written = ["reports", "output"].flatMap((flag) => options.has(flag) ? resolve(options.get(flag)!) : []);
    const handIns = [...new Map(found.flatMap(({ handIns }) => handIns).map((each) => [each.name, each])).values()]
      .filter(({ name, path }) => path !== undefined || !written.includes(resolve(name)));
    if (handIns.length === 0) {
      throw new UsageError("Give submissions to grade: a FOLDER that has sources, or SOURCE files");
    }
    const assignment = await chooseAssignment(problem, given);
    const isOwn = (text: string): boolean => isGrades(text, handIns.map(({ name }) => name));
    let broken: UsageError | undefined;
    await printing(given, { kind: "just the grades of these submissions", isOwn }, async () => {
      broken = await printGrades(assignment, handIns, given);
    });
    return broken ? complain(broken) : 0;
  },
};

/** Returns what is wrong with the tools, if they kept any submission from being judged. */
async function printGrades(
  assignment: Assignment,
  handIns: readonly HandIn[],
  given: Arguments,
): Promise<UsageError | undefined> {
  const { switches, options } = given;
  const chosen = chosenLanguage(given);
  function entryOf({ path, others }: HandIn): Entry {
    const language = [...chosen ? [chosen] : [], ...LANGUAGES].find((each) => isSourceIn(each, path ?? ""));
    return { path, others, command: [], language, limits: chooseLimits(assignment.plan, language, given) };
  }
  const reports = options.has("reports")
    ? new ReportFolder(options.get("reports")!, assignment, handIns, chooseLocale(given), options.has("locale"))
    : undefined;
  using runner = await Runner.open(Math.max(...handIns.map((each) => entryOf(each).limits.megabytes)));
  const grades: Grade[] = [];
  let broken: UsageError | undefined;
  const all = inOrder(
    handIns,
    runner.width + 1,
    (each) => gradeProgram(runner, assignment, each, entryOf(each), reports !== undefined),
  );
  for await (const graded of all) {
    grades.push(graded.grade);
    reports?.write(graded);
    if (graded.error instanceof BrokenToolchain) broken ??= graded.error;
    if (switches.has("json")) print(`${toJson(graded.grade)}\n`);
    showProgress(`Graded ${grades.length} of ${handIns.length}`, 0);
  }
  // Only with a byte order mark does Excel open a file as UTF-8.
  if (switches.has("csv")) print((options.has("output") ? "\ufeff" : "") + gradesAsCsv(grades));
  else if (!switches.has("json")) print(gradesAsTable(grades));
  return broken;
}
