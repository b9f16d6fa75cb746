import { gnuTime, posix } from "./posix.ts";
import { ask, type System } from "./system.ts";

export const linux: System = {
  ...posix,
  // Some distributions install no static libraries.
  linkings: [["-static"], []],
  nodeStack: 65536,
  timers: [gnuTime("time")],

  async freeMegabytes() {
    // Deno itself may read these only with every permission. The second holds a container's own limit.
    const facts = await ask("cat", "/proc/meminfo", "/sys/fs/cgroup/memory.max");
    const kilobytes = Number(/MemAvailable: +(\d+)/.exec(facts)?.[1]);
    const containerBytes = Number(/^\d+$/m.exec(facts)?.[0] ?? Infinity);
    return Math.min(kilobytes / 1024, containerBytes / 2 ** 20) || undefined;
  },
};
