/** The program under test: runs it on a case, and gives the verdict. */
import type { Problem } from "../../solvers/problems/problem.ts";
import { UNMETERED } from "../../solvers/search/meter.ts";
import { type Puzzle, writeCase } from "../../solvers/text/format.ts";
import { UsageError } from "../command.ts";
import type { Ending, Launch, Runner } from "./runner.ts";

export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "RE" | "OLE" | "CE";

export interface Limits {
  readonly seconds: number;
  readonly megabytes: number;
}

export interface Attempt {
  readonly puzzle: Puzzle;
  readonly input: string;
  readonly expected: number;
  readonly verdict: Verdict;
  readonly ending: Ending;
  /** The lesser of processor time and clock time, so that neither waiting nor threads count against it. */
  readonly seconds: number;
  readonly megabytes: number | null;
  /** Whether it was stopped before its real limit, which makes a TLE only a suspicion. */
  readonly wasHurried: boolean;
}

export class Contestant {
  readonly #attempts = new Map<string, Attempt>();
  /** The clock time of its quickest run, which is about what it takes to start. */
  startUp = Infinity;

  private constructor(
    readonly problem: Problem,
    readonly limits: Limits,
    private readonly runner: Runner,
    private readonly launch: Launch,
    private readonly timer: readonly string[],
  ) {}

  static async enter(problem: Problem, limits: Limits, runner: Runner, launch: Launch): Promise<Contestant> {
    return new Contestant(problem, limits, runner, launch, await findTimer(runner));
  }

  /** Runs a case, once. With `patience`, it waits no more than that many seconds. */
  async attempt(puzzle: Puzzle, patience = Infinity): Promise<Attempt> {
    const input = writeCase(this.problem.format, puzzle);
    const known = this.#attempts.get(input);
    if (known && (!known.wasHurried || patience < Infinity)) return known;

    const deadline = 1.1 * this.limits.seconds + 0.1;
    let run = await this.#run(input, Math.min(patience, deadline));
    // It was at work but kept from the processor, so it gets the time that it would have needed.
    const isStarved = run.seconds < this.limits.seconds && run.seconds > run.ending.seconds / 10;
    if (run.ending.stoppedFor === "time" && patience >= deadline && isStarved) {
      run = await this.#run(input, deadline * run.ending.seconds / run.seconds);
    }
    const expected = this.problem.solve(puzzle, UNMETERED);
    const verdict = this.#verdict(run, expected);
    const wasHurried = run.ending.stoppedFor === "time" && patience < deadline;
    const attempt = { puzzle, input, expected, verdict, wasHurried, ...run };
    this.#attempts.set(input, attempt);
    this.startUp = Math.min(this.startUp, run.ending.seconds);
    return attempt;
  }

  #verdict({ ending, seconds, megabytes }: Run, expected: number): Verdict {
    if (ending.stoppedFor === "output") return "OLE";
    if ((megabytes ?? 0) > this.limits.megabytes) return "MLE";
    if (ending.code !== 0 && ending.stderr.includes("java.lang.OutOfMemoryError")) return "MLE";
    if (ending.stoppedFor === "time" || seconds > this.limits.seconds) return "TLE";
    if (ending.code !== 0) return "RE";
    return ending.stdout.trimEnd() === `${expected}` ? "AC" : "WA";
  }

  async #run(input: string, deadline: number): Promise<Run> {
    const { runner, launch, timer } = this;
    const [program] = launch.command;
    const missing = (): Error => new UsageError(`Cannot run ${program}: check that it exists and is executable`);
    if (timer.length > 0) Deno.writeTextFileSync(reportPath(runner), "");
    const ending = await runner.run({ ...launch, command: [...timer, ...launch.command] }, input, deadline).catch(
      (error) => {
        throw error instanceof Deno.errors.NotFound || error instanceof Deno.errors.PermissionDenied
          ? missing()
          : error;
      },
    );
    if (timer.length === 0) return { ending, seconds: ending.seconds, megabytes: null };
    if (ending.code >= 126 && ending.stderr.includes(`time: cannot run ${program}`)) throw missing();

    const report = Deno.readTextFileSync(reportPath(runner));
    const usage = /^([\d.]+) ([\d.]+) (\d+)$/m.exec(report);
    const signal = /terminated by signal (\d+)/.exec(report)?.[1];
    return {
      ending: { ...ending, signal: signal ? SIGNALS[signal] ?? `signal ${signal}` : ending.signal },
      seconds: Math.min(ending.seconds, usage ? Number(usage[1]) + Number(usage[2]) : Infinity),
      megabytes: usage && Number(usage[3]) / 1024,
    };
  }
}

type Run = Pick<Attempt, "ending" | "seconds" | "megabytes">;

const SIGNALS: Record<string, string> = { 4: "SIGILL", 6: "SIGABRT", 8: "SIGFPE", 9: "SIGKILL", 11: "SIGSEGV" };

function reportPath({ folder }: Runner): string {
  return `${folder}/usage.txt`;
}

/** The words to put before a command to have GNU time measure it, or none if it is not installed. */
async function findTimer(runner: Runner): Promise<string[]> {
  for (const name of ["time", "gtime"]) {
    const timer = [name, "--format=%U %S %M", `--output=${reportPath(runner)}`, "--"];
    const probe = await runner.run({ command: [name, "--version"] }, "", 5).catch(() => undefined);
    if (probe && `${probe.stdout}${probe.stderr}`.includes("GNU")) return timer;
  }
  return [];
}
