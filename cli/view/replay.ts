import type { Scene, Story } from "../../solvers/story/story.ts";

/** One case, as the page's script receives it. */
export interface Replay {
  readonly title: string;
  readonly headline: string;
  readonly key: Story["key"];
  readonly width: number;
  readonly height: number;
  readonly cells: readonly number[];
  readonly scenes: readonly Scene[];
}
