/** A source file, and what building it gives. */
import { dirname, join } from "node:path";
import { type Phrase, phrase } from "../../../solvers/text/phrase.ts";
import { UsageError } from "../../command.ts";
import { readBytes } from "../../input.ts";
import { say } from "../../locale.ts";
import type { Ending, Launch } from "../run/child.ts";
import type { HostLaunch } from "../run/quick.ts";
import type { Runner } from "../run/runner.ts";
import type { Limits } from "../run/verdict.ts";
import { type Caller, JAVA_CALLER } from "./callers.ts";

/** Something that is ready to run. */
export interface Program extends Launch {
  readonly source?: Source;
  /** For a command, the text of a source that it names. */
  readonly text?: string;
  /** What the compiler said. */
  readonly compilerOutput?: string;
  readonly host?: HostLaunch;
  /** Builds it again with sanitizers. */
  buildChecked?(): Promise<Launch | undefined>;
}

export type Built = ({ readonly program: Program } | { readonly errors: string }) & {
  readonly warnings?: readonly Phrase[];
};

/** A source file, and how it is to be run. */
export interface Submission {
  readonly path: string;
  readonly limits: Limits;
  /** Given where the source is a function. */
  readonly caller?: Caller;
  /** Other files that are built with it. */
  readonly others?: readonly string[];
}

export interface BuildOptions {
  readonly signal?: AbortSignal;
  /** Whether it may well not build, and nobody will read why. */
  readonly isTrial?: boolean;
  readonly isUnoptimised?: boolean;
}

const BUILD_SECONDS = 60;
const TOO_SLOW = phrase(
  `The build did not end within ${BUILD_SECONDS} s.`,
  `컴파일이 ${BUILD_SECONDS}초 안에 끝나지 않았습니다.`,
);

export class Source {
  readonly path: string;
  readonly limits: Limits;
  readonly caller: Caller | undefined;
  readonly others: readonly string[];
  readonly bytes: Uint8Array;
  readonly text: string;
  /** The folder that it came from, and the temporary one in which it is built. */
  readonly home: string;
  readonly folder: string;
  #copy = "";

  /** `text` stands in for what the file holds. */
  constructor(
    readonly submission: Submission,
    readonly runner: Runner,
    text?: string,
    readonly options: BuildOptions = {},
  ) {
    ({ path: this.path, limits: this.limits, caller: this.caller, others: this.others = [] } = submission);
    this.bytes = text === undefined ? readBytes(this.path) : new TextEncoder().encode(text);
    this.text = new TextDecoder().decode(this.bytes);
    this.home = Deno.realPathSync(dirname(this.path));
    this.folder = runner.newFolder();
  }

  /** The same file with other text. */
  edited(text: string, options?: BuildOptions): Source {
    return new Source(this.submission, this.runner, text, options);
  }

  /** Copies it into the temporary folder, with any caller, and returns the name. */
  copyAs(name: string, content: Uint8Array | string = this.bytes): string {
    this.#copy = name;
    this.write(name, this.caller?.wrap(this.text) ?? content);
    return name;
  }

  pathOf(name: string): string {
    return join(this.folder, name);
  }

  /** Returns the path. */
  write(name: string, content: Uint8Array | string): string {
    const path = this.pathOf(name);
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeFileSync(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
    return path;
  }

  /** Runs the first of the commands that is installed. */
  async runTool(commands: readonly (readonly string[])[], env?: Launch["env"]): Promise<Ending> {
    for (const command of commands) {
      try {
        const ending = await this.runner.run({ command, cwd: this.folder, env }, {
          input: "",
          seconds: BUILD_SECONDS,
          signal: this.options.signal,
        });
        return ending.stoppedFor === "time" ? { ...ending, stderr: say(TOO_SLOW) } : ending;
      } catch (error) {
        if (!(error instanceof Deno.errors.NotFound)) throw error;
      }
    }
    throw new UsageError(
      `Cannot build ${this.path}: ${commands[0][0]} is not on PATH; install it, or put a command after --`,
      `${this.path}: ${commands[0][0]} 명령이 PATH에 없어 실행할 수 없습니다. 설치하거나 -- 뒤에 실행할 명령을 쓰세요`,
    );
  }

  /** A tool's text, with the user's own file in place of the copy. */
  restate(text: string): string {
    const folder = `(?:file://)?${RegExp.escape(this.folder)}[/\\\\]`;
    const copy = new RegExp(`(?:${folder}|(?<![\\w/\\\\.]))${RegExp.escape(this.#copy)}|(${folder})`, "g");
    const callerFrame = new RegExp(`^\\s+at (${JAVA_CALLER}|gridbfs_serve)\\b[^]*`, "m");
    // A message may quote the first line, with what a caller has put before it.
    const [opening = ""] = this.caller?.wrap("\0").split("\0") ?? [];
    return text.replace(callerFrame, "").replaceAll(opening, "").replace(
      copy,
      (_, onlyFolder) => onlyFolder ? "" : this.path,
    );
  }

  /** Each line number that a tool's text gives in this file, in order. */
  linesIn(text: string): number[] {
    const mention = new RegExp(`(?<![\\w.])${RegExp.escape(this.#copy)}(?::|", line )(\\d+)`, "g");
    // A caller follows the last line.
    const last = this.caller ? this.text.split("\n").length : Infinity;
    return [...text.matchAll(mention)].map(([, line]) => Number(line)).filter((line) => line <= last);
  }

  /** The line of the first error in a compiler's text. */
  errorLineIn(errors: string): number | undefined {
    return this.linesIn(errors.replace(/^.*: (warning|note):.*/gm, ""))[0];
  }

  failure({ stdout, stderr }: Ending): { errors: string } {
    return { errors: stderr || stdout };
  }
}
