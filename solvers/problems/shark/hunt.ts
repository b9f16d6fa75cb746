/**
 * The shark's engine. No swim is shorter than the Manhattan distance, so if the shark can swim
 * directly to the prey that is nearest by that measure, no other prey can beat it or win a tie.
 * From size 6, after 14 meals, nothing blocks a direct swim. Before that, BFS settles the rest.
 */
import type { Meter } from "../../search/meter.ts";
import { FRESH } from "../../search/scratch.ts";
import { Detour } from "./detour.ts";
import { canSwimDirectly, traceDirect } from "./direct.ts";
import { aimAtNearest, type Target } from "./nearest.ts";
import { LARGEST_FISH, START_SIZE } from "./puzzle.ts";
import { has, PREY, type Sea } from "./sea.ts";

const MEALS_A_CALL = 4096;

export class Hunt implements Target {
  /** Where the shark is, and how far it swam for its last meal. */
  row = 0;
  col = 0;
  distance = 0;
  time = 0;
  size = START_SIZE;
  #mealsToGrow = START_SIZE;
  #detour: Detour | undefined;
  #lastSwim: "unblocked" | "direct" | "detour" = "unblocked";

  constructor(readonly sea: Sea, readonly meter: Meter, readonly allocate = FRESH) {
    this.#moveTo(sea.start);
  }

  get cell(): number {
    return this.row * (this.sea.span << 5) + this.col;
  }

  /** Swims to the next meal and eats it. False when the hunt is over. */
  eat(): boolean {
    const { sea } = this;
    if (sea.preyCount === 0 || !this.#swim()) return false;
    sea.bits[this.cell >> 5] &= ~(1 << this.col);
    sea.preyCount--;
    this.time += this.distance;
    // Outside a detour, the states entered are the cells swum.
    if (this.#lastSwim !== "detour") this.meter(this.distance);
    if (--this.#mealsToGrow === 0) {
      this.#mealsToGrow = ++this.size;
      if (this.size <= LARGEST_FISH + 1) sea.admit(this.size);
    }
    return true;
  }

  /** Eats all that it can, and returns the time. */
  finish(): number {
    while (this.size <= LARGEST_FISH) if (!this.eat()) return this.time;
    while (this.sea.preyCount > 0) this.#feast(Math.min(this.sea.preyCount, MEALS_A_CALL));
    return this.time;
  }

  /** The cells of the last swim, from `from` on, or undefined if every direct way was clear. */
  trace(from: number): number[] | undefined {
    if (this.#lastSwim === "unblocked") return undefined;
    return this.#lastSwim === "direct" ? traceDirect(this.sea, from, this.cell) : this.#detour!.trace(this.cell);
  }

  /** So many meals of a shark that has outgrown every fish, and whose size no longer matters. */
  #feast(meals: number): void {
    const { sea } = this;
    const { bits } = sea;
    const stride = sea.span << 5;
    // The caller's down and right, in the sea as it is held.
    const down = sea.isTurned ? 1 : stride;
    const right = sea.isTurned ? stride : 1;
    let { cell } = this;
    let time = 0;
    for (let meal = 0; meal < meals; meal++) {
      // Most meals are next door.
      if (has(bits, PREY, (cell - down) | 0)) cell -= down;
      else if (has(bits, PREY, (cell - right) | 0)) cell -= right;
      else if (has(bits, PREY, (cell + right) | 0)) cell += right;
      else if (has(bits, PREY, (cell + down) | 0)) cell += down;
      else {
        this.#moveTo(cell);
        aimAtNearest(sea, this);
        cell = this.cell;
        time += this.distance - 1;
      }
      bits[cell >> 5] &= ~(1 << cell);
    }
    this.#moveTo(cell);
    sea.preyCount -= meals;
    this.time += time + meals;
    this.meter(time + meals);
  }

  #moveTo(cell: number): void {
    const { span } = this.sea;
    this.row = span === 1 ? cell >> 5 : ((cell >> 5) / span) | 0;
    this.col = cell - this.row * (span << 5);
  }

  /** Moves the shark to its next meal, if it can reach one. */
  #swim(): boolean {
    const { sea, cell: from, col } = this;
    aimAtNearest(sea, this);
    this.#lastSwim = this.size < LARGEST_FISH && this.distance > 1 ? "direct" : "unblocked";
    return this.#lastSwim === "unblocked" || canSwimDirectly(sea, from, this.cell, this.col - col) ||
      this.#swimRound(from);
  }

  #swimRound(from: number): boolean {
    this.#lastSwim = "detour";
    const detour = this.#detour ??= new Detour(this.sea, this.allocate);
    const prey = detour.search(from);
    this.meter(detour.count);
    if (prey < 0) {
      this.sea.preyCount = 0;
      return false;
    }
    this.#moveTo(prey);
    this.distance = detour.distance;
    return true;
  }
}
