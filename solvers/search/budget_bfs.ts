/**
 * BFS over (cell, budget left) that enters a cell again only with more left than ever before: arriving later with no
 * more cannot help. It needs nothing of the moves. O(cells × budget) time at worst, and O(cells) memory.
 */
import type { Board, Link } from "./board.ts";
import { isIrregular } from "./irregular.ts";
import type { Meter } from "./meter.ts";
import { enter, type Levels, type Marks, spread } from "./spread.ts";
import { hasKernel, Sweep } from "./sweep.ts";
import { unroll } from "./unrolled.ts";

export interface BfsOptions {
  readonly links: readonly Link[];
  readonly starts: readonly number[];
  readonly budget: number;
  /** How many past states to hold for tracing a route, at 8 bytes each. Beyond them, tracing repeats work. */
  readonly history?: number;
  /** Whether a state, reached in so many moves, could still lead to a route worth having. Others are dropped. */
  readonly isPromising?: (cell: number, left: number, moves: number) => boolean;
  readonly meter: Meter;
}

/** All that it takes to go on from a level. */
interface Checkpoint {
  readonly moves: number;
  readonly marks: Marks;
  readonly states: Int32Array;
}

/** Returning this often lets V8 compile the hot loop sooner and better than it does a running one. */
const STATES_A_CALL = 2048;
/** So many checkpoints are kept, or as many as fit in so many bytes. */
const LEAST_CHECKPOINTS = 16;
const CHECKPOINT_BYTES = 128 << 20;
/** A level is only about as thick as the budget, and a thin one fills no tile. */
const LEAST_BUDGET_TO_SWEEP = 3;
/** A search of fewer states, or of under an eighth of the cells, is not worth setting up a sweep for. */
const LEAST_BEFORE_SWEEP = 4096;
/** After a sweep that does not pay, the work grows this many times before the next. */
const SWEEP_GAP = 1.25;
/** A prime, which few patterns of walls keep step with. */
const SAMPLE_GAP = 13;

export class BudgetBfs {
  /** The moves made so far, and the states entered. A sweep counts as the states that would take as long. */
  moves = 0;
  entered = 0;
  readonly canSweep: boolean;
  #levels: Levels;
  /** The newest of the levels held. */
  #level = 0;
  #checkpoints: Checkpoint[] = [];
  #sweep: Sweep | undefined;
  /** The states entered by the time that a sweep is next tried. */
  #nextSweep: number;

