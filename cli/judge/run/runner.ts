/**
 * A temporary folder, and processes that run side by side within the machine's cores and memory. Closing it, or an
 * interrupt, ends every process and removes the folder. It is housekeeping, not a sandbox.
 */
import { join } from "node:path";
import { eraseProgress } from "../../output.ts";
import { system } from "../system/current.ts";
import type { Timer } from "../system/system.ts";
import { Child, type Ending, type Launch } from "./child.ts";
import { makeFolder, removeFolder } from "./folder.ts";
import { Slots } from "./slots.ts";

export interface Job {
  /** With none, stdin stays open and empty. */
  readonly input?: string;
  readonly seconds: number;
  /** Given for a program under test, which is then measured, and stopped soon after it holds more. */
  readonly megabytes?: number;
  /** The characters that the right output may take. */
  readonly room?: number;
  readonly isAlone?: boolean;
  readonly signal?: AbortSignal;
}

/** Thrown in place of a run that is no longer wanted. */
export class Cancelled extends Error {}

/** A host that outlives us ends with its input, or else after so much work. */
const SERVING_SECONDS = 60;
const MEMORY_POLL_MS = 120;
/** What to assume where the system cannot say. */
const USUAL_FREE_MEGABYTES = 4096;
const SIGNAL_NAMES: Record<number, string> = { 4: "SIGILL", 6: "SIGABRT", 8: "SIGFPE", 9: "SIGKILL", 11: "SIGSEGV" };

export class Runner implements Disposable {
  readonly folder: string;
  readonly #slots: Slots;
  /** Each running child, and the megabytes that it may hold. */
  readonly #children = new Map<Child, number>();
  readonly #listeners: [Deno.Signal, () => void][];
  readonly #poll = setInterval(() => this.#checkMemory(), MEMORY_POLL_MS);
  #timer: Timer | undefined;
  #names = 0;
  #isPolling = false;
  #isClosed = false;

  /** `megabytes` is the most that one program may hold. */
  static async open(megabytes: number): Promise<Runner> {
    const fitting = Math.floor((await system.freeMegabytes() ?? USUAL_FREE_MEGABYTES) / megabytes);
    const runner = new Runner(makeFolder(), Math.max(1, Math.min(navigator.hardwareConcurrency, fitting)));
    for (const timer of system.timers) {
      runner.#timer = timer;
      const trial = await runner.run({ command: ["/bin/sh", "-c", ":"] }, { seconds: 5, megabytes }).catch(() =>
        undefined
      );
      if (trial?.processorSeconds !== undefined) break;
      runner.#timer = undefined;
    }
    return runner;
  }

  private constructor(folder: string, readonly width: number) {
    this.folder = folder;
    this.#slots = new Slots(width);
    const endings = Object.entries(system.endSignals) as [Deno.Signal, number][];
    this.#listeners = endings.map(([signal, code]) => [signal, () => this.#exit(code)]);
    if (system.suspendSignal) this.#listeners.push([system.suspendSignal, () => this.#suspend()]);
    for (const listener of this.#listeners) Deno.addSignalListener(...listener);
  }

  [Symbol.dispose](): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearInterval(this.#poll);
    for (const child of this.#children.keys()) system.killTree(child.id);
    system.killStrays(this.folder);
    for (const listener of this.#listeners) Deno.removeSignalListener(...listener);
    removeFolder(this.folder);
  }

  /** A path in the temporary folder that nothing else has. */
  newPath(): string {
    return join(this.folder, `${++this.#names}`);
  }

  newFolder(): string {
    const folder = this.newPath();
    Deno.mkdirSync(folder);
    return folder;
  }

  /** The right to use a core. */
  async slot(isAlone = false): Promise<Disposable> {
    const slot = await this.#slots.take(isAlone);
    if (this.#isClosed) slot[Symbol.dispose]();
    this.throwIfClosed();
    return slot;
  }

  throwIfClosed(): void {
    if (this.#isClosed) throw new Cancelled();
  }

  /** Starts a process that serves requests. It is stopped like any other, but not timed. */
  start({ command, cwd, env }: Launch, megabytes: number): Child {
    const launcher = system.launcher(this.newPath(), megabytes, SERVING_SECONDS);
    const child = new Child({ command: [...launcher, ...command], cwd, env: { ...env, TMPDIR: this.folder } });
    this.#children.set(child, megabytes);
    child.ended().then(() => this.#children.delete(child));
    return child;
  }

  /** @throws {Deno.errors.NotFound} If there is no such program. */
  async run(launch: Launch, job: Job): Promise<Ending> {
    using _slot = await this.slot(job.isAlone);
    while (true) {
      if (this.#isClosed || job.signal?.aborted) throw new Cancelled();
      const ending = await this.#runOnce(launch, job);
      if (ending.stoppedFor !== "suspended" && ending.stoppedFor !== "cancelled" && !this.#isClosed) return ending;
    }
  }

  async #runOnce(
    { command, cwd, isIsolated, env }: Launch,
    { input, seconds, megabytes, room, signal }: Job,
  ): Promise<Ending> {
    const idFile = this.newPath();
    const reportFile = this.newPath();
    const timer = megabytes === undefined ? undefined : this.#timer;
    const launcher = megabytes === undefined ? [] : system.launcher(idFile, megabytes, seconds);
    if (timer) Deno.writeTextFileSync(idFile, "");
    const launch = {
      command: [...timer?.words(reportFile) ?? [], ...launcher, ...command],
      cwd: isIsolated ? this.newFolder() : cwd,
      env: { ...env, TMPDIR: this.folder },
    };
    const child = new Child(launch, timer && idFile);
    const cancel = (): void => child.stop("cancelled");
    signal?.addEventListener("abort", cancel);
    this.#children.set(child, megabytes ?? Infinity);
    const ending = await child.finish(input, seconds, room);
    this.#children.delete(child);
    signal?.removeEventListener("abort", cancel);

    // The launcher's own complaints begin with its $0.
    if (ending.code >= 126 && ending.stderr.startsWith(idFile)) throw new Deno.errors.NotFound(command[0]);
    const usage = timer?.read(await Deno.readTextFile(reportFile).catch(() => ""));
    if (!usage) return ending;
    return {
      ...ending,
      processorSeconds: usage.processorSeconds,
      megabytes: Math.max(usage.megabytes, ending.megabytes ?? 0),
      signal: usage.signal ? SIGNAL_NAMES[usage.signal] ?? `signal ${usage.signal}` : ending.signal,
    };
  }

  async #checkMemory(): Promise<void> {
    const watched = [...this.#children].filter(([child, most]) => most < Infinity && 1000 * child.age > MEMORY_POLL_MS);
    if (this.#isPolling || watched.length === 0) return;
    this.#isPolling = true;
    const trees = await system.memoryByTree();
    this.#isPolling = false;
    for (const [child, most] of watched) {
      const held = trees.get(child.id) ?? 0;
      if (held <= most || this.#isClosed) continue;
      child.megabytes = held;
      child.stop("memory");
    }
  }

  #exit(code: number): never {
    eraseProgress();
    this[Symbol.dispose]();
    Deno.exit(code);
  }

  /** A suspended judge cannot keep a deadline, so its runs end now and begin again when it wakes. */
  #suspend(): void {
    for (const child of this.#children.keys()) child.stop("suspended");
    Deno.kill(Deno.pid, "SIGSTOP");
  }
}
