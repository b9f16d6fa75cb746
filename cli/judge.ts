import type { NamedCase } from "../solvers/judging/suite.ts";
import type { Problem } from "../solvers/problems/problem.ts";
import { phrase } from "../solvers/text/phrase.ts";
import { type Arguments, UsageError, wholeOption } from "./command.ts";
import { languageOf, runtimeOf } from "./host/build/languages.ts";
import { fileAt } from "./host/build/workspace.ts";
import { checkToolchain, UnfitSandbox } from "./host/build/toolchain.ts";
import type { Attempt } from "../judge/contestant.ts";
import { MEND_SECONDS } from "../judge/limits.ts";
import { chooseAssignment, chooseLimits, chosenLanguage, limitOption } from "./judging_flags.ts";
import { outputsOf } from "./judge_outputs.ts";
import { toReportJson } from "../view/report/json.ts";
import { writeReportPage } from "../view/report/page.ts";
import { repeatCommand } from "./repeat.ts";
import { Report } from "../view/report/text.ts";
import { writeVerdictPage } from "../view/report/verdict_page.ts";
import { shownCase } from "../view/report/words.ts";
import { Cancelled } from "../judge/host.ts";
import { enter, type Entry } from "./host/host.ts";
import { Runner } from "./host/run/runner.ts";
import { noSandbox } from "./host/sandbox.ts";
import { type Assignment, type Options, type Result, tryProgram } from "../judge/trial.ts";
import { nextSave } from "./watch.ts";
import { currentLocale } from "./locale.ts";
import { complain, print, toJson, warn } from "./output.ts";
import { loadProblem } from "./problem.ts";
import { checkOutput, filesAt, infoOf, writeOutput } from "./save.ts";
import { currentScreen, takingBack } from "./screen.ts";

const MOST_LINE_SECONDS = 3600;
const UNCONFINED = phrase(
  "gridbfs: No sandbox works here, so the program runs with your own rights.",
  "gridbfs: 쓸 수 있는 샌드박스가 없어 코드를 내 권한으로 실행합니다.",
);

export async function run(given: Arguments): Promise<number> {
  const problem = await loadProblem(given.words[0], given);
  const { words: [, path, ...extra], afterDashes: command, switches } = given;
  if (extra.length > 0 || (path === undefined) === (command.length === 0)) {
    throw new UsageError(
      "Give one program to judge: a SOURCE file, or -- and then a COMMAND",
      "채점할 프로그램 하나를 주세요: 소스 파일, 또는 -- 뒤에 명령",
    );
  }
  const onFile = switches.has("watch") ? "--watch" : editSecondsIn(given).mendSeconds && "--mend";
  if (onFile && path === undefined) {
    throw new UsageError(
      `${onFile} needs a SOURCE file, not a command`,
      `${onFile} 옵션에는 명령이 아니라 소스 파일이 필요합니다`,
    );
  }
  const read = filesAt([...given.words, given.options.get("cases") ?? [], ...command].flat());
  for (const output of outputsOf(given, problem.format)) checkOutput(output, read);
  const file = path === undefined ? undefined : fileAt(path);
  const language = chosenLanguage(given) ??
    (file ? languageOf(file.path, problem.format.call) : runtimeOf(command[0]));
  const assignment = await chooseAssignment(problem, given);
  const entry = { file, command, language, limits: chooseLimits(assignment.plan, language, given) };
  async function start(wantsSandbox: boolean): Promise<number> {
    const open = (): Promise<Runner> => Runner.open(entry.limits.megabytes, wantsSandbox);
    using runner = await open();
    if (wantsSandbox && !runner.means.sandbox) warn(noSandbox(UNCONFINED));
    if (switches.has("watch")) return await watch(open, assignment, entry, given);
    return (await judge(runner, assignment, entry, given)).verdict === "AC" ? 0 : 1;
  }
  return await start(file !== undefined && !switches.has("no-sandbox")).catch((error) => {
    if (!(error instanceof UnfitSandbox)) throw error;
    warn(noSandbox(UNCONFINED, error));
    return start(false);
  });
}

