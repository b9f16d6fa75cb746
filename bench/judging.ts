/** How quick the loop of `judge` is, beside a shell loop and the program's own start-up. It needs the toolchains. */
const root = `${import.meta.dirname}/..`;
const folder = Deno.makeTempDirSync();
const cli = ["run", "-A", "--import-map", `${root}/offline/imports.json`, `${root}/cli.ts`];

/** The source, how a user would build and run it, and an edit that gives wrong answers. */
const PROGRAMS = [
  ["monkey", "monkey.cpp", "g++ -O2 -o main monkey.cpp", "./main", "seen[row][col][used]", "seen[row][col][0]"],
  ["shark", "shark.py", "true", "python3 shark.py", "sea[cell] < size", "sea[cell] <= size"],
  [
    "monkey",
    "Monkey.java",
    "mv Monkey.java 원숭이_1600.java; javac -d . *.java",
    "java boj.p1600.원숭이_1600",
    "? 12 : 4",
    "? 11 : 4",
  ],
  ["monkey", "monkey.js", "true", "node monkey.js", "31 + spent", "31"],
];

function secondsOf(program: string, args: string[], expected = /^/): number {
  const started = performance.now();
  const { stdout, stderr } = new Deno.Command(program, { args, cwd: folder, env: { LC_ALL: "C.UTF-8" } }).outputSync();
  const [printed, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  if (errors !== "" || !expected.test(printed)) throw new Error(`${args.join(" ")} printed: ${printed}${errors}`);
  return (performance.now() - started) / 1000;
}

const shell = (script: string): number => secondsOf("sh", ["-c", script]);
const gridbfs = (args: string[], expected?: RegExp): number => secondsOf(Deno.execPath(), [...cli, ...args], expected);

try {
  for (const problem of ["shark", "monkey"]) gridbfs(["gen", problem, "--suite", problem]);
  console.table(PROGRAMS.map(([problem, file, builder, command, old, changed]) => {
    const text = Deno.readTextFileSync(`${root}/tests/programs/${file}`);
    Deno.writeTextFileSync(`${folder}/${file}`, text);
    const build = shell(builder);
    const loop = shell(
      `for case in ${problem}/*.in; do ${command} < $case | cmp -s - \${case%in}out || echo $case >&2; done`,
    );
    const startUp = shell(`for run in $(seq 20); do ${command} < ${problem}/sample-1.in; done`) / 20;
    const pass = gridbfs(["judge", problem, `${root}/tests/programs/${file}`], /^AC/) - build;
    Deno.writeTextFileSync(`${folder}/wrong-${file}`, text.replace(old, changed));
    const named = gridbfs(["judge", problem, `wrong-${file}`], /Likely mistake/) - build;
    const figures = { build, loop, pass, "pass / loop": pass / loop, named, "150 starts": 150 * startUp };
    return {
      file,
      ...Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(2))])),
    };
  }));

  Deno.mkdirSync(`${folder}/class`);
  for (let student = 0; student < 30; student++) {
    Deno.copyFileSync(
      student % 3 === 0 ? `${folder}/wrong-monkey.cpp` : `${folder}/monkey.cpp`,
      `${folder}/class/${student}.cpp`,
    );
  }
  console.log(`grade, 20 right and 10 wrong in C++: ${gridbfs(["grade", "monkey", "class"], /AC/).toFixed(0)} s`);
} finally {
  Deno.removeSync(folder, { recursive: true });
}
