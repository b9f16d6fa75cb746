/** All that differs between operating systems. */

/** What a finished program used, where that can be measured. */
export interface Usage {
  readonly processorSeconds: number;
  readonly megabytes: number;
  /** The number of the signal that ended it. */
  readonly signal?: number;
}

/** A program that measures another, and writes what it finds to a file. */
export interface Timer {
  words(file: string): string[];
  read(report: string): Usage | undefined;
}

export interface System {
  /** The end of a program's file name. */
  readonly suffix: string;
  /** Commands that may start Python, the likeliest first. */
  readonly pythons: readonly (readonly string[])[];
  /** Sets of flags for linking C and C++, the closest to the judge's first. */
  readonly linkings: readonly (readonly string[])[];
  /** The stack that Node may be told it has, in KiB, if it can be raised. */
  readonly nodeStack?: number;
  /** What the exit code of a crash means, where that is not a signal. */
  readonly crashes?: Readonly<Record<number, string>>;
  readonly timers: readonly Timer[];
  /** The signals that end this process, each with its exit code, and the one that suspends it. */
  readonly endSignals: Partial<Record<Deno.Signal, number>>;
  readonly suspendSignal?: Deno.Signal;
  /** Whether a child is to lead a group of its own. */
  readonly detaches: boolean;
  /** Words that start a command with a large stack. They may write its process id to the file. */
  launcher(idFile: string, megabytes: number, seconds: number): string[];
  /** A host, as quick.ts has them, for a program that starts at once. A variant goes to it in GRIDBFS_EDIT. */
  shellHost?(program: string): (files: string) => { command: string[] };
  killTree(id: number): void;
  /** Ends processes that left their tree, but still have this TMPDIR. */
  killStrays(folder: string): void;
  /** The megabytes that each tree now holds, by the id of its root. */
  memoryByTree(): Promise<Map<number, number>>;
  /** Undefined where it cannot be told. */
  freeMegabytes(): Promise<number | undefined>;
  quote(word: string): string;
}

/** What a tool of the system prints, or nothing if it is not installed. */
export async function ask(program: string, ...args: string[]): Promise<string> {
  try {
    return new TextDecoder().decode((await new Deno.Command(program, { args }).output()).stdout);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return "";
    throw error;
  }
}

export function kill(id: number): void {
  try {
    Deno.kill(id, "SIGKILL");
  } catch {
    // It has ended already.
  }
}
