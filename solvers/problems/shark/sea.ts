/**
 * The sea as bitsets, 32 cells to a word. A cell is its bit's index, so the tie rule, topmost and
 * then leftmost, is simply the least cell. Each row ends in at least one bit of shore, and a row of
 * shore lies above and below, so searches need no bounds checks.
 */
import { toGrid } from "../../grid/check.ts";
import type { Cell, Grid } from "../../grid/grid.ts";
import { checkShark, SEA_VALUES, SHARK, type SharkPuzzle, START_SIZE } from "./puzzle.ts";

/** Where each bitset lies within the words that describe the same 32 cells. */
export const PREY = 0;
export const OPEN = 1;
export const MARKS = 2;
/** Three more hold the binary digits of each cell's value. Shore is 7, which never opens. */
const ONES = 3;
const TWOS = 4;
const FOURS = 5;
export const LAYERS = 6;

export class Sea {
  readonly grid: Grid;
  /** Words in a row. */
  readonly span: number;
  /**
   * Word w of a layer is `bits[w * LAYERS + layer]`. PREY is what the shark can eat now, OPEN is
   * what it can enter, and MARKS is scratch for searches. One array is cheaper to allocate than six.
   */
  readonly bits: Int32Array;
  /** The shark's first cell. */
  readonly start: number;
  /** How many PREY bits are set. */
  preyCount = 0;

  /** Checks the puzzle while reading it. */
  constructor(puzzle: SharkPuzzle) {
    const grid = this.grid = toGrid(puzzle?.grid, SEA_VALUES);
    this.span = (grid.width >> 5) + 1;
    this.bits = new Int32Array((grid.height + 2) * this.span * LAYERS);
    this.start = this.#load();
    if (this.start < 0) checkShark({ grid });
    for (let size = 0; size <= START_SIZE; size++) this.admit(size);
  }

  /** Opens the fish of this size, and makes prey of those one smaller. */
  admit(size: number): void {
    const { bits, span } = this;
    let added = 0;
    for (let at = span * LAYERS, end = bits.length - at; at < end; at += LAYERS) {
      const ones = bits[at + ONES];
      const twos = bits[at + TWOS];
      const fours = bits[at + FOURS];
      if (size < 7) bits[at + OPEN] |= ofValue(size, ones, twos, fours);
      if (size < 2) continue;
      const prey = ofValue(size - 1, ones, twos, fours);
      bits[at + PREY] |= prey;
      added += countBits(prey);
    }
    this.preyCount += added;
  }

  locate(cell: number): Cell {
    const stride = this.span << 5;
    return { row: ((cell / stride) | 0) - 1, col: cell % stride };
  }

  /** Fills the value layers, and returns the shark's cell, or -1 if the grid breaks a rule. */
  #load(): number {
    const { bits, span, grid: { width, height, cells } } = this;
    const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
    let start = -1;
    let oddities = 0;
    for (let row = 0; row < height; row++) {
      for (let word = 0; word < span; word++) {
        const first = row * width + (word << 5);
        const count = Math.min(32, width - (word << 5));
        let ones = 0;
        let twos = 0;
        let fours = 0;
        for (let bit = 0; bit < count; bit += 4) {
          let four = bit + 4 <= count ? view.getInt32(first + bit, true) : partial(cells, first + bit, count - bit);
          // Adding 1 to each byte shows any value from 7 up.
          if (((four | (four + 0x01010101)) & ~0x07070707) !== 0) {
            for (let byte = 0; byte < 4; byte++) {
              const value = (four >>> (8 * byte)) & 255;
              if (value < 7) continue;
              oddities++;
              four &= ~(255 << (8 * byte));
              if (value === SHARK) start = (((row + 1) * span + word) << 5) + bit + byte;
            }
          }
          ones |= lowBits(four) << bit;
          twos |= lowBits(four >> 1) << bit;
          fours |= lowBits(four >> 2) << bit;
        }
        const at = ((row + 1) * span + word) * LAYERS;
        const shore = count < 32 ? -1 << count : 0;
        bits[at + ONES] = ones | shore;
        bits[at + TWOS] = twos | shore;
        bits[at + FOURS] = fours | shore;
      }
    }
    return oddities === 1 ? start : -1;
  }
}

export function has(bits: Int32Array, layer: number, cell: number): boolean {
  return ((bits[(cell >> 5) * LAYERS + layer] >> cell) & 1) !== 0;
}

export function clear(bits: Int32Array, layer: number, cell: number): void {
  bits[(cell >> 5) * LAYERS + layer] &= ~(1 << cell);
}

function ofValue(value: number, ones: number, twos: number, fours: number): number {
  return (ones ^ ((value & 1) - 1)) & (twos ^ (((value >> 1) & 1) - 1)) & (fours ^ ((value >> 2) - 1));
}

/** The lowest bit of each of four bytes, gathered into four adjacent bits. */
function lowBits(four: number): number {
  return Math.imul(four & 0x01010101, 0x10204080) >>> 28;
}

/** Up to three bytes as one little-endian word. */
function partial(cells: Uint8Array, at: number, count: number): number {
  return cells[at] | (count > 1 ? cells[at + 1] << 8 : 0) | (count > 2 ? cells[at + 2] << 16 : 0);
}

function countBits(word: number): number {
  word = (word - ((word >>> 1) & 0x55555555)) | 0;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