function editSecondsIn(given: Arguments): Pick<Options, "lineSeconds" | "mendSeconds"> {
  return {
    lineSeconds: wholeOption(given, "line-seconds", MOST_LINE_SECONDS),
    mendSeconds: limitOption(given, "mend-seconds") ?? (given.switches.has("mend") ? MEND_SECONDS : undefined),
  };
}

async function judge(runner: Runner, assignment: Assignment, entry: Entry, given: Arguments): Promise<Result> {
  const [isJson, isWatched] = ["json", "watch"].map((name) => given.switches.has(name));
  const isAwaited = !isJson && (Deno.stdout.isTerminal() || isWatched);
  const screen = currentScreen();
  // The prompt takes a row, and so does the word that it is watching.
  const room = { ...screen, rows: screen.rows - (isWatched ? 2 : 1) };
  const report = new Report(assignment.problem.format, room, currentLocale());
  let news = "";
  async function onFailure(failed: NamedCase, attempts: readonly Attempt[]): Promise<void> {
    if (entry.file && attempts.length === 1) await checkToolchain(runner, entry.language!);
    // A closed pipe must not turn a failure into a success.
    Deno.exitCode = 1;
    if (!isAwaited) return;
    news = report.firstNews(failed, attempts.at(-1)!);
    print(news);
  }
  // The cases are made while the compiler runs.
  const making = new Promise((resolve) => setTimeout(resolve)).then(assignment.cases);
  const [entrant] = await Promise.all([enter(runner, assignment.problem, entry), making]);
  const result = await tryProgram(assignment, entrant, { ...editSecondsIn(given), onFailure });
  Deno.exitCode = result.verdict === "AC" ? 0 : 1;
  const sandboxed = entry.file !== undefined && runner.means.sandbox !== undefined;
  try {
    writeOutputs(assignment.problem, result, given);
  } finally {
    print(
      isJson
        ? `${toJson(toReportJson(result, { repeat: repeatCommand(), sandboxed }, report.locale))}\n`
        : takingBack(news) + report.whole(result, isWatched ? "" : repeatCommand()),
    );
  }
  return result;
}

function writeOutputs(problem: Problem, result: Result, given: Arguments): void {
  const { failure } = result;
  for (const output of outputsOf(given, problem.format)) {
    const isPage = output.flag === "html";
    if (failure) {
      writeOutput(output, isPage ? writeReportPage(problem, result, currentLocale()) : failure.counterexample.input);
    } else if (isPage && infoOf(output.path)?.size) {
      // An earlier failure's page would pass for this run's.
      writeOutput(output, writeVerdictPage(problem, result, currentLocale()));
    }
  }
}

/** Judges on every save, beginning with the case that last failed. A save cuts short the run before it. */
async function watch(
  open: () => Promise<Runner>,
  assignment: Assignment,
  entry: Entry,
  given: Arguments,
): Promise<never> {
  const { path } = entry.file!;
  let lastFailed: NamedCase[] = [];
  for (let isFirst = true;; isFirst = false) {
    const saved = nextSave(path);
    const inputs = lastFailed.map(({ puzzle }) => assignment.plan.write(puzzle));
    const cases = [
      ...lastFailed,
      ...(await assignment.cases()).filter(({ puzzle }) => !inputs.includes(assignment.plan.write(puzzle))),
    ];
    using runner = await open();
    const judging = judge(runner, { ...assignment, cases: () => Promise.resolve(cases) }, entry, given).then(
      (result) => {
        if (result.failure) lastFailed = [shownCase(result)];
        warn(
          phrase(
            `Watching ${path}. Press Ctrl-C to stop.`,
            `${path} 파일을 지켜봅니다. 끝내려면 Ctrl-C를 누르세요.`,
          ),
        );
      },
      (error) => {
        if (error instanceof Cancelled) return;
        if (isFirst || error instanceof UnfitSandbox) throw error;
        complain(error);
      },
    );
    await Promise.race([saved, judging.then(() => saved)]);
    runner[Symbol.dispose]();
    await judging;
    if (!given.switches.has("json")) print("\n");
  }
}
