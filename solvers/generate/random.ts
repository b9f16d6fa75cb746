/** Seeded randomness that is the same on every engine: a Weyl sequence through MurmurHash3's finaliser. */

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  shuffled<Item>(items: readonly Item[]): Item[];
}

export const MAX_SEED = 2 ** 32 - 1;

export function seeded(seed: number): Random {
  // A typed array keeps the state an unboxed integer.
  const state = Int32Array.of(seed);
  function fraction(): number {
    let bits = state[0] = (state[0] + 0x9e3779b9) | 0;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }
  const below = (bound: number): number => Math.floor(fraction() * bound);
  return {
    below,
    chance: (probability) => fraction() < probability,
    pick: (items) => items[below(items.length)],
    shuffled: ([...items]) => Array.from({ length: items.length }, () => items.splice(below(items.length), 1)[0]),
  };
}
