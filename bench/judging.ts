/** How quick `judge` is on the maze, beside a shell loop over the same suite. It needs the toolchains. */
const root = `${import.meta.dirname}/..`;
const folder = Deno.makeTempDirSync();
const cli = ["run", "-A", "--import-map", `${root}/offline/imports.json`, `${root}/cli.ts`];
const RUNS = 3;

function run(program: string, args: string[]): string {
  const { stdout, stderr } = new Deno.Command(program, { args, cwd: folder, env: { LC_ALL: "C.UTF-8" } }).outputSync();
  const [printed, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  if (errors !== "") throw new Error(`${args.join(" ")} printed: ${printed}${errors}`);
  return printed;
}

/** The best of a few runs. */
function secondsOf(program: string, args: string[], expected = /^/): number {
  return Math.min(...Array.from({ length: RUNS }, () => {
    const started = performance.now();
    const printed = run(program, args);
    if (!expected.test(printed)) throw new Error(`${args.join(" ")} printed: ${printed}`);
    return (performance.now() - started) / 1000;
  }));
}

const shell = (script: string): number => secondsOf("sh", ["-c", script]);
const gridbfs = (args: string[], expected: RegExp): number => secondsOf(Deno.execPath(), [...cli, ...args], expected);
const python = run("python3", ["-c", "import sys; print(sys.executable, end='')"]);

/** The source, and how a user would build and run it. */
const PROGRAMS = [
  ["maze.cpp", "g++ -O2 -o main maze.cpp", "./main"],
  ["maze.py", "true", `${python} maze.py`],
  ["Maze.java", "javac Maze.java", "java Main"],
  ["maze.js", "true", "node maze.js"],
];

try {
  run(Deno.execPath(), [...cli, "gen", "maze", "--suite", "suite"]);
  console.table(PROGRAMS.map(([file, builder, command]) => {
    const text = Deno.readTextFileSync(`${root}/tests/programs/${file}`);
    Deno.writeTextFileSync(`${folder}/${file}`, text);
    const build = shell(builder);
    const loop = shell(
      `for case in suite/*.in; do ${command} < $case | cmp -s - \${case%in}out || echo $case >&2; done`,
    );
    const pass = gridbfs(["judge", "maze", file], /^AC/) - build;
    // A sign is lost from the table of moves.
    Deno.writeTextFileSync(`${folder}/wrong-${file}`, text.replace("-1", "1"));
    const explained = gridbfs(["judge", "maze", `wrong-${file}`], /missing-move/) - build;
    const mended = gridbfs(["judge", "maze", `wrong-${file}`, "--mend"], /^\+ /m) - build;
    const figures = { build, loop, pass, "pass / loop": pass / loop, explained, mended };
    return {
      file,
      ...Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(2))])),
    };
  }));

  Deno.mkdirSync(`${folder}/class`);
  for (let student = 0; student < 30; student++) {
    Deno.copyFileSync(`${folder}/${student % 3 === 0 ? "wrong-" : ""}maze.cpp`, `${folder}/class/${student}.cpp`);
  }
  console.log(`grade, 20 right and 10 wrong in C++: ${gridbfs(["grade", "maze", "class"], /AC/).toFixed(0)} s`);
} finally {
  Deno.removeSync(folder, { recursive: true });
}
