/** Whole processes, start-up included: `solve`, and its peak memory. It needs g++ and GNU time. */
import { fields } from "../solvers/problems/monkey/families.ts";
import { problem as monkey } from "../solvers/problems/monkey/problem.ts";
import { seas } from "../solvers/problems/shark/families.ts";
import { format as shark } from "../solvers/problems/shark/format.ts";
import { problem as walls } from "../solvers/problems/walls.ts";
import { writeInput } from "../solvers/text/write.ts";

const root = `${import.meta.dirname}/..`;
const folder = Deno.makeTempDirSync();
const deno = [Deno.execPath(), "run", "-A", "--import-map", `${root}/offline/imports.json`];
const cli = [...deno, `${root}/cli.ts`];

/** Runs a command on the input, and returns what it printed and the milliseconds it took. */
function run(command: string[]): { stdout: string; stderr: string; ms: number } {
  const started = performance.now();
  const args = ["-c", 'exec "$@" < "$0"', `${folder}/input`, ...command];
  const { stdout, stderr } = new Deno.Command("sh", { args }).outputSync();
  const ms = performance.now() - started;
  return { stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr), ms };
}

function setInput(text: string): void {
  Deno.writeTextFileSync(`${folder}/input`, text);
}

/** Runs the commands in turns, so that a busy spell slows them alike, and shows the best time of each. */
function showBest(turns: number, commands: [name: string, command: string[], expected: RegExp][]): void {
  const best = commands.map(() => Infinity);
  for (let turn = 0; turn < turns; turn++) {
    for (const [index, [name, command, expected]] of commands.entries()) {
      const { stdout, stderr, ms } = run(command);
      if (!expected.test(stdout)) throw new Error(`${name} printed: ${stdout}${stderr}`);
      best[index] = Math.min(best[index], ms);
    }
  }
  for (const [index, [name]] of commands.entries()) {
    console.log(`${name.padEnd(44)}${best[index].toFixed(0).padStart(9)} ms`);
  }
}

function showPeak(name: string, problem: string, text: string): void {
  setInput(text);
  const { stderr, ms } = run(["time", "--format=%M", ...cli, "solve", problem]);
  if (!/^\d+\n$/.test(stderr)) throw new Error(`${name} failed: ${stderr}`);
  console.log(`${name.padEnd(44)}${ms.toFixed(0).padStart(9)} ms${(Number(stderr) / 1024).toFixed(0).padStart(6)} MiB`);
}

try {
  const right = `${root}/tests/programs/monkey.cpp`;

  Deno.writeTextFileSync(`${folder}/empty.ts`, "");
  setInput(Deno.readTextFileSync(`${root}/samples/shark-4.in`));
  showBest(101, [["an empty Deno script", [...deno, `${folder}/empty.ts`], /^$/], ["solve, a sample", [
    ...cli,
    "solve",
    "shark",
  ], /^60\n$/]]);

  setInput(writeInput(monkey.format, fields.scatter.make()));
  run(["g++", "-O2", "-o", `${folder}/monkey`, right]);
  const answer = new RegExp(`^${run([`${folder}/monkey`]).stdout}$`);
  showBest(101, [["textbook C++, monkey scatter", [`${folder}/monkey`], answer], ["solve, monkey scatter", [
    ...cli,
    "solve",
    "monkey",
  ], answer]]);

  run(["g++", "-O2", "-o", `${folder}/walls`, `${root}/tests/programs/walls.cpp`]);
  for (const [name, family] of Object.entries(await walls.families())) {
    showPeak(`walls ${name}, once`, "walls", writeInput(walls.format, family.make()));
    const cells = new RegExp(`^${run([`${folder}/walls`]).stdout}$`);
    showBest(5, [[`textbook C++, walls ${name}`, [`${folder}/walls`], cells], [`solve, walls ${name}`, [
      ...cli,
      "solve",
      "walls",
    ], cells]]);
  }

  for (const [name, family] of Object.entries(seas)) {
    showPeak(`shark 4096 ${name}`, "shark", writeInput(shark, family.make({ width: 4096 })));
  }
  for (const jumps of [1, 30]) {
    for (const [name, family] of Object.entries(fields)) {
      showPeak(
        `monkey 4096 K=${jumps} ${name}`,
        "monkey",
        writeInput(monkey.format, family.make({ width: 4096, budget: jumps })),
      );
    }
  }
} finally {
  Deno.removeSync(folder, { recursive: true });
}
