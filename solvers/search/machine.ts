/** A kernel that is ready to run, with its memory. */
import { type Kernel, type Stencil, writeKernel } from "./kernel.ts";
import { MAX_KEPT_BYTES } from "./scratch.ts";

export interface Machine {
  readonly run: Kernel;
  /** It may hold stale bytes. */
  readonly buffer: ArrayBuffer;
}

/** What is used of it. It is no part of the language, so the library's types cannot count on it. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (pages: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: { run: Kernel } };
};

const PAGE_BYTES = 1 << 16;

/** The last kernel, and a machine for small boards, since each is dear to make. */
let kept: { key: string; module: object; machine: Machine } | undefined;

/** There is none where WebAssembly cannot be had, as in a page whose policy forbids it. */
export function machineFor(stencil: Stencil, bytes: number): Machine | undefined {
  const key = JSON.stringify(stencil);
  try {
    if (kept?.key !== key) {
      const module = new WebAssembly.Module(writeKernel(stencil));
      kept = { key, module, machine: start(module, MAX_KEPT_BYTES) };
    }
    return bytes <= MAX_KEPT_BYTES ? kept.machine : start(kept.module, bytes);
  } catch {
    return undefined;
  }
}

/** Growing a memory would detach a buffer, after which V8 checks every typed array of the process for that. */
function start(module: object, bytes: number): Machine {
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE_BYTES) });
  const { exports } = new WebAssembly.Instance(module, { host: { memory } });
  return { run: exports.run, buffer: memory.buffer };
}
