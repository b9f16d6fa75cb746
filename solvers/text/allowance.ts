/** Our limits on one input, in all of its cases. They are told from each header, before anything is allocated. */
import { MAX_CELLS } from "../grid/check.ts";
import { excess } from "./complaints.ts";
import type { Format } from "./format.ts";
import type { Phrase } from "./phrase.ts";

export const MAX_CASES = 100_000;
const MAX_TOTAL_CELLS = 250_000_000;
const MAX_RECORDS = 2_000_000;

export class Allowance {
  #cases = 0;
  #cells = 0;
  #records = 0;

  constructor(readonly format: Format) {}

  /** Counts one more case, and says what is then too many. */
  take(header: readonly number[]): Phrase | undefined {
    const { mostCells = MAX_CELLS, isBlank, records } = this.format;
    const { width, height } = this.format.sides(header);
    this.#cases++;
    this.#cells += isBlank ? 0 : width * height;
    this.#records += records?.count(header) ?? 0;
    return excess(width * height, mostCells, "cells", "칸") ??
      excess(this.#cases, MAX_CASES, "cases", "케이스") ??
      excess(this.#cells, MAX_TOTAL_CELLS, "cells in all", "전체 칸") ??
      excess(this.#records, MAX_RECORDS, "lines to list in all", "목록의 줄");
  }
}
