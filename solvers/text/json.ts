/** JSON that a person has typed, with errors that give the line. */
import { quote } from "../grid/words.ts";
import { lineNumberAt } from "./lines.ts";

/** @throws {SyntaxError} */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new SyntaxError(`Cannot read JSON: ${describeFault(text, faultIn(text))}`);
  }
}

function describeFault(text: string, at: number): string {
  const before = text.slice(0, at).trimEnd();
  const lastLine = lineNumberAt(text, before.length);
  if (at === text.length) return `line ${lastLine} ends the text, expected more: check that each bracket is closed`;
  if (before.endsWith(",") && "]}".includes(text[at])) {
    return `line ${lastLine} has a comma before the closing ${text[at]}, expected none`;
  }
  const found = quote(text.slice(at, at + 30).split(/[\r\n]/)[0]);
  return `line ${lineNumberAt(text, at)} has ${found}, expected JSON: check the commas and the double quotes`;
}

/** Where the text stops being the beginning of any JSON. Not every message of the parser says, so this bisects. */
function faultIn(text: string): number {
  let [sound, faulty] = [0, text.length + 1];
  while (faulty - sound > 1) {
    const middle = (sound + faulty) >> 1;
    if (beginsJson(text.slice(0, middle))) sound = middle;
    else faulty = middle;
  }
  return sound;
}

function beginsJson(opening: string): boolean {
  try {
    JSON.parse(opening);
    return true;
  } catch (error) {
    return new RegExp(`^Unexpected end|at position ${opening.length}\\b`).test((error as Error).message);
  }
}
