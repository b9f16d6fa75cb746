/**
 * What a map learns so as to search less: a planner where it can have one, and then landmarks. Each is built only once
 * the searches have done as much work as that takes, so a few short routes never pay for it.
 *
 * They hold for the least cost that each cell has had. So a door may shut and open, and a cell that gets cheaper than
 * it ever was makes the map begin again.
 */
import { Landmarks } from "./landmarks.ts";
import { type Planner, plannerFor } from "./planner.ts";
import { copyOf, dearness, type Terrain } from "./terrain.ts";

/** In whole searches of the map. After a renewal, the costs that have risen are taken in. */
const PLANNER_PRICE = 1 / 16;
const LANDMARK_PRICE = 1;
const RENEWAL_PRICE = 64;

export class Preparation {
  planner: Planner | undefined;
  landmarks: Landmarks | undefined;
  /** The least costs, from when something was first built. */
  #floor: Terrain | undefined;
  #hasRisen = false;
  /** The cells visited since the last thing was built. */
  #work = 0;

  constructor(readonly terrain: Terrain) {}

  charge(work: number): void {
    this.#work += work;
  }

  /** Hears that a place of the terrain has been set. */
  update(place: number): void {
    if (!this.#floor) return;
    const rise = dearness(this.terrain.cells[place]) - dearness(this.#floor.cells[place]);
    if (rise > 0) this.#hasRisen = true;
    if (rise >= 0) return;
    this.#floor.cells[place] = this.terrain.cells[place];
    this.planner = undefined;
    this.landmarks = undefined;
  }

  /** Builds the next thing, if it is paid for. `start` tells which part of the map is in use. */
  advance(start: number): void {
    const searches = this.#work / this.terrain.cells.length;
    if (searches < (this.landmarks ? LANDMARK_PRICE : PLANNER_PRICE)) return;
    if (this.landmarks?.isFull) {
      if (!this.#hasRisen || searches < RENEWAL_PRICE) return;
      this.#floor = undefined;
      this.landmarks = undefined;
      this.#hasRisen = false;
    }
    this.#work = 0;
    if (this.landmarks) return this.landmarks.add(start);
    this.#floor ??= copyOf(this.terrain);
    this.planner = plannerFor(this.#floor);
    this.landmarks = new Landmarks(this.#floor);
  }
}
