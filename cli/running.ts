/** The way in to all code that runs programs. */
import { UsageError } from "./command.ts";

const PERMISSIONS = ["run", "read", "write"] as const;

export const RUN_PERMISSIONS = PERMISSIONS.map((name) => `--allow-${name}`).join(" ");

/**
 * Imports a module of this folder. Before any command starts, Deno reads every module that a literal `import()` could
 * reach. This one it cannot see, so the judge's modules cost `solve` nothing. That takes --allow-read.
 */
export async function loadRunning<Module>(path: string): Promise<Module> {
  if (PERMISSIONS.every((name) => Deno.permissions.querySync({ name }).state === "granted")) return await import(path);
  throw new UsageError(
    `Cannot run programs: run deno with ${RUN_PERMISSIONS}`,
    `프로그램을 실행할 권한이 없습니다. deno에 ${RUN_PERMISSIONS} 옵션을 주세요`,
  );
}
