import { ask, type System } from "./system.ts";

export const windows: System = {
  suffix: ".exe",
  pythons: [["py", "-3"], ["python"]],
  linkings: [["-static", "-Wl,--stack,536870912"], []],
  timers: [],
  endSignals: { SIGINT: 130, SIGBREAK: 131 },
  // Detached, a child would leave the job that Windows ends when we do.
  detaches: false,
  launcher: () => [],
  killTree: (id) => void new Deno.Command("taskkill", { args: ["/F", "/T", "/PID", `${id}`] }).outputSync(),
  killStrays() {
    // The job ends them.
  },

  async memoryByTree() {
    // Each row is the name, the id, two fields of its session, and kilobytes with the locale's separators.
    const rows = (await ask("tasklist", "/FO", "CSV", "/NH")).matchAll(/^"[^"]*","(\d+)","[^"]*","\d+","([^"]*)"/gm);
    return new Map(rows.map(([, id, kilobytes]) => [Number(id), Number(kilobytes.replace(/\D/g, "")) / 1024]));
  },

  freeMegabytes: () => Promise.resolve(undefined),
  // For PowerShell, where nothing is expanded between single quotes.
  quote: (word) => /^[\w+:./\\-][\w@+:./\\-]*$/.test(word) ? word : `'${word.replace(/['‘’‚‛]/g, "$&$&")}'`,
};
