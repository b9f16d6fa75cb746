/** Builds and runs the programs that come with a problem. They are somebody else's, so they get a sandbox. */
import { limitsFor } from "../judge/limits.ts";
import { Reference } from "../judge/reference.ts";
import type { Entrant } from "../judge/trial.ts";
import type { Limits } from "../judge/verdict.ts";
import type { NamedSample } from "../solvers/problems/inferred/proposals.ts";
import type { Solution } from "../solvers/problems/inferred/spec.ts";
import type { Format } from "../solvers/text/format.ts";
import { phrase } from "../solvers/text/phrase.ts";
import { UsageError } from "./command.ts";
import { languageNamed } from "./host/build/languages.ts";
import { checkToolchain, UnfitSandbox } from "./host/build/toolchain.ts";
import { enter } from "./host/host.ts";
import { Runner } from "./host/run/runner.ts";
import { noSandbox } from "./host/sandbox.ts";

export interface NamedSolution extends Solution {
  readonly path: string;
}

/** What the programs are for. */
export interface Setting extends Limits {
  readonly name: string;
  readonly format: Format;
}

/** The runner lasts until the command ends. */
export async function openRunner({ megabytes }: Limits, wantsSandbox: boolean): Promise<Runner> {
  const runner = await Runner.open(megabytes, wantsSandbox);
  addEventListener("unload", () => runner[Symbol.dispose]());
  if (wantsSandbox && !runner.means.sandbox) throw unsafe();
  return runner;
}

export async function build(
  runner: Runner,
  setting: Setting,
  { path, language: name, source }: NamedSolution,
): Promise<Entrant> {
  const language = languageNamed(name);
  const file = { path, read: () => new TextEncoder().encode(source.join("\n")) };
  return await enter(runner, setting, { file, command: [], language, limits: limitsFor(setting, language.name) }).catch(
    restated,
  );
}

/** @throws {NoAnswer} */
export async function referenceOf(
  runner: Runner,
  setting: Setting,
  solutions: readonly NamedSolution[],
  samples: readonly NamedSample[],
): Promise<Reference> {
  const entrants = await Promise.all(solutions.map((solution) => build(runner, setting, solution)));
  try {
    return await Reference.of(entrants, samples);
  } catch (error) {
    // The tools may be to blame.
    for (const { language } of solutions) await checkToolchain(runner, languageNamed(language)).catch(restated);
    throw error;
  }
}

function restated(error: unknown): never {
  throw error instanceof UnfitSandbox ? unsafe(error) : error;
}

function unsafe(unfit?: UnfitSandbox): UsageError {
  const { en, ko } = noSandbox(
    phrase(
      "Cannot run the problem's program safely, since no sandbox works here.",
      "쓸 수 있는 샌드박스가 없어 문제에 딸린 코드를 안전하게 실행할 수 없습니다.",
    ),
    unfit,
  );
  return new UsageError(
    `${en} Or add --no-sandbox, which lets it do all that you can`,
    `${ko} --no-sandbox를 붙이면 실행하지만, 그 코드가 내 권한으로 실행됩니다`,
  );
}
