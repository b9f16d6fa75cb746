/** One running process, with its input, its output and its deadline. */
import { system } from "../system/current.ts";
import { kill } from "../system/system.ts";

export interface Launch {
  readonly command: readonly string[];
  readonly cwd?: string;
  /** Whether each run gets an empty folder to work in, so that no two share a file. */
  readonly isIsolated?: boolean;
  readonly env?: Readonly<Record<string, string>>;
}

export type StopReason = "time" | "memory" | "output" | "cancelled" | "suspended";

export interface Ending {
  readonly code: number;
  readonly signal: string | null;
  /** As much of each stream as is allowed. */
  readonly stdout: string;
  readonly stderr: string;
  readonly clockSeconds: number;
  readonly processorSeconds?: number;
  readonly megabytes?: number;
  readonly stoppedFor?: StopReason;
}

/** What each stream may hold, beyond the room for the right output. */
const MAX_OUTPUT = 1 << 20;
/** How long a process gets to die, or a pipe to close, before we stop waiting. */
const GRACE_MS = 300;

export class Child {
  readonly #process: Deno.ChildProcess;
  #started = performance.now();
  #lines: AsyncIterator<string> | undefined;
  readonly #timeouts: ReturnType<typeof setTimeout>[] = [];
  #stoppedFor: StopReason | undefined;
  #isOver = false;
  /** The most that it has been seen to hold. */
  megabytes: number | undefined;

  /** `idFile` gets the id of the program itself, where a timer stands between. */
  constructor({ command: [program, ...args], cwd, env }: Launch, readonly idFile?: string) {
    const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    this.#process = new Deno.Command(program, { args, cwd, env, ...pipes, detached: system.detaches }).spawn();
  }

  get id(): number {
    return this.#process.pid;
  }

  /** The seconds for which it has been at work. */
  get age(): number {
    return (performance.now() - this.#started) / 1000;
  }

  /** Kills the program first and its timer later, so that the timer can report and the program prints nothing more. */
  stop(reason: StopReason): void {
    if (this.#isOver || this.#stoppedFor) return;
    this.#stoppedFor = reason;
    const programId = reason === "time" || reason === "memory" ? this.#programId() : 0;
    if (!programId) return system.killTree(this.id);
    kill(programId);
    this.#timeouts.push(setTimeout(() => system.killTree(this.id), GRACE_MS));
  }

  #programId(): number {
    try {
      return this.idFile ? Number(Deno.readTextFileSync(this.idFile)) : 0;
    } catch {
      // The run has been cut short, and its folder is gone.
      return 0;
    }
  }

  /** For a process that serves requests: the next line that it prints, or nothing if it is late or has ended. */
  async ask(request: string, seconds: number): Promise<string | undefined> {
    const { stdin, stdout, stderr } = this.#process;
    if (!this.#lines) {
      this.#lines = linesOf(stdout);
      stderr.cancel();
    }
    this.#started = performance.now();
    const timeout = setTimeout(() => this.stop("time"), 1000 * seconds);
    const writer = stdin.getWriter();
    if (request) writer.write(new TextEncoder().encode(request)).catch(() => {});
    writer.releaseLock();
    const { value } = await this.#lines.next();
    clearTimeout(timeout);
    this.#started = Infinity;
    return this.#stoppedFor ? undefined : value;
  }

  async ended(): Promise<void> {
    await this.#process.status;
    this.#isOver = true;
    if (system.detaches) system.killTree(this.id);
    await this.#process.stdin.abort().catch(() => {});
  }

  /** With no input, stdin stays open and empty. */
  async finish(input: string | undefined, seconds: number, room = 0): Promise<Ending> {
    const { stdin, stdout, stderr } = this.#process;
    const abandon = new AbortController();
    const { signal } = abandon;
    this.#timeouts.push(setTimeout(() => this.stop("time"), 1000 * seconds));
    const writer = stdin.getWriter();
    // A program need not read its input.
    if (input !== undefined) writer.write(new TextEncoder().encode(input)).then(() => writer.close()).catch(() => {});
    const outputs = Promise.all([
      collect(stdout, MAX_OUTPUT + room, signal, () => this.stop("output")),
      collect(stderr, MAX_OUTPUT, signal),
    ]);

    const status = await this.#process.status;
    const clockSeconds = this.age;
    this.#isOver = true;
    if (system.detaches) system.killTree(this.id);
    writer.abort().catch(() => {});
    // A stray may hold a pipe open. Two timeouts in a row let what is already written be read, however busy we are.
    this.#timeouts.push(setTimeout(() => this.#timeouts.push(setTimeout(() => abandon.abort(), GRACE_MS)), 0));
    const texts = await outputs;
    this.#timeouts.forEach(clearTimeout);
    // If we were too busy to see it end, the deadline came too late to matter.
    const stoppedFor = this.#stoppedFor === "time" && status.success ? undefined : this.#stoppedFor;
    const { megabytes } = this;
    return {
      code: status.code,
      signal: status.signal ?? system.crashes?.[status.code] ?? null,
      stdout: texts[0],
      stderr: texts[1],
      clockSeconds,
      megabytes,
      stoppedFor,
    };
  }
}

async function* linesOf(stream: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let text = "";
  for await (const chunk of stream) {
    const lines = (text + decoder.decode(chunk)).split(/\r?\n/);
    text = lines.pop()!;
    yield* lines;
  }
}

async function collect(
  stream: ReadableStream<Uint8Array>,
  most: number,
  signal: AbortSignal,
  onFlood?: () => void,
): Promise<string> {
  const decoder = new TextDecoder();
  const reader = stream.getReader();
  signal.addEventListener("abort", () => reader.cancel().catch(() => {}));
  let text = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (text.length <= most) text += decoder.decode(chunk.value, { stream: true });
    if (text.length > most) onFlood?.();
  }
  return text + decoder.decode();
}
