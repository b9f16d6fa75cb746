/**
 * Dial's queue, for keys that never fall and never jump far: a ring of buckets, one for each key. O(1) a push and a
 * pop, since two levels of bits say which buckets hold anything. Among equal keys, the newest comes first.
 */

/** An entry is a cell, its cost, and the next entry of its bucket or 0. */
const CELL = 0;
const COST = 1;
const NEXT = 2;
const ENTRY = 3;

export class BucketQueue {
  size = 0;
  /** Those of the entry last popped. */
  cell = 0;
  cost = 0;
  readonly #heads: Int32Array;
  /** A bit for each bucket that is in use, and one for each word of those that is not 0. */
  readonly #usedBuckets: Int32Array;
  readonly #usedWords: Int32Array;
  #current = 0;
  #entries = new Int32Array(ENTRY * 256);
  /** Entries from `#end` on are unused, and so are those in the list that begins at `#spare`. */
  #end = ENTRY;
  #spare = 0;

  /** No key is ever more than `span` beyond the last that was popped. */
  constructor(span: number) {
    const buckets = Math.max(1024, 1 << (32 - Math.clz32(span)));
    this.#heads = new Int32Array(buckets);
    this.#usedBuckets = new Int32Array(buckets >> 5);
    this.#usedWords = new Int32Array(buckets >> 10);
  }

  /** Its key is `delay` more than the last that was popped. */
  push(cell: number, cost: number, delay: number): void {
    const heads = this.#heads;
    const bucket = (this.#current + delay) & (heads.length - 1);
    const entry = this.#spare || this.#newEntry();
    const entries = this.#entries;
    const next = heads[bucket];
    this.#spare = entries[entry + NEXT];
    entries[entry + CELL] = cell;
    entries[entry + COST] = cost;
    entries[entry + NEXT] = next;
    heads[bucket] = entry;
    this.size++;
    if (next !== 0) return;
    this.#usedBuckets[bucket >> 5] |= 1 << bucket;
    this.#usedWords[bucket >> 10] |= 1 << (bucket >> 5);
  }

  /** The queue is not empty. */
  pop(): void {
    const heads = this.#heads;
    const entries = this.#entries;
    if (heads[this.#current] === 0) this.#advance();
    const entry = heads[this.#current];
    heads[this.#current] = entries[entry + NEXT];
    this.cell = entries[entry + CELL];
    this.cost = entries[entry + COST];
    entries[entry + NEXT] = this.#spare;
    this.#spare = entry;
    this.size--;
  }

  #newEntry(): number {
    if (this.#end === this.#entries.length) {
      const larger = new Int32Array(2 * this.#end);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    this.#end += ENTRY;
    return this.#end - ENTRY;
  }

  /** Leaves an empty bucket for the next that is in use. A shift counts modulo 32. */
  #advance(): void {
    const usedBuckets = this.#usedBuckets;
    const usedWords = this.#usedWords;
    let word = this.#current >> 5;
    usedBuckets[word] &= ~(1 << this.#current);
    if (usedBuckets[word] === 0) usedWords[word >> 5] &= ~(1 << word);
    let later = usedBuckets[word] & (-1 << this.#current);
    if (later === 0) {
      let group = word >> 5;
      let words = usedWords[group] & (-2 << word);
      while (words === 0) {
        group = (group + 1) & (usedWords.length - 1);
        words = usedWords[group];
      }
      word = (group << 5) + lowestBit(words);
      later = usedBuckets[word];
    }
    this.#current = (word << 5) + lowestBit(later);
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
