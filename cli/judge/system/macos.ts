import { gnuTime, posix } from "./posix.ts";
import { ask, kill, type System, type Timer } from "./system.ts";

const bsdTime: Timer = {
  words: (file) => ["/usr/bin/time", "-l", "-o", file],
  read(report) {
    const usage = /([\d.]+) user +([\d.]+) sys\s+(\d+) +maximum resident/.exec(report);
    return usage
      ? { processorSeconds: Number(usage[1]) + Number(usage[2]), megabytes: Number(usage[3]) / 2 ** 20 }
      : undefined;
  },
};

export const macos: System = {
  ...posix,
  // Nothing links statically. A shell can raise the stack to just under 64 MiB, and the linker to 512.
  linkings: [["-Wl,-stack_size,0x20000000"], []],
  nodeStack: 60000,
  timers: [gnuTime("gtime"), bsdTime],

  killStrays(folder) {
    const { stdout } = new Deno.Command("/bin/sh", { args: ["-c", "ps axeww -o pid=,command="] }).outputSync();
    for (const line of new TextDecoder().decode(stdout).split("\n")) {
      if (line.includes(` TMPDIR=${folder}`)) kill(parseInt(line));
    }
  },

  async memoryByTree() {
    const trees = new Map<number, number>();
    for (const [, group, kilobytes] of (await ask("ps", "ax", "-o", "pgid=", "-o", "rss=")).matchAll(/(\d+) +(\d+)/g)) {
      trees.set(Number(group), (trees.get(Number(group)) ?? 0) + Number(kilobytes) / 1024);
    }
    return trees;
  },

  freeMegabytes: async () => Number(await ask("sysctl", "-n", "hw.memsize")) / 2 ** 21 || undefined,
};
