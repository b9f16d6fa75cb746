/** Stories as one self-contained web page. */
import template from "./page.html" with { type: "text" };
import style from "./page.css" with { type: "text" };
import type { Grid } from "../../solvers/grid/grid.ts";
import type { Story } from "../../solvers/story/story.ts";
import { UsageError } from "../command.ts";
import { escapeControls } from "../output.ts";
import { createPainter } from "./painter.ts";
import { startPlayer } from "./player.ts";
import type { Replay } from "./replay.ts";

export const MAX_PAGE_SIDE = 250;
/** Enough for every state of the judge's largest grid, in a page of some 20 MB. */
const MAX_STATES = 2_000_000;

export function fitsPage({ width, height }: Grid): boolean {
  return width <= MAX_PAGE_SIDE && height <= MAX_PAGE_SIDE;
}

export class Page {
  readonly #replays: Replay[] = [];
  #states = 0;

  async add(title: string, grid: Grid, explain: () => Promise<Story>): Promise<void> {
    const { width, height } = grid;
    const refuse = (found: string): Error => new UsageError(`${title}: Cannot make a page: ${found}; use --json`);
    if (!fitsPage(grid)) throw refuse(`the grid is ${width}×${height}, expected sides of at most ${MAX_PAGE_SIDE}`);
    const story = await explain();
    const scenes = [];
    for (const scene of story.scenes()) {
      for (const wave of scene.waves) this.#states += wave.length / 2;
      if (this.#states > MAX_STATES) throw refuse("the searches enter more than 2,000,000 states in all");
      scenes.push(scene);
    }
    const { headline, key } = story;
    this.#replays.push({ title: escapeControls(title), headline, key, width, height, cells: [...grid.cells], scenes });
  }

  toString(): string {
    const parts: Record<string, string> = {
      style: `<style>${style}</style>`,
      // With no "<" in it, the data cannot end its element. The player only ever shows it as text.
      data: `<script type="application/json" id="replays">${
        JSON.stringify(this.#replays).replaceAll("<", "\\u003c")
      }</script>`,
      // Deno strips the types on loading, so a function's text is JavaScript.
      script: `<script>(${startPlayer})(${createPainter});</script>`,
    };
    return template.replace(/<!-- (\w+) -->/g, (_, name) => parts[name]);
  }
}
