/** Memory that one search leaves for the next, since fresh pages are a tenth of a small search's time. */

/** Anything larger is left to the garbage collector. */
const MAX_KEPT_BYTES = 1 << 19;

/** Returns a source of buffers. Each holds stale bytes, may be too long, and is good until the next is taken. */
export function scratch(): (bytes: number) => ArrayBuffer {
  let kept = new ArrayBuffer(0);
  return (bytes) => {
    if (bytes > MAX_KEPT_BYTES) return new ArrayBuffer(bytes);
    if (bytes > kept.byteLength) kept = new ArrayBuffer(bytes);
    return kept;
  };
}
