/** Memory that one search leaves for the next, since fresh pages are a tenth of a small search's time. */

/** Enough for a 200×200 grid. Anything larger is left to the garbage collector. */
export const MAX_KEPT_BYTES = 3 << 18;

/** A source of buffers. Each may hold stale bytes and be too long. */
export type Allocate = (bytes: number) => ArrayBuffer;

export const FRESH: Allocate = (bytes) => new ArrayBuffer(bytes);

/** Each of its buffers is good until the next is taken. */
export function scratch(): Allocate {
  let kept = new ArrayBuffer(0);
  return (bytes) => {
    if (bytes > MAX_KEPT_BYTES) return new ArrayBuffer(bytes);
    if (bytes > kept.byteLength) kept = new ArrayBuffer(bytes);
    return kept;
  };
}
