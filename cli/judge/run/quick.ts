/**
 * Runs a program many times under one start of its runtime, in a host for each core. Such a run only screens: it has
 * no time, no memory and no verdict of its own.
 *
 * A host is given a path, and prints "ready". For each line "MILLISECONDS VARIANT" it then runs the program from PATH.in
 * to PATH.out and PATH.err, and prints the exit code, or "late". A variant is for `--mend`, and is otherwise empty.
 */
import type { Child, Ending, Launch } from "./child.ts";
import { Cancelled, type Runner } from "./runner.ts";

/** How to start a host with its path. */
export type HostLaunch = (files: string) => Launch;

export interface QuickJob {
  readonly input: string;
  readonly seconds: number;
  readonly variant?: string;
  readonly signal?: AbortSignal;
}

interface Host {
  readonly child: Child;
  readonly files: string;
  readonly folder: string;
}

const START_SECONDS = 5;
/** A host that has not stopped its run so long after the deadline is ended. */
const GRACE_SECONDS = 0.15;

export class QuickRunner implements Disposable {
  readonly #idle: Host[] = [];
  #isBroken = false;

  constructor(readonly runner: Runner, readonly launch: HostLaunch, readonly megabytes: number) {}

  /** Undefined if no host starts, or the program leaves a file behind for its next run to find. */
  async run({ input, seconds, variant = "", signal }: QuickJob): Promise<Ending | undefined> {
    using _slot = await this.runner.slot();
    if (signal?.aborted) throw new Cancelled();
    const host = this.#isBroken ? undefined : this.#idle.pop() ?? await this.#start();
    if (!host) return undefined;
    const { child, files, folder } = host;
    Deno.writeTextFileSync(`${files}.in`, input);
    const started = performance.now();
    const reply = await child.ask(`${Math.ceil(1000 * seconds)} ${variant}\n`, seconds + GRACE_SECONDS);
    this.runner.throwIfClosed();
    this.#isBroken ||= [...Deno.readDirSync(folder)].length > 0;
    if (/^(\d+|late)$/.test(reply ?? "") && !this.#isBroken) this.#idle.push(host);
    else child.stop("cancelled");
    if (this.#isBroken) return undefined;
    const isOver = /^\d+$/.test(reply ?? "");
    const [, stdout, stderr] = ["in", "out", "err"].map((suffix) =>
      isOver || reply === "late" ? take(`${files}.${suffix}`) : ""
    );
    const ending = {
      code: Number(reply),
      signal: null,
      stdout,
      stderr,
      clockSeconds: (performance.now() - started) / 1000,
    };
    return isOver ? ending : { ...ending, code: 1, stoppedFor: "time" };
  }

  [Symbol.dispose](): void {
    this.#isBroken = true;
    for (const { child } of this.#idle.splice(0)) child.stop("cancelled");
  }

  async #start(): Promise<Host | undefined> {
    const [files, folder] = [this.runner.newPath(), this.runner.newFolder()];
    const child = this.runner.start({ ...this.launch(files), cwd: folder }, this.megabytes);
    const reply = await child.ask("", START_SECONDS);
    this.runner.throwIfClosed();
    if (reply === "ready") return { child, files, folder };
    child.stop("cancelled");
    this.#isBroken = true;
  }
}

/** Some file systems flush a file that is written over, so each is removed. A host may have made none. */
function take(path: string): string {
  try {
    const text = Deno.readTextFileSync(path);
    Deno.removeSync(path);
    return text;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return "";
    throw error;
  }
}
