/** Whether a board has many walls in no order that a processor could learn, as a maze has. O(1). */
import type { Board } from "./board.ts";
import { WALL } from "./rules.ts";

/** On fewer cells, the look would cost more than it could save. */
const LEAST_CELLS = 1 << 12;
const SAMPLES = 128;
const SAMPLE_SIDE = 4;
/** Among fewer walls in a sample, a search goes much as on open ground. */
const LEAST_WALLS = 6;
/** Its multiples spread evenly, and keep step with no pattern. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** Walls in order make a few shapes over and over. So it takes small squares, and sees whether most are new shapes. */
export function isIrregular({ terrain, stride }: Board): boolean {
  const corners = terrain.length - (SAMPLE_SIDE - 1) * (stride + 1);
  if (corners < LEAST_CELLS) return false;
  const shapes = new Set<number>();
  for (let sample = 0; sample < SAMPLES; sample++) {
    const corner = Math.floor(((sample * GOLDEN_RATIO) % 1) * corners);
    let shape = 0;
    let walls = 0;
    for (let row = 0; row < SAMPLE_SIDE; row++) {
      for (let col = 0; col < SAMPLE_SIDE; col++) {
        const wall = terrain[corner + row * stride + col] & WALL;
        shape = (shape << 1) | wall;
        walls += wall;
      }
    }
    if (walls >= LEAST_WALLS) shapes.add(shape);
  }
  return shapes.size > SAMPLES / 2;
}
