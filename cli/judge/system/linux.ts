/** It reads /proc, since a slim container has no `ps`. Deno itself may read there only with every permission. */
import { gnuTime, posix } from "./posix.ts";
import { ask, kill, type System } from "./system.ts";

export const linux: System = {
  ...posix,
  // Some distributions install no static libraries.
  linkings: [["-static"], []],
  nodeStack: 65536,
  timers: [gnuTime("time")],

  killStrays(folder) {
    const args = ["-c", 'grep -lsF "TMPDIR=$0" /proc/[0-9]*/environ', folder];
    const { stdout } = new Deno.Command("/bin/sh", { args }).outputSync();
    for (const [id] of new TextDecoder().decode(stdout).matchAll(/\d+/g)) kill(Number(id));
  },

  async memoryByTree() {
    const text = await ask("/bin/sh", "-c", "getconf PAGESIZE; cat /proc/[0-9]*/stat");
    const pageMegabytes = Number(/^\d+$/m.exec(text)?.[0] ?? 4096) / 2 ** 20;
    const trees = new Map<number, number>();
    // After the name in brackets, the third field is the group and the 22nd the pages held.
    for (const [, group, pages] of text.matchAll(/^.*\) \S+ \S+ (\d+)(?: \S+){18} (\d+)/gm)) {
      trees.set(Number(group), (trees.get(Number(group)) ?? 0) + Number(pages) * pageMegabytes);
    }
    return trees;
  },

  async freeMegabytes() {
    // The second holds a container's own limit.
    const facts = await ask("cat", "/proc/meminfo", "/sys/fs/cgroup/memory.max");
    const kilobytes = Number(/MemAvailable: +(\d+)/.exec(facts)?.[1]);
    const containerBytes = Number(/^\d+$/m.exec(facts)?.[0] ?? Infinity);
    return Math.min(kilobytes / 1024, containerBytes / 2 ** 20) || undefined;
  },
};