  constructor(readonly board: Board, readonly options: BfsOptions) {
    const { links, starts, budget, history = 0 } = options;
    const room = Math.max(history, starts.length) + Math.min(STATES_A_CALL, board.area);
    // The marks past the terrain are never entered, and stand for the goal of a BFS that has none.
    const length = board.terrain.length + 4;
    const marks = budget < 254 ? new Uint8Array(length) : new Uint32Array(length);
    const [states, bounds] = [new Int32Array(2 * room), new Int32Array(room + 2)];
    this.#levels = { board, links, unrolled: unroll(links), isIrregular: isIrregular(board), marks, states, bounds };
    // A sweep neither keeps states nor drops any.
    this.canSweep = budget >= LEAST_BUDGET_TO_SWEEP && history === 0 && !options.isPromising && hasKernel(this.#levels);
    this.#nextSweep = this.canSweep ? Math.max(board.area >> 3, LEAST_BEFORE_SWEEP) : Infinity;
    this.#begin();
  }

  /** Whether the newest level is empty, so that nothing more can be reached. */
  get isOver(): boolean {
    const { bounds } = this.#levels;
    return bounds[this.#level] === bounds[this.#level + 1];
  }

  /**
   * The moves to the cell `to`, or -1 if that takes more than `limit`. It is undefined if `mostStates` states have been
   * entered first, and the BFS can then be asked to go on.
   */
  reach(to: number, limit: number, mostStates = Infinity): number | undefined {
    while (this.#levels.marks[to] === 0) {
      if (this.moves >= limit || this.isOver) return -1;
      if (this.entered > mostStates) return undefined;
      if (this.entered < this.#nextSweep) this.#advance(to, limit);
      else this.#trySweep(to, limit, mostStates);
    }
    return this.moves;
  }

  /** The most budget that any state of the newest level has left. */
  mostLeft(): number {
    const { states, bounds } = this.#levels;
    let most = 0;
    for (let at = bounds[this.#level]; at < bounds[this.#level + 1]; at += 2) most = Math.max(most, states[at + 1]);
    return most;
  }

  /** About how many cells have been entered, from a sample of them. */
  estimateReached(): number {
    const { marks, board: { terrain, mostTerrain } } = this.#levels;
    let count = 0;
    for (let cell = 0; cell < terrain.length; cell += SAMPLE_GAP) {
      if (marks[cell] > terrain[cell] && terrain[cell] <= mostTerrain) count++;
    }
    return SAMPLE_GAP * count;
  }

  /** The least spending of any arrival so far at a cell that has been entered. */
  spentAt(cell: number): number {
    return this.options.budget + 1 - this.#levels.marks[cell];
  }

  /** Calls `visit` with each level from the newest up to `limit` moves: its states are states[first..end). */
  forEachLevel(limit: number, visit: (states: Int32Array, first: number, end: number, moves: number) => void): void {
    for (let added = 1;; added = this.#advance(this.board.terrain.length, limit)) {
      const { states, bounds } = this.#levels;
      for (let level = this.#level - added + 1; level <= this.#level; level++) {
        visit(states, bounds[level], bounds[level + 1], this.moves - this.#level + level);
      }
      if (this.isOver || this.moves >= limit) return;
    }
  }

  /**
   * The ids of the rules from `to`, just reached, back to a start, by a route that spends least. No parent is stored:
   * any state of the level before will do that is one move away and had enough left.
   */
  trace(to: number): Int32Array {
    const { board, options: { links } } = this;
    const route = new Int32Array(this.moves);
    const offsets = Int32Array.from(links, ({ offset }) => offset);
    const reach = Math.max(0, ...offsets.map(Math.abs)) | 0;
    let cell = to;
    let left = this.#levels.marks[to] - 1;
    for (let length = 0, level = this.#level - 1; length < route.length; length++, level--) {
      if (level < 0) level = this.#recover(route.length - length - 1);
      const { states, bounds } = this.#levels;
      let at = bounds[level] - 2;
      let index = offsets.length;
      while (index === offsets.length) {
        at = (at + 2) | 0;
        const gap = (cell - states[at]) | 0;
        if (gap > reach || gap < -reach) continue;
        const spare = states[at + 1] - left;
        // Links come with the free ones first.
        for (index = 0; index < offsets.length; index++) {
          if (offsets[index] === gap && links[index].spend <= spare && board.admits(links[index], states[at])) break;
        }
      }
      route[length] = links[index].id;
      cell = states[at];
      left = states[at + 1];
    }
    return route;
  }

  #begin(): void {
    const { board, options: { starts, budget } } = this;
    const { marks, states, bounds, unrolled } = this.#levels;
    if (marks instanceof Uint8Array) board.markClosed(marks, unrolled.isMirrored);
    else {
      const bytes = new Uint8Array(marks.length);
      board.markClosed(bytes, unrolled.isMirrored);
      // As a signed byte, all ones widens to all ones.
      marks.set(new Int8Array(bytes.buffer));
    }
    bounds[1] = starts.reduce((tail, cell) => enter(marks, states, tail, cell, budget), 0);
    this.moves = 0;
    this.#level = 0;
  }

  #trySweep(to: number, limit: number, mostStates: number): void {
    const { states, bounds } = this.#levels;
    const newest = states.subarray(bounds[this.#level], bounds[this.#level + 1]);
    this.#sweep ??= new Sweep(this.#levels, this.options.meter);
    const swept = this.#sweep.run(newest, { to, mostLevels: limit - this.moves, mostWork: mostStates - this.entered });
    if (swept) {
      this.moves += swept.levels;
      this.entered += swept.work;
      this.#reserve(swept.newest.length);
      this.#holdOnly(swept.newest);
    }
    this.#nextSweep = this.entered * (swept?.isPaying ? 1 : SWEEP_GAP);
  }

  /** Returns the number of levels added. */
  #advance(to: number, limit: number): number {
    const { isPromising, meter } = this.options;
    this.#makeRoom();
    const { states, bounds } = this.#levels;
    const from = this.#level;
    const tail = bounds[from + 1];
    const last = Math.min(from + (isPromising ? 1 : limit - this.moves), bounds.length - 2) | 0;
    const level = spread(this.#levels, from, last, Math.min(states.length, tail + 8 * STATES_A_CALL), to);
    const entered = (bounds[level + 1] - tail) >> 1;
    this.#level = level;
    this.moves += level - from;
    this.entered += entered;
    meter(entered);
    if (isPromising) {
      let kept = tail;
      for (let at = tail; at < bounds[level + 1]; at += 2) {
        if (!isPromising(states[at], states[at + 1], this.moves)) continue;
        states[kept++] = states[at];
        states[kept++] = states[at + 1];
      }
      bounds[level + 1] = kept;
    }
    return level - from;
  }

  /** Leaves room for a level after the newest, by forgetting the older ones if it must. */
  #makeRoom(): void {
    const { marks, states, bounds, links } = this.#levels;
    const [head, tail] = [bounds[this.#level], bounds[this.#level + 1]];
    const room = links.length * (tail - head);
    if (tail + room <= states.length && this.#level + 2 < bounds.length) return;
    const newest = states.subarray(head, tail);
    if (this.options.history && this.#level > 0) {
      const checkpoints = this.#checkpoints;
      // Thinning them keeps the memory O(cells). A gap is sown with new ones when the trace comes to it.
      if (checkpoints.length >= Math.max(LEAST_CHECKPOINTS, CHECKPOINT_BYTES / marks.byteLength)) {
        this.#checkpoints = checkpoints.filter((_, at) => at % 2 === 1);
      }
      this.#checkpoints.push({ moves: this.moves, marks: marks.slice(), states: newest.slice() });
    }
    this.#reserve(newest.length + room);
    this.#holdOnly(newest);
  }

  /** The states that it holds may be lost. */
  #reserve(length: number): void {
    if (length > this.#levels.states.length) this.#levels = { ...this.#levels, states: new Int32Array(2 * length) };
  }

  #holdOnly(level: Int32Array): void {
    this.#levels.states.set(level);
    this.#levels.bounds[1] = level.length;
    this.#level = 0;
  }

  /** Searches again up to a level that was forgotten, from the last checkpoint before it. Returns where it is held. */
  #recover(moves: number): number {
    this.#checkpoints = this.#checkpoints.filter((checkpoint) => checkpoint.moves <= moves);
    const checkpoint = this.#checkpoints.at(-1);
    if (checkpoint) {
      this.#levels.marks.set(checkpoint.marks);
      this.#holdOnly(checkpoint.states);
      this.moves = checkpoint.moves;
    } else this.#begin();

    this.reach(this.board.terrain.length, moves);
    return this.#level;
  }
}
