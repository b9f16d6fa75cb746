/** A stand-in for `stub` of @std/testing/mock. */

export interface Stub extends Disposable {
  readonly calls: { args: unknown[] }[];
}

/** Replaces a method, and records its calls, until the stub is disposed of. */
export function stub<Host, Key extends keyof Host>(host: Host, key: Key, fake: Host[Key]): Stub {
  const original = host[key];
  const calls: Stub["calls"] = [];
  host[key] = ((...args: unknown[]): unknown => {
    calls.push({ args });
    return (fake as (...args: unknown[]) => unknown)(...args);
  }) as Host[Key];
  return { calls, [Symbol.dispose]: () => void (host[key] = original) };
}
