/** Runs the CLI, and other programs, as processes. */
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const PARSE_ARGS = "jsr:@std/cli@1.0.32/parse-args";
const resolved = import.meta.resolve(PARSE_ARGS);
/** Whether an import map has replaced JSR. The processes under test then need it too. */
export const IS_MAPPED = resolved.startsWith("file:");
const importMap = `data:application/json,${
  encodeURIComponent(JSON.stringify({ imports: { [PARSE_ARGS]: resolved } }))
}`;

export const CAN_RUN = ["run", "read", "write", "env", "net"]
  .every((name) => Deno.permissions.querySync({ name }).state === "granted");

export function isInstalled(program) {
  return CAN_RUN && new Deno.Command("sh", { args: ["-c", 'command -v "$0"', program] }).outputSync().success;
}

/** A test that gets a temporary folder. It is ignored without permissions, or without a program in `needs`. */
export function processTest(name, body, { needs = [] } = {}) {
  Deno.test(name, { ignore: !CAN_RUN || !needs.every(isInstalled) }, async (context) => {
    const folder = await Deno.makeTempDir();
    try {
      await body(folder, context);
    } finally {
      await Deno.remove(folder, { recursive: true });
    }
  });
}

export async function run([program, ...args], { stdin = "", cwd = ROOT, env } = {}) {
  const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" };
  const child = new Deno.Command(program, { args, cwd, env: { NO_COLOR: "1", LC_ALL: "C.UTF-8", ...env }, ...pipes })
    .spawn();
  // A program may well end without reading its input.
  const fed = new Blob([stdin]).stream().pipeTo(child.stdin).catch(() => {});
  const { code, stdout, stderr } = await child.output();
  await fed;
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

export function cliCommand(args, allow = ["-A"]) {
  const mapping = IS_MAPPED ? ["--import-map", importMap] : [];
  return [Deno.execPath(), "run", "--quiet", ...allow, ...mapping, `${ROOT}cli.ts`, ...args];
}

export function gridbfs(args, { allow, ...options } = {}) {
  return run(cliCommand(args, allow), options);
}

export function shellWords(words) {
  return words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}

const IN_TERMINAL = `
import os, pty, sys, termios
pid, fd = pty.fork()
if pid == 0:
    termios.tcsetwinsize(0, (50, 80))
    os.execvp(sys.argv[1], sys.argv[1:])
os.write(fd, sys.stdin.buffer.read())
try:
    while chunk := os.read(fd, 65536): sys.stdout.buffer.write(chunk)
except OSError: pass
sys.exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]))`;

/** Runs a command in an 80×50 terminal, which needs python3. `stdin` is typed, and `stdout` is the screen. */
export function runInTerminal(command, options) {
  return run(["python3", "-c", IN_TERMINAL, ...command], options);
}
