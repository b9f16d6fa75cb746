/**
 * Dial's queue, for keys that never fall and never jump far: a ring of buckets, one for each key. O(1) a push and a
 * pop, since two levels of bits say which buckets hold anything. Among equal keys, the newest comes first.
 */

export class BucketQueue {
  size = 0;
  /** That of the cell last popped, modulo 2³². */
  key = 0;
  /** Each bucket's first entry, or 0. */
  readonly #heads: Int32Array;
  /** A bit for each bucket that is in use, and one for each word of those that is not 0. */
  readonly #usedBuckets: Int32Array;
  readonly #usedWords: Int32Array;
  /** Pairs of a cell and the next entry of its list. Those that are not in use make a list too. */
  #entries = new Int32Array(2);
  #spare = 0;

  /** No key is ever more than `span` beyond `key`. */
  constructor(span: number) {
    const buckets = Math.max(1024, 1 << (32 - Math.clz32(span)));
    this.#heads = new Int32Array(buckets);
    this.#usedBuckets = new Int32Array(buckets >> 5);
    this.#usedWords = new Int32Array(buckets >> 10);
  }

  /** Begins the keys anew. The queue is empty, so only the last bucket can still be marked as in use. */
  restart(key: number): void {
    const bucket = this.key & (this.#heads.length - 1);
    this.#usedBuckets[bucket >> 5] = 0;
    this.#usedWords[bucket >> 10] = 0;
    this.key = key;
  }

  /** Makes room for so many more cells. With that apart, a loop that pushes calls nothing, and is far faster. */
  reserve(count: number): void {
    const old = this.#entries;
    if (2 * (this.size + count) < old.length) return;
    const entries = new Int32Array(4 * (this.size + count + 1));
    entries.set(old);
    for (let entry = entries.length - 2; entry >= old.length; entry -= 2) {
      entries[entry + 1] = this.#spare;
      this.#spare = entry;
    }
    this.#entries = entries;
  }

  push(cell: number, key: number): void {
    const heads = this.#heads;
    const entries = this.#entries;
    const bucket = key & (heads.length - 1);
    const entry = this.#spare;
    const next = heads[bucket];
    this.#spare = entries[(entry + 1) | 0];
    entries[entry] = cell;
    entries[(entry + 1) | 0] = next;
    heads[bucket] = entry;
    this.size = (this.size + 1) | 0;
    if (next !== 0) return;
    this.#usedBuckets[bucket >> 5] |= 1 << bucket;
    this.#usedWords[bucket >> 10] |= 1 << (bucket >> 5);
  }

  /** The queue is not empty. */
  pop(): number {
    const heads = this.#heads;
    const entries = this.#entries;
    const mask = heads.length - 1;
    let bucket = this.key & mask;
    if (heads[bucket] === 0) {
      const next = this.#leave(bucket);
      this.key = (this.key + ((next - bucket) & mask)) | 0;
      bucket = next;
    }
    const entry = heads[bucket];
    heads[bucket] = entries[(entry + 1) | 0];
    entries[(entry + 1) | 0] = this.#spare;
    this.#spare = entry;
    this.size = (this.size - 1) | 0;
    return entries[entry];
  }

  /** Marks a bucket as empty, and returns the next that is in use. A shift counts modulo 32. */
  #leave(bucket: number): number {
    const usedBuckets = this.#usedBuckets;
    const usedWords = this.#usedWords;
    let word = bucket >> 5;
    const left = usedBuckets[word] & ~(1 << bucket);
    usedBuckets[word] = left;
    const later = left & (-1 << bucket);
    if (later !== 0) return (word << 5) | lowestBit(later);
    let group = word >> 5;
    if (left === 0) usedWords[group] &= ~(1 << word);
    let words = usedWords[group] & (-2 << word);
    while (words === 0) {
      group = (group + 1) & (usedWords.length - 1);
      words = usedWords[group];
    }
    word = (group << 5) | lowestBit(words);
    return (word << 5) | lowestBit(usedBuckets[word]);
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & (-bits | 0));
}
