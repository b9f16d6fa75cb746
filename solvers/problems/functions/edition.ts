import type { Call, Format } from "../../text/format.ts";

/** Neither site states any, so these are ours. */
export const LIMITS = { seconds: 1, megabytes: 256 };

/** For a site that calls a function. The header's first line has the sides, and any other the arguments after the grid. */
export function calledAs(call: Call): Partial<Format> {
  return { call, repeats: call.site === "LeetCode" ? "listed" : undefined, isSheet: false, mostCells: 4_000_000 };
}
