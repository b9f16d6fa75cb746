/** A function that is given to a problem with stdin, or the reverse. */
import type { Call } from "../text/format.ts";
import { codeOf } from "./clues.ts";
import type { Habit } from "./habit.ts";
import { fileUse, READS_STDIN, SLIPS } from "./slips.ts";

/** How the sites' own templates begin. */
const SITE_FUNCTION = /\bclass\s+Solution\b|\bsolution\s*\(\s*\w|\bfunction\s*\w*\s*\(\s*(grid|maps)\b/;

/** For a source that does not build, or gives no answer at all. */
export function misfitOf(source: string, call: Call | undefined): Habit | undefined {
  const code = codeOf(source);
  const readsStdin = READS_STDIN.test(code);
  if (!call) return SITE_FUNCTION.test(code) && !readsStdin && !fileUse(source) ? SLIPS.isFunction : undefined;
  if (readsStdin) return SLIPS.readsStdin;
  // Of the free functions, only JavaScript's will do for LeetCode, and a class's must be those of Solution.
  const needsClass = /\bpublic\s+(static\s+)?int\b/.test(code) ||
    (call.site === "LeetCode" && !/\bfunction\b|=>/.test(code));
  const hasFunction = new RegExp(`\\b${call.name}\\s*[(=]`).test(code);
  return hasFunction && (!needsClass || /\b(class|struct)\s+Solution\b/.test(code)) ? undefined : SLIPS.lacksFunction;
}
