/** A story as text: the board with the route drawn on it, a table, and how it ends. */
import type { Grid, LayeredGrid } from "../../solvers/grid/grid.ts";
import { AND_MORE, type Mark, type Story, type Tone } from "../../solvers/story/story.ts";
import type { Locale } from "../../solvers/text/phrase.ts";
import { isPrintingToTerminal } from "../output.ts";
import { fillLines, widthOf, wrap } from "./width.ts";

export interface Screen {
  readonly columns: number;
  readonly hasColour: boolean;
}

/** A taller or fuller board floods a terminal, and its numbers would outgrow their three places. */
const MAX_DRAWN_ROWS = 60;
const MAX_DRAWN_CELLS = 1000;
/** Select Graphic Rendition codes. */
const COLOURS: Record<Tone, string> = { plain: "2", wall: "0", end: "1;35", trail: "36", event: "1;33", reached: "32" };

export function currentScreen(): Screen {
  const isTerminal = isPrintingToTerminal();
  return { columns: isTerminal && Deno.consoleSize().columns || 80, hasColour: isTerminal && !Deno.noColor };
}

/** What erases text that was just printed. Where it cannot be erased, a blank line parts it from what follows. */
export function takingBack(text: string): string {
  if (text === "") return "";
  if (!Deno.stdout.isTerminal()) return "\n";
  const { columns, rows } = Deno.consoleSize();
  const used = text.split("\n").slice(0, -1).reduce(
    (sum, line) => sum + Math.max(1, Math.ceil(widthOf(line) / columns)),
    0,
  );
  return used < rows ? `\x1b[${used}F\x1b[J` : "\n";
}

export function paint({ hasColour }: Screen, code: string, text: string): string {
  return hasColour ? `\x1b[${code}m${text}\x1b[0m` : text;
}

/** The story's lines, or undefined if its board does not fit the screen. */
export function drawStory(story: Story, grid: Grid, screen: Screen, locale: Locale = "en"): string[] | undefined {
  if (grid.height > MAX_DRAWN_ROWS || grid.cells.length > MAX_DRAWN_CELLS) return undefined;
  const { marks, legend } = story.picture();
  const board = drawBoard(marks, grid, screen);
  if (!board) return undefined;
  const key = legend.map(({ text, tone, meaning }) => `${paint(screen, COLOURS[tone], text)} ${meaning[locale]}`);
  return arrange(story, screen, locale, [
    board,
    fillLines(key, "   ", screen.columns),
    drawTable([...story.table(locale)], screen),
  ]);
}

/** The story without its board, and with no more than `rows` of its table. */
export function summarise(story: Story, rows: number, screen: Screen, locale: Locale): string[] {
  if (rows === 0) return arrange(story, screen, locale, []);
  // The titles, the rows, and one more to learn whether the table goes on.
  const table = Iterator.from(story.table(locale)).take(1 + rows + 1).toArray();
  const more = table.splice(rows + 1).length > 0 ? [AND_MORE[locale]] : [];
  return arrange(story, screen, locale, [[...drawTable(table, screen), ...more]]);
}

function arrange({ headline, ending }: Story, screen: Screen, locale: Locale, blocks: string[][]): string[] {
  const title = wrap(headline[locale], screen.columns).map((line) => paint(screen, "1", line));
  return [title, ...blocks, wrap(ending[locale], screen.columns)]
    .filter((block) => block.length > 0).flatMap((block) => ["", ...block]).slice(1);
}

export function drawBoard(marks: readonly Mark[], grid: LayeredGrid, screen: Screen): string[] | undefined {
  const { width, height, layerWidth = width } = grid;
  const widest = Math.max(`${width - 1}`.length, 2, ...marks.map(({ text }) => text.length));
  const needed = width * (widest + 1) - 1;
  const margin = `${height - 1}`.length + 1;
  if (needed > screen.columns) return undefined;
  // Row numbers give way when the cells alone fill the screen.
  const label = (text: string): string[] =>
    needed + margin <= screen.columns ? [paint(screen, "2", text.padStart(margin - 1))] : [];
  const draw = ({ text, tone }: Mark): string => paint(screen, COLOURS[tone], text.padStart(widest));
  const columns = Array.from({ length: width }, (_, col) => col % (layerWidth + 1))
    .map((col) => draw({ text: col < layerWidth ? `${col}` : "", tone: "plain" }));
  const rows = Array.from({ length: height }, (_, row) => {
    return [...label(`${row}`), ...marks.slice(row * width, (row + 1) * width).map(draw)].join(" ");
  });
  return [[...label(""), ...columns].join(" "), ...rows];
}

/** Columns are set to the right, except the last, which wraps. A table with no rows is left out. */
function drawTable(table: readonly string[][], screen: Screen): string[] {
  if (table.length < 2) return [];
  const widths = table[0].slice(0, -1).map((_, col) => Math.max(...table.map((row) => widthOf(row[col]))));
  return table.flatMap((row, index) => {
    const lead = widths.map((width, col) => `${" ".repeat(width - widthOf(row[col]))}${row[col]}  `).join("");
    return wrap(row[widths.length], screen.columns - widthOf(lead))
      .map((part, line) => ((line === 0 ? lead : " ".repeat(widthOf(lead))) + part).trimEnd())
      .map((line) => index === 0 ? paint(screen, "2", line) : line);
  });
}
