/**
 * A temporary folder, and processes that run one at a time under a deadline. Closing it, or an
 * interrupt, ends every process and removes the folder. It is housekeeping, not a sandbox.
 */
import { eraseProgress } from "../output.ts";

export interface Launch {
  readonly command: readonly string[];
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
}

export interface Ending {
  readonly code: number;
  readonly signal: string | null;
  /** The first MiB of each stream. */
  readonly stdout: string;
  readonly stderr: string;
  readonly seconds: number;
  readonly stoppedFor?: "time" | "output";
}

const MAX_OUTPUT = 1 << 20;
/** How long a process gets to die, or a pipe to close, before we stop waiting. */
const GRACE_MS = 200;
const EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

export class Runner implements Disposable {
  readonly folder = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "gridbfs-" }));
  #group: number | undefined;
  readonly #listeners = Object.entries(EXIT_CODES).map(([signal, code]): [Deno.Signal, () => void] => {
    return [signal as Deno.Signal, () => {
      eraseProgress();
      this[Symbol.dispose]();
      Deno.exit(code);
    }];
  });

  constructor() {
    for (const listener of this.#listeners) Deno.addSignalListener(...listener);
  }

  [Symbol.dispose](): void {
    for (const listener of this.#listeners) Deno.removeSignalListener(...listener);
    this.#signalGroup("SIGKILL");
    this.#killStrays();
    Deno.removeSync(this.folder, { recursive: true });
  }

  /** @throws {Deno.errors.NotFound} If there is no such program. */
  async run({ command: [program, ...args], cwd, env }: Launch, input: string, seconds: number): Promise<Ending> {
    const started = performance.now();
    const child = new Deno.Command(program, {
      args,
      cwd,
      env: { ...env, TMPDIR: this.folder },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
      detached: true,
    }).spawn();
    this.#group = child.pid;

    let stoppedFor: Ending["stoppedFor"];
    // GNU time outlives a SIGINT, and so can still report on the program that it ends.
    const stop = (reason: Ending["stoppedFor"]): void => {
      stoppedFor ??= reason;
      this.#signalGroup("SIGINT");
    };
    const timers = [
      setTimeout(() => stop("time"), 1000 * seconds),
      setTimeout(() => this.#signalGroup("SIGKILL"), 1000 * seconds + GRACE_MS),
    ];
    const abandon = new AbortController();
    const { signal } = abandon;
    // A program need not read its input.
    new Blob([input]).stream().pipeTo(child.stdin, { signal }).catch(() => {});
    const outputs = Promise.all([collect(child.stdout, signal, () => stop("output")), collect(child.stderr, signal)]);

    const status = await child.status;
    const elapsed = (performance.now() - started) / 1000;
    this.#signalGroup("SIGKILL");
    this.#group = undefined;
    timers.forEach(clearTimeout);
    const patience = setTimeout(() => {
      this.#killStrays();
      abandon.abort();
    }, GRACE_MS);
    const [stdout, stderr] = await outputs;
    clearTimeout(patience);
    return { code: status.code, signal: status.signal, stdout, stderr, seconds: elapsed, stoppedFor };
  }

  #signalGroup(signal: Deno.Signal): void {
    if (this.#group !== undefined) kill(-this.#group, signal);
  }

  /** A child that left its group still carries our TMPDIR, which `ps` can show. */
  #killStrays(): void {
    try {
      const { stdout } = new Deno.Command("ps", { args: ["axeww", "-o", "pid=,command="] }).outputSync();
      for (const line of new TextDecoder().decode(stdout).split("\n")) {
        if (line.includes(` TMPDIR=${this.folder}`)) kill(parseInt(line), "SIGKILL");
      }
    } catch (error) {
      if (!(error instanceof Deno.errors.NotFound)) throw error;
    }
  }
}

function kill(pid: number, signal: Deno.Signal): void {
  try {
    Deno.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

async function collect(stream: ReadableStream<Uint8Array>, signal: AbortSignal, onFlood?: () => void): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  const write = (chunk: Uint8Array): void => {
    if (text.length <= MAX_OUTPUT) text += decoder.decode(chunk, { stream: true });
    if (text.length > MAX_OUTPUT) onFlood?.();
  };
  // Only abandoning the stream can fail here, and what came before that still counts.
  await stream.pipeTo(new WritableStream({ write }), { signal }).catch(() => {});
  return text + decoder.decode();
}
