/** Writes an input exactly as the judge does. O(length). */
import { writeCall } from "./calls.ts";
import { casesOf, type Format, type Puzzle } from "./format.ts";

export function writeInput<P extends Puzzle>(format: Format<P>, puzzle: P): string {
  const cases = casesOf(puzzle).map((each) => format.call ? writeCall(format, each) : writeCase(format, each));
  const count = format.repeats === "counted" ? `${cases.length}\n` : "";
  const end = format.repeats === "ended" ? `${format.header[0].map(() => 0).join(" ")}\n` : "";
  return count + cases.join("") + end;
}

function writeCase<P extends Puzzle>(format: Format<P>, puzzle: P): string {
  const values = format.toHeader(puzzle);
  const rows = writeRows(format, format.toCells?.(puzzle) ?? puzzle.grid.cells, format.sides(values).width);
  const header = format.header.map((fields) => values.splice(0, fields.length));
  const lines = (numbers: number[][]): string => numbers.map((line) => `${line.join(" ")}\n`).join("");
  return lines(header) + rows + lines(format.records?.of(puzzle) ?? []);
}

function writeRows({ symbols, isUnspaced }: Format, cells: Uint8Array, width: number): string {
  if (symbols.length === 0) return "";
  const longest = Math.max(...symbols.map((symbol) => symbol?.length ?? 0));
  const bytes = new Uint8Array(cells.length * (longest + 1));
  let length = 0;
  for (let cell = 0; cell < cells.length;) {
    for (let col = 0; col < width; col++) {
      const symbol = symbols[cells[cell++]]!;
      if (col > 0 && !isUnspaced) bytes[length++] = 32;
      for (let at = 0; at < symbol.length; at++) bytes[length++] = symbol.charCodeAt(at);
    }
    bytes[length++] = 10;
  }
  return new TextDecoder().decode(bytes.subarray(0, length));
}
