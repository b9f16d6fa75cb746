/** The temporary folder in which programs are built and run. */
import { fileError, UsageError } from "../../command.ts";
import { warn } from "../../output.ts";

const REMOVAL_TRIES = 20;
const RETRY_MS = 100;

export function makeFolder(): string {
  try {
    return Deno.realPathSync(Deno.makeTempDirSync({ prefix: "gridbfs-" }));
  } catch (error) {
    const { message } = fileError("make a temporary folder", "--allow-write", error);
    throw new UsageError(`${message}; set TMPDIR to a folder that you can write to`);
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
  warn(`gridbfs: ${folder} is still in use, so it was left behind`);
}
