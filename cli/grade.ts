import { resolve } from "node:path";
import { phrase } from "../solvers/text/phrase.ts";
import { type Arguments, refuseTogether, UsageError } from "./command.ts";
import { defaultLanguage, isSourceIn } from "./host/build/languages.ts";
import { checkToolchain, UnfitSandbox } from "./host/build/toolchain.ts";
import { BrokenToolchain } from "./host/build/tools.ts";
import { type Grade, gradeProgram } from "./class/grading.ts";
import type { HandIn } from "./class/hand_in.ts";
import { ReportFolder } from "./class/reports.ts";
import { dealSets } from "../judge/score.ts";
import { findHandIns } from "./class/submissions.ts";
import { gradesAsCsv, gradesAsTable, isGrades } from "./class/tables.ts";
import { chooseAssignment, chooseLimits, chosenLanguage } from "./judging_flags.ts";
import { Runner } from "./host/run/runner.ts";
import { inOrder } from "../judge/in_order.ts";
import { noSandbox } from "./host/sandbox.ts";
import type { Assignment } from "../judge/trial.ts";
import type { Entry } from "./host/host.ts";
import { complain, print, showProgress, toJson, warn } from "./output.ts";
import { printing } from "./printing.ts";
import { loadProblem } from "./problem.ts";

export async function run(given: Arguments): Promise<number> {
  const { words, afterDashes, switches, options } = given;
  const problem = await loadProblem(words[0], given);
  refuseTogether(given, ["csv", "json"]);
  const found = await findHandIns(
    [...words.slice(1), ...afterDashes],
    switches.has("by-folder"),
    problem.format.call,
  );
  for (const remark of found.remarks) warn(remark);
  const written = ["reports", "output"].flatMap((flag) => options.has(flag) ? resolve(options.get(flag)!) : []);
  const handIns = found.handIns.filter(({ name, file }) => file || !written.includes(resolve(name)));
  if (handIns.length === 0) {
    throw new UsageError(
      "Give submissions to grade: a FOLDER or a ZIP that has sources, or SOURCE files",
      "채점할 소스 파일이나, 소스가 든 폴더나 zip을 주세요",
    );
  }
  const assignment = await chooseAssignment(problem, given);
  const isOwn = (text: string): boolean => isGrades(text, handIns.map(({ name }) => name));
  let broken: UsageError | undefined;
  await printing(given, { isOwn }, async () => {
    broken = await printGrades(assignment, handIns, given);
  });
  return broken ? complain(broken) : 0;
}

/** A right program in each of the languages must work in it. Tools that fail outside it too stop only their own rows. */
async function checkSandbox(runner: Runner, entries: readonly Entry[]): Promise<void> {
  const { sandbox } = runner.means;
  const checks = entries.flatMap(({ language }) => sandbox && language ? checkToolchain(runner, language) : []);
  const faults = await Promise.all(checks.map((check) => check.catch((error) => error)));
  const unfit = faults.find((fault) => fault instanceof UnfitSandbox);
  if (sandbox && !unfit) return;
  const { en, ko } = noSandbox(
    phrase(
      "Cannot grade safely, since no sandbox works here.",
      "쓸 수 있는 샌드박스가 없어 안전하게 채점할 수 없습니다.",
    ),
    unfit,
  );
  throw new UsageError(
    `${en} Or add --no-sandbox, which lets every program do all that you can`,
    `${ko} --no-sandbox를 붙이면 채점하지만, 모든 코드가 내 권한으로 실행됩니다`,
  );
}

/** Returns what is wrong with the tools, if they kept any submission from being judged. */
async function printGrades(
  assignment: Assignment,
  handIns: readonly HandIn[],
  given: Arguments,
): Promise<UsageError | undefined> {
  const { switches, options } = given;
  const chosen = chosenLanguage(given);
  function entryOf({ file, others }: HandIn): Entry {
    const path = file?.path ?? "";
    const language = chosen && isSourceIn(chosen, path)
      ? chosen
      : defaultLanguage(path, assignment.problem.format.call);
    return { file, others, command: [], language, limits: chooseLimits(assignment.plan, language, given) };
  }
  const entries = handIns.map(entryOf);
  const wantsSandbox = !switches.has("no-sandbox");
  using runner = await Runner.open(Math.max(...entries.map(({ limits }) => limits.megabytes)), wantsSandbox);
  if (wantsSandbox) await checkSandbox(runner, entries);
  const reports = options.has("reports")
    ? new ReportFolder(options.get("reports")!, assignment.problem.format, handIns)
    : undefined;
  const sets = await dealSets(assignment.problem, await assignment.cases());
  const grades: Grade[] = [];
  let broken: UsageError | undefined;
  const all = inOrder(
    handIns,
    runner.width + 1,
    (each) => gradeProgram(runner, assignment, sets, each, entryOf(each), reports !== undefined),
  );
  for await (const graded of all) {
    grades.push(graded.grade);
    reports?.write(graded);
    if (graded.error instanceof BrokenToolchain) broken ??= graded.error;
    if (switches.has("json")) print(`${toJson(graded.grade)}\n`);
    showProgress(
      phrase(`Graded ${grades.length} of ${handIns.length}`, `${handIns.length}개 중 ${grades.length}개 채점`),
      0,
    );
  }
  // Only with a byte order mark does Excel open a file as UTF-8.
  if (switches.has("csv")) print((options.has("output") ? "\ufeff" : "") + gradesAsCsv(grades));
  else if (!switches.has("json")) print(gradesAsTable(grades));
  return broken;
}
