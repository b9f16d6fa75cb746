import { join } from "node:path";
import { type Command, fileError, UsageError } from "./command.ts";
import { isSourceIn, LANGUAGES } from "./judge/build/languages.ts";
import { type Grade, gradeProgram } from "./judge/grading.ts";
import {
  checkPermissions,
  chooseAssignment,
  chooseLimits,
  chosenLanguage,
  SHARED_HELP,
  SHARED_OPTIONS,
} from "./judge/options.ts";
import { gradesAsCsv, gradesAsTable } from "./judge/report/grades.ts";
import { Runner } from "./judge/run/runner.ts";
import { inOrder } from "./judge/run/slots.ts";
import type { Entry } from "./judge/trial.ts";
import { print, showProgress, toJson } from "./output.ts";
import { loadProblem } from "./problem.ts";

export const command: Command = {
  help: `Run every case on every submission, and print a table of the results.

Usage: gridbfs grade <problem> FOLDER|SOURCE… [options]

A FOLDER is searched for sources, and so are the folders within it. The programs
are NOT sandboxed: they run as you, so grade other people's code in a container.

Options:
${SHARED_HELP}
  --csv                  Print CSV, for a spreadsheet
  --json                 Print one JSON object for each submission

--language applies to the files of that language, and leaves the others be.

Examples:
  deno run -A cli.ts grade monkey submissions --seed 4711 --csv > marks.csv

Permissions: --allow-run --allow-read --allow-write.
Exit codes: 0 once all are graded, whatever their verdicts, 2 for bad usage.
`,
  switches: ["csv", "json"],
  options: SHARED_OPTIONS,

  async run(given) {
    const problem = await loadProblem(given.words[0]);
    if (given.switches.size > 1) throw new UsageError("--csv and --json both write to stdout: give one of them");
    checkPermissions();
    const entries = [...new Set([...given.words.slice(1), ...given.afterDashes].flatMap(sourcesAt))];
    if (entries.length === 0) {
      throw new UsageError("Give submissions to grade: a FOLDER that has sources, or SOURCE files");
    }
    const assignment = await chooseAssignment(problem, given);
    const chosen = chosenLanguage(given);
    const submissions = entries.map((path): Entry => {
      const language = chosen && isSourceIn(chosen, path) ? chosen : LANGUAGES.find((each) => isSourceIn(each, path));
      return { path, command: [], language, limits: chooseLimits(assignment.plan, language, given) };
    });

    using runner = await Runner.open(Math.max(...submissions.map(({ limits }) => limits.megabytes)));
    const grades: Grade[] = [];
    for await (
      const grade of inOrder(submissions, runner.width + 1, (entry) => gradeProgram(runner, assignment, entry))
    ) {
      grades.push(grade);
      if (given.switches.has("json")) print(`${toJson(grade)}\n`);
      showProgress(`Graded ${grades.length} of ${submissions.length}`, 0);
    }
    if (!given.switches.has("json")) print(given.switches.has("csv") ? gradesAsCsv(grades) : gradesAsTable(grades));
    return 0;
  },
};

/** A file itself, or the sources beneath a folder. Hidden files are what archives and editors leave. */
function sourcesAt(path: string): string[] {
  const within = (folder: string): string[] =>
    [...Deno.readDirSync(folder)].filter(({ name }) => !name.startsWith(".") && name !== "node_modules").flatMap(
      ({ name, isDirectory }) => {
        if (isDirectory) return within(join(folder, name));
        return LANGUAGES.some((language) => isSourceIn(language, name)) ? [join(folder, name)] : [];
      },
    );
  try {
    return Deno.statSync(path).isDirectory
      ? within(path).sort(new Intl.Collator("en", { numeric: true }).compare)
      : [path];
  } catch (error) {
    throw fileError(`read ${path}`, "--allow-read", error);
  }
}
