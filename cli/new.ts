import { basename } from "node:path";
import { toSpec, writeSpec } from "../solvers/problems/inferred/file.ts";
import { formatOf } from "../solvers/problems/inferred/format.ts";
import { whatToKeep } from "../solvers/problems/inferred/keeping.ts";
import { inferredProblem } from "../solvers/problems/inferred/problem.ts";
import { firstThatHolds, specOf } from "../solvers/problems/inferred/proposals.ts";
import { blankSpec, type Spec } from "../solvers/problems/inferred/spec.ts";
import { phrase } from "../solvers/text/phrase.ts";
import { assumptionsOf } from "../view/assumptions.ts";
import { drawSections } from "../view/sections.ts";
import { type Arguments, refusingRange, UsageError } from "./command.ts";
import { limitOption } from "./judging_flags.ts";
import { readUtf8 } from "./input.ts";
import { currentLocale } from "./locale.ts";
import { system } from "./host/system/current.ts";
import { generate } from "./new/generator.ts";
import { proposalsOf, readSolution } from "./new/samples.ts";
import { print, showProgress } from "./output.ts";
import { checkOutput, infoOf, type Output, writeOutput } from "./save.ts";
import { currentScreen } from "./screen.ts";
import { type NamedSolution, openRunner, referenceOf } from "./solutions.ts";

export async function run(given: Arguments): Promise<number> {
  const { words: [path, ...words], afterDashes, lists, options, switches } = given;
  const [files, sources] = [[...words, ...afterDashes], lists.get("solution")!];
  if (!/\.json$/i.test(path ?? "")) {
    throw new UsageError("Begin with the FILE.json to write", "만들 FILE.json을 맨 앞에 쓰세요");
  }
  if (sources.length === 0) {
    throw new UsageError("Give a right program with --solution", "--solution으로 정답 코드를 주세요");
  }
  if (files.length === 0) {
    throw new UsageError("Give at least one sample's input", "예제 입력 파일을 하나 이상 주세요");
  }
  const output: Output = { flag: "force", path, isOwn: (text) => /"solutions"\s*:/.test(text) };
  checkVacant(output, switches.has("force"), [...files, ...sources]);
  const proposals = proposalsOf(files, sources, given);
  const solutions = sources.map((source) => readSolution(source, proposals[0].input?.call));
  const outline = outlineOf(path, solutions, given);
  // What the flags give is checked before anything runs.
  refusingRange(() => toSpec(specOf(outline, proposals[0])));

  const runner = await openRunner(outline, !switches.has("no-sandbox"));
  showProgress(phrase("Running the samples", "예제 실행 중"), 0);
  const [proposal, reference] = await firstThatHolds(
    proposals,
    ({ input, samples }) => referenceOf(runner, { ...outline, format: formatOf(input) }, solutions, samples),
  );
  const kept = options.has("generator") ? await generate(runner, outline, readSolution(options.get("generator")!)) : [];
  const draft = { ...specOf(outline, proposal, reference.outputs), kept };
  const problem = inferredProblem(draft, reference);
  showProgress(phrase("Running the suite", "채점용 케이스 실행 중"), 0);
  const keeping = await whatToKeep(draft, problem);
  const spec = { ...draft, kept: keeping.kept, answers: keeping.answers };
  const sections = await assumptionsOf(
    spec,
    problem,
    keeping,
    phrase(`Wrote ${path}`, `${path} 파일을 만들었습니다`),
  );
  writeOutput(output, writeSpec(spec));
  const word = system.quote(path);
  sections.at(-1)!.push(
    phrase("The file holds the right program.", "이 파일에는 정답 코드가 들어 있습니다."),
    phrase(`Next: gridbfs judge ${word} SOURCE`, `다음: gridbfs judge ${word} SOURCE`),
  );
  print(drawSections(sections, currentScreen(), currentLocale()));
  return 0;
}

/** A problem file may have been edited. */
function checkVacant(output: Output, mayReplace: boolean, read: readonly string[]): void {
  if (!mayReplace && infoOf(output.path)?.size) {
    throw new UsageError(
      `${output.path} exists: choose another file, or add --force`,
      `${output.path}: 이미 있습니다. 다른 파일을 고르거나 --force를 붙이세요`,
    );
  }
  checkOutput(output, read);
}

function outlineOf(path: string, solutions: readonly NamedSolution[], given: Arguments): Spec {
  const blank = blankSpec(basename(path).replace(/\.json$/i, ""));
  const statement = given.options.has("statement") ? readUtf8(given.options.get("statement")!) : "";
  return {
    ...blank,
    statement: statement.split(/\r\n?|\n/).filter((line) => line.trim() !== ""),
    seconds: limitOption(given, "time-limit") ?? blank.seconds,
    megabytes: Math.ceil(limitOption(given, "memory-limit") ?? blank.megabytes),
    solutions: solutions.map(({ language, source }) => ({ language, source })),
  };
}
