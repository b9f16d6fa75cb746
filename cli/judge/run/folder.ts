/** The temporary folder in which programs are built and run. */
import { phrase } from "../../../solvers/text/phrase.ts";
import { fileError, UsageError } from "../../command.ts";
import { warn } from "../../output.ts";

const REMOVAL_TRIES = 20;
const RETRY_MS = 100;

export function makeFolder(): string {
  try {
    return Deno.realPathSync(Deno.makeTempDirSync({ prefix: "gridbfs-" }));
  } catch (error) {
    const { en, ko } = fileError("write", "TMPDIR", error).says;
    throw new UsageError(
      `${en}; set TMPDIR to a temporary folder that you can write to`,
      `${ko}. TMPDIR을 쓸 수 있는 임시 폴더로 바꾸세요`,
    );
  }
}

/** Windows, or its virus scanner, holds on to a program's file for a moment after its end. */
export function removeFolder(folder: string): void {
  for (let tries = 0; tries < REMOVAL_TRIES; tries++) {
    try {
      return Deno.removeSync(folder, { recursive: true });
    } catch (error) {
      if (error instanceof Deno.errors.NotFound) return;
      // This also runs on an interrupt, which cannot await.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
  warn(
    phrase(
      `gridbfs: ${folder} is still in use, so it was left behind`,
      `gridbfs: ${folder} 폴더는 아직 사용 중이라 지우지 못했습니다`,
    ),
  );
}
