/**
 * The sea as bitsets, 32 cells to a word. A cell is its bit's index. Each row ends in at least one bit of shore, and a
 * row of shore lies above and below, so searches need no bounds checks.
 */
import { toGrid } from "../../grid/check.ts";
import { type Cell, fillGrid, type Grid } from "../../grid/grid.ts";
import { FRESH } from "../../search/scratch.ts";
import { checkShark, SEA_VALUES, SHARK, type SharkPuzzle, START_SIZE } from "./puzzle.ts";

/** The bitsets, in the order in which they lie in `Sea.bits`. PREY is first, so `bits[word]` is a word of prey. */
export const PREY = 0;
export const OPEN = 1;
export const MARKS = 2;
/** Three more hold the binary digits of each cell's value. Shore is 7, which never opens. */
const ONES = 3;
const TWOS = 4;
const FOURS = 5;
const LAYERS = 6;

export class Sea {
  readonly grid: Grid;
  /** A tall and narrow sea is held on its side, or each of its short rows would take a word. */
  readonly isTurned: boolean;
  /** Rows as held, words in a row, and words in a layer. */
  readonly rows: number;
  readonly span: number;
  readonly words: number;
  /** What the shark can eat now, what it can enter, and scratch for searches. One array is cheaper than six. */
  readonly bits: Int32Array;
  /** The shark's first cell. */
  readonly start: number;
  /** How many fish it can eat now. */
  preyCount = 0;

  /** Checks the puzzle while reading it. */
  constructor(puzzle: SharkPuzzle, allocate = FRESH) {
    const grid = this.grid = toGrid(puzzle?.grid, SEA_VALUES);
    this.isTurned = grid.width < 16 && grid.height > 32;
    const held = this.isTurned ? turn(grid) : grid;
    this.rows = held.height;
    this.span = (held.width >> 5) + 1;
    this.words = (held.height + 2) * this.span;
    this.bits = new Int32Array(allocate(4 * LAYERS * this.words), 0, LAYERS * this.words);
    this.start = this.#load(held);
    if (this.start < 0) checkShark({ grid });
    this.admit(START_SIZE);
  }

  /** Opens the fish of this size, and makes prey of those one smaller. */
  admit(size: number): void {
    const { bits, span, words } = this;
    const [open, ones, twos, fours] = [OPEN * words, ONES * words, TWOS * words, FOURS * words];
    const opens = size < 7 ? -1 : 0;
    let added = 0;
    for (let word = span, end = words - span; word < end; word++) {
      const one = bits[(ones + word) | 0];
      const two = bits[(twos + word) | 0];
      const four = bits[(fours + word) | 0];
      bits[(open + word) | 0] |= ofValue(size, one, two, four) & opens;
      const prey = ofValue(size - 1, one, two, four);
      if (prey === 0) continue;
      bits[word] |= prey;
      added += countBits(prey);
    }
    this.preyCount += added;
  }

  /** The tie rule, topmost and then leftmost: of two cells, the one with the lesser rank wins. */
  rank(row: number, col: number): number {
    return this.isTurned ? col * this.rows + row : row * (this.span << 5) + col;
  }

  /** Where a cell is on the caller's grid. */
  locate(cell: number): Cell {
    const stride = this.span << 5;
    const row = ((cell / stride) | 0) - 1;
    const col = cell - (row + 1) * stride;
    return this.isTurned ? { row: col, col: row } : { row, col };
  }

  /** Fills the layers as for a shark of size 1, and returns its cell, or -1 if the grid breaks a rule. */
  #load({ width, height, cells }: Grid): number {
    const { bits, span, words } = this;
    const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
    let start = -1;
    let oddities = 0;
    bits.fill(0, 0, MARKS * words);
    for (let row = 0, word = span; row < height; row++) {
      for (let col = 0; col <= width; col += 32, word++) {
        const first = row * width + col;
        const count = Math.min(32, width - col);
        let ones = 0;
        let twos = 0;
        let fours = 0;
        for (let bit = 0; bit < count; bit = (bit + 4) | 0) {
          const at = (first + bit) | 0;
          let bytes = bit < count - 3 ? view.getInt32(at, true) : partial(cells, at, count - bit);
          if (bytes === 0) continue;
          // Adding 1 to each byte shows any value from 7 up.
          if (((bytes | (bytes + 0x01010101)) & ~0x07070707) !== 0) {
            for (let byte = 0; byte < 4; byte++) {
              const value = (bytes >>> (8 * byte)) & 255;
              if (value < 7) continue;
              oddities++;
              bytes &= ~(255 << (8 * byte));
              if (value === SHARK) start = (word << 5) + bit + byte;
            }
          }
          ones |= lowBits(bytes) << bit;
          twos |= lowBits(bytes >> 1) << bit;
          fours |= lowBits(bytes >> 2) << bit;
        }
        const shore = count < 32 ? -1 << count : 0;
        bits[OPEN * words + word] = ~(twos | fours | shore);
        bits[ONES * words + word] = ones | shore;
        bits[TWOS * words + word] = twos | shore;
        bits[FOURS * words + word] = fours | shore;
      }
    }
    return oddities === 1 ? start : -1;
  }
}

/** Whether a cell is set in the bitset that begins at word `first`. */
export function has(bits: Int32Array, first: number, cell: number): boolean {
  return ((bits[(first + (cell >> 5)) | 0] >> cell) & 1) !== 0;
}

function turn({ width, height, cells }: Grid): Grid {
  return fillGrid(height, width, (row, col) => cells[col * width + row]);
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
