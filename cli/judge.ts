import type { NamedCase } from "../solvers/judging/suite.ts";
import type { Problem } from "../solvers/problems/problem.ts";
import { type Locale, phrase } from "../solvers/text/phrase.ts";
import { type Arguments, type Command, UsageError } from "./command.ts";
import { languageOf, runtimeOf } from "./judge/build/languages.ts";
import { MEND_SECONDS } from "./judge/mend/mend.ts";
import {
  type Assignment,
  checkPermissions,
  chooseAssignment,
  chooseLimits,
  chosenLanguage,
  limitOption,
  SHARED_HELP,
  SHARED_OPTIONS,
} from "./judge/options.ts";
import { outputsOf } from "./judge/outputs.ts";
import { toReportJson } from "./judge/report/json.ts";
import { writeReportPage } from "./judge/report/page.ts";
import { repeatCommand } from "./judge/report/repeat.ts";
import { Report } from "./judge/report/text.ts";
import { nameOfInput } from "./judge/report/words.ts";
import { Cancelled, Runner } from "./judge/run/runner.ts";
import { type Entry, type Result, tryProgram } from "./judge/trial.ts";
import { nextSave } from "./judge/watch.ts";
import { chooseLocale } from "./locale.ts";
import { complain, print, toJson, warn } from "./output.ts";
import { loadProblem } from "./problem.ts";
import { checkOutput, filesAt, writeOutput } from "./save.ts";
import { currentScreen, takingBack } from "./view/terminal.ts";

export const command: Command = {
  help: `Test your program. On a failure, name the likely mistakes and shrink the case.

Usage: gridbfs judge <problem> SOURCE [options]
       gridbfs judge <problem> [options] -- COMMAND [ARG…]

SOURCE is C, C++, Python, Java, JavaScript or TypeScript. The program is NOT
sandboxed: it runs as you, so judge only code that you would run yourself.

Options:
${SHARED_HELP}
  --save FILE            Write the failing input to FILE, which must be new,
                         empty, or a case of this problem
  --html FILE            Write the counterexample as a page to FILE, which must
                         be new, empty, or such a page
  --mend                 Look for a small edit that makes SOURCE pass, and show
                         it. The file is never changed
  --mend-seconds S       Give that up after so long (default: ${MEND_SECONDS})
  --watch                Judge again each time that SOURCE is saved
  --locale en|ko         The report's language (default: the system's)
  --json                 Print the result as one JSON object

Examples:
  deno run -A cli.ts judge monkey main.cpp --watch
  deno run -A cli.ts judge shark shark.py --language pypy --locale ko

Permissions: --allow-run --allow-read --allow-write.
Exit codes: 0 for AC, 1 for WA, TLE, MLE, RE, OLE or CE, 2 for bad usage.
`,
  switches: ["json", "watch", "mend"],
  options: [...SHARED_OPTIONS, "save", "html", "locale", "mend-seconds"],

  async run(given) {
    const problem = await loadProblem(given.words[0]);
    const { words: [, path, ...extra], afterDashes: command, switches } = given;
    if (extra.length > 0 || (path === undefined) === (command.length === 0)) {
      throw new UsageError("Give one program to judge: a SOURCE file, or -- and then a COMMAND");
    }
    if (switches.has("watch") && path === undefined) throw new UsageError("--watch needs a SOURCE file to watch");
    const mendSeconds = limitOption(given, "mend-seconds") ?? (switches.has("mend") ? MEND_SECONDS : undefined);
    if (mendSeconds && path === undefined) throw new UsageError("--mend needs a SOURCE file to edit");
    checkPermissions();
    const read = filesAt([...given.words, given.options.get("cases") ?? [], ...command].flat());
    for (const output of outputsOf(given, problem.format)) checkOutput(output, read);
    const language = chosenLanguage(given) ?? (path === undefined ? runtimeOf(command[0]) : languageOf(path));
    const assignment = await chooseAssignment(problem, given);
    const entry = { path, command, language, mendSeconds, limits: chooseLimits(assignment.plan, language, given) };
    const report = new Report(assignment, currentScreen(), chooseLocale(given));
    if (switches.has("watch")) return await watch(assignment, entry, report, given);
    using runner = await Runner.open(entry.limits.megabytes);
    return (await judge(runner, assignment, entry, report, given)).verdict === "AC" ? 0 : 1;
  },
};

async function judge(
  runner: Runner,
  assignment: Assignment,
  entry: Entry,
  report: Report,
  given: Arguments,
): Promise<Result> {
  const isJson = given.switches.has("json");
  const isAwaited = !isJson && (Deno.stdout.isTerminal() || given.switches.has("watch"));
  let news = "";
  const result = await tryProgram(runner, assignment, entry, (name, attempt) => {
    // A closed pipe must not turn a failure into a success.
    Deno.exitCode = 1;
    if (!isAwaited) return;
    news = report.firstNews(name, attempt);
    print(news);
  });
  Deno.exitCode = result.verdict === "AC" ? 0 : 1;
  try {
    await writeOutputs(assignment.problem, result, report.locale, given);
  } finally {
    print(
      isJson
        ? `${toJson(toReportJson(result, repeatCommand(), report.locale))}\n`
        : takingBack(news) + report.whole(result, repeatCommand()),
    );
  }
  return result;
}

async function writeOutputs(problem: Problem, result: Result, locale: Locale, given: Arguments): Promise<void> {
  const { failure } = result;
  if (!failure) return;
  for (const output of outputsOf(given, problem.format)) {
    const isPage = output.flag === "html";
    writeOutput(
      output,
      isPage ? await writeReportPage(problem, result, failure, locale) : failure.counterexample.input,
    );
  }
}

/** Judges on every save, beginning with the case that last failed. A save cuts short the run before it. */
async function watch(assignment: Assignment, entry: Entry, report: Report, given: Arguments): Promise<never> {
  let lastFailed: NamedCase[] = [];
  for (let isFirst = true;; isFirst = false) {
    const saved = nextSave(entry.path!);
    const inputs = lastFailed.map(({ puzzle }) => assignment.plan.write(puzzle));
    const cases = [
      ...lastFailed,
      ...assignment.cases().filter(({ puzzle }) => !inputs.includes(assignment.plan.write(puzzle))),
    ];
    using runner = await Runner.open(entry.limits.megabytes);
    const judging = judge(runner, { ...assignment, cases: () => cases }, entry, report, given).then((result) => {
      const { failure } = result;
      if (failure) lastFailed = [{ name: nameOfInput(result)[report.locale], puzzle: failure.counterexample.puzzle }];
      warn(
        phrase(
          `Watching ${entry.path}. Press Ctrl-C to stop.`,
          `${entry.path} 파일을 지켜봅니다. 끝내려면 Ctrl-C를 누르세요.`,
        )[report.locale],
      );
    }, (error) => {
      if (error instanceof Cancelled) return;
      if (isFirst) throw error;
      complain(error);
    });
    await Promise.race([saved, judging.then(() => saved)]);
    runner[Symbol.dispose]();
    await judging;
    if (!given.switches.has("json")) print("\n");
  }
}
