/** Builds and runs the copy of a program that logs its search. Whatever goes wrong, there is just no copy or no trace. */
import { readTrace, type Site, type Trace } from "../../../solvers/judging/seen/trace.ts";
import type { Language } from "../build/languages.ts";
import { type Program, Source } from "../build/source.ts";
import type { Ending } from "../run/child.ts";
import { instrument, LOG_VARIABLE } from "./instrument.ts";

/** The first use downloads the parsers. */
const PARSE_SECONDS = 20;
/** The copy ends itself sooner, unless it is stuck where nothing is logged. */
const RUN_SECONDS = 4;
const RUN_MEGABYTES = 2048;

export class Copy {
  static async build(source: Source, language: Language): Promise<Copy | undefined> {
    const { path, runner, limits, text } = source;
    const options = ["--quiet", "--no-config", "--no-lock", "--allow-env=LOG"];
    const parsed = await runner.run({
      command: [Deno.execPath(), "run", ...options, import.meta.resolve("./parse.ts"), language.grammar],
      env: { DENO_NO_PACKAGE_JSON: "1", DENO_NO_UPDATE_CHECK: "1" },
    }, { input: text, seconds: PARSE_SECONDS });
    if (parsed.code !== 0 || parsed.stoppedFor) return undefined;
    const { text: logging, sites } = instrument(language.grammar, text, JSON.parse(parsed.stdout));
    if (sites.length === 0) return undefined;
    const built = await language.build(new Source(path, runner, limits, logging));
    return "program" in built ? new Copy(source, built.program, sites) : undefined;
  }

  private constructor(readonly original: Source, readonly program: Program, readonly sites: readonly Site[]) {}

  async run(input: string): Promise<{ ending: Ending; trace: Trace }> {
    const { runner } = this.original;
    const log = runner.newPath();
    const launch = { ...this.program, env: { ...this.program.env, [LOG_VARIABLE]: log } };
    const ending = await runner.run(launch, { input, seconds: RUN_SECONDS, megabytes: RUN_MEGABYTES });
    return { ending, trace: readTrace(await Deno.readTextFile(log).catch(() => ""), this.sites) };
  }
}
