import type { Problem } from "../solvers/problems/problem.ts";
import { readProblemFile } from "../solvers/problems/route/file.ts";
import { phraseOf } from "../solvers/text/phrase.ts";
import { textError } from "./command.ts";
import { encodingError, readBytes } from "./input.ts";

export function loadProblemFile(path: string): Problem {
  const text = new TextDecoder().decode(readBytes(path));
  try {
    return readProblemFile(text);
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof TypeError || error instanceof RangeError)) throw error;
    throw textError(path, phraseOf(encodingError(text) ?? error));
  }
}
