/** What Linux and macOS share. */
import { kill, type System, type Timer } from "./system.ts";

export function gnuTime(program: string): Timer {
  return {
    words: (file) => [program, "--format=%U %S %M", `--output=${file}`, "--"],
    read(report) {
      const [user, system, kilobytes] = /^([\d.]+) ([\d.]+) (\d+)$/m.exec(report)?.slice(1).map(Number) ?? [];
      const signal = Number(/terminated by signal (\d+)/.exec(report)?.[1]) || undefined;
      return kilobytes === undefined
        ? undefined
        : { processorSeconds: user + system, megabytes: kilobytes / 1024, signal };
    },
  };
}

export const posix = {
  suffix: "",
  pythons: [["python3"]],
  endSignals: { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 },
  suspendSignal: "SIGTSTP",
  detaches: true,

  launcher(idFile, megabytes, seconds) {
    // On the judge only memory limits the stack. The limit on processor time ends a program that outlives us.
    const stack = `ulimit -s ${Math.ceil(megabytes + 128) * 1024} || ulimit -s "$(ulimit -Hs)"`;
    const limits = `ulimit -c 0; ulimit -t ${Math.ceil(seconds * navigator.hardwareConcurrency) + 2}; ${stack}`;
    return ["/bin/sh", "-c", `echo $$ > "$0"; { ${limits}; } 2> /dev/null; exec "$@"`, idFile];
  },

  shellHost(program) {
    const run = 'GRIDBFS_EDIT=$request "$1" < "$0.in" > "$0.out" 2> "$0.err"';
    // Writing is limited in blocks of 512 bytes. A shell adds 128 to a signal, and SIGPROF is 27.
    const serve =
      `ulimit -f 8192; echo ready; while read -r request; do ${run}; code=$?; [ $code = 155 ] && code=late; echo $code; done`;
    return (files) => ({ command: ["/bin/sh", "-c", `exec 2> /dev/null; ${serve}`, files, program] });
  },

  killTree: (id) => kill(-id),

  quote: (word) => /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`,
} satisfies Partial<System>;
