/** A problem from its file, of either version. */
import type { Reference } from "../judge/reference.ts";
import { checkOneOf } from "../solvers/problems/file_checks.ts";
import { toSpec } from "../solvers/problems/inferred/file.ts";
import { formatOf } from "../solvers/problems/inferred/format.ts";
import { inferredProblem, type Oracle } from "../solvers/problems/inferred/problem.ts";
import { type Spec, VERSION } from "../solvers/problems/inferred/spec.ts";
import type { Problem } from "../solvers/problems/problem.ts";
import { readProblemFile } from "../solvers/problems/route/file.ts";
import { parseJson } from "../solvers/text/json.ts";
import { phraseOf } from "../solvers/text/phrase.ts";
import { textError, UsageError } from "./command.ts";
import { encodingError, readBytes } from "./input.ts";
import { loadRunning } from "./running.ts";

export function loadProblemFile(path: string, wantsSandbox: boolean): Problem {
  const read = readingFile(path, (text) => {
    const file = parseJson(text) as { version?: unknown };
    if (file?.version !== undefined) checkOneOf("version", file.version, [1, VERSION]);
    return file?.version === VERSION ? toSpec(file) : readProblemFile(text);
  });
  if (!("version" in read)) return read;
  if (read.solutions.length > 0) return inferredProblem(read, oracleOf(path, read, wantsSandbox));
  throw new UsageError(
    `${path} has no right program: give the folder that holds it and its cases`,
    `${path}: 정답 코드가 없습니다. 이 파일과 케이스가 든 폴더를 주세요`,
  );
}

/** Restates what is wrong with a file's text. */
export function readingFile<Result>(path: string, read: (text: string) => Result): Result {
  const text = new TextDecoder().decode(readBytes(path));
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof TypeError || error instanceof RangeError)) throw error;
    throw textError(path, phraseOf(encodingError(text) ?? error));
  }
}

/** Nothing is built until an answer is wanted that the file does not hold. */
function oracleOf(path: string, spec: Spec, wantsSandbox: boolean): Oracle {
  let opening: Promise<Reference> | undefined;
  async function open(): Promise<Reference> {
    const { openRunner, referenceOf } = await loadRunning<typeof import("./solutions.ts")>("./solutions.ts");
    const solutions = spec.solutions.map((each, at) => ({ ...each, path: `${path}#solutions[${at}]` }));
    const samples = spec.samples.map((each, at) => ({ ...each, name: `samples[${at}]` }));
    const setting = { ...spec, format: formatOf(spec.input) };
    return await referenceOf(await openRunner(spec, wantsSandbox), setting, solutions, samples);
  }
  return {
    answerTo: async (input) => (await (opening ??= open())).answerTo(input),
    searchesOn: async (problem, puzzle) => (await (opening ??= open())).searchesOn(problem, puzzle),
  };
}
