import type { Problem } from "../solvers/problems/problem.ts";
import { readProblemFile } from "../solvers/problems/route/file.ts";
import { UsageError } from "./command.ts";
import { encodingFault, readBytes } from "./input.ts";

export function loadProblemFile(path: string): Problem {
  const text = new TextDecoder().decode(readBytes(path));
  try {
    return readProblemFile(text);
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof TypeError || error instanceof RangeError)) throw error;
    throw new UsageError(`${path}: ${encodingFault(text) ?? error.message}`);
  }
}
