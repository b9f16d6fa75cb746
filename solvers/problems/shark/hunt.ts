/**
 * The shark's engine. No swim is shorter than the Manhattan distance, so if the shark can swim
 * directly to the prey that is nearest by that measure, no other prey can beat it or win a tie.
 * From size 6, after 14 meals, nothing blocks a direct swim. Before that, BFS settles the rest.
 */
import type { Cell } from "../../grid/grid.ts";
import type { Meter } from "../../search/meter.ts";
import { Detour } from "./detour.ts";
import { canSwimDirectly, traceDirect } from "./direct.ts";
import { aimAtNearest, type Target } from "./nearest.ts";
import { LARGEST_FISH, START_SIZE } from "./puzzle.ts";
import { clear, PREY, type Sea } from "./sea.ts";

export class Hunt implements Target {
  /** Where the shark is, and how far it swam for its last meal. */
  cell: number;
  row: number;
  distance = 0;
  time = 0;
  size = START_SIZE;
  #mealsToGrow = START_SIZE;
  #meteredTime = 0;
  #detour: Detour | undefined;
  #lastSwim: "unblocked" | "direct" | "detour" = "unblocked";

  constructor(readonly sea: Sea, readonly meter: Meter) {
    this.cell = sea.start;
    this.row = (sea.start / (sea.span << 5)) | 0;
  }

  /** Swims to the next meal and eats it. False when the hunt is over. */
  eat(): boolean {
    const { sea, cell: from } = this;
    if (sea.preyCount === 0) return false;
    aimAtNearest(sea, this);
    if (this.size < LARGEST_FISH && this.distance > 1) {
      if (!this.#avoidBiggerFish(from)) return false;
    } else this.#lastSwim = "unblocked";
    clear(sea.bits, PREY, this.cell);
    sea.preyCount--;
    this.time += this.distance;
    if (--this.#mealsToGrow === 0) this.#grow();
    return true;
  }

  /** Where the shark is on the grid. Knowing its row spares the division in `Sea.locate`. */
  place(): Cell {
    return { row: this.row - 1, col: this.cell - this.row * (this.sea.span << 5) };
  }

  /** The cells of the last swim, from `from` on, or undefined if every direct way was clear. */
  trace(from: number): number[] | undefined {
    if (this.#lastSwim === "unblocked") return undefined;
    return this.#lastSwim === "direct" ? traceDirect(this.sea, from, this.cell) : this.#detour!.trace(this.cell);
  }

  #avoidBiggerFish(from: number): boolean {
    this.#lastSwim = canSwimDirectly(this.sea, from, this.cell) ? "direct" : "detour";
    if (this.#lastSwim === "direct") return true;
    this.#detour ??= new Detour(this.sea);
    const isReachable = this.#detour.aim(from, this);
    this.meter(this.#detour.count);
    if (!isReachable) this.sea.preyCount = 0;
    return isReachable;
  }

  #grow(): void {
    // Outside a detour, the states entered are the cells swum.
    this.meter(this.time - this.#meteredTime);
    this.#meteredTime = this.time;
    this.#mealsToGrow = ++this.size;
    if (this.size <= LARGEST_FISH + 1) this.sea.admit(this.size);
  }
}
