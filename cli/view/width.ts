/** Text measured in a terminal's columns, where Hangul and its like take two. */

const WIDE = /[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\uff01-\uff60]/gu;
// deno-lint-ignore no-control-regex -- A colour takes no room.
const COLOUR = /\x1b\[[\d;]*m/g;

export function widthOf(text: string): number {
  return [...text.normalize().replace(COLOUR, "").replace(WIDE, "  ")].length;
}

export function padTo(text: string, columns: number): string {
  return text + " ".repeat(Math.max(0, columns - widthOf(text)));
}

export function wrap(text: string, columns: number): string[] {
  return fillLines(text.split(" "), " ", columns);
}

/** As many of the parts on each line as fit. */
export function fillLines(parts: readonly string[], gap: string, columns: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const last = lines.length - 1;
    if (last >= 0 && widthOf(lines[last] + gap + part) <= columns) lines[last] += gap + part;
    else lines.push(part);
  }
  return lines;
}
