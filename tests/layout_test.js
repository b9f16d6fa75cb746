/** Imports point one way, and only `problems/` knows an animal. */
import { assert, assertEquals } from "@std/assert";
import { processTest, ROOT } from "./support/process.js";

/** A file may import from its own layer and from later ones. */
const LAYERS = [
  "site/",
  "cli.ts",
  "cli/",
  "view/",
  "judge/",
  "solvers/problems/",
  "solvers/judging/",
  "solvers/story/",
  "solvers/generate/",
  "solvers/text/",
  "solvers/terrain/",
  "solvers/search/",
  "solvers/grid/",
];

function sourcesIn(folder) {
  return [...Deno.readDirSync(ROOT + folder)].flatMap(({ name, isDirectory }) => {
    return isDirectory ? sourcesIn(`${folder}/${name}`) : name.endsWith(".ts") ? [`${folder}/${name}`] : [];
  });
}

const ANY_IMPORT = /(?<!^ \*.*)(?:from |import\()"(\.[^"]+\.ts)"/gm;
const VALUE_IMPORT = /(?:^import (?!type )[^;]*from |(?<!typeof )import\()"(\.[^"]+\.ts)"/gm;

function importsOf(file, pattern = ANY_IMPORT) {
  const specifiers = Deno.readTextFileSync(ROOT + file).matchAll(pattern);
  return [...specifiers].map(([, path]) => new URL(path, `file:///${file}`).pathname.slice(1));
}

processTest("layout: imports point one way, with no circle", () => {
  const layerOf = (file) => LAYERS.findIndex((layer) => file.startsWith(layer));
  const cleared = new Set();
  function visit(file, trail) {
    assert(!trail.includes(file), [...trail, file].join(" → "));
    if (cleared.has(file)) return;
    for (const imported of importsOf(file)) {
      assert(layerOf(file) >= 0 && layerOf(imported) >= layerOf(file), `${file} imports ${imported}`);
      visit(imported, [...trail, file]);
    }
    cleared.add(file);
  }
  for (const file of ["cli.ts", ...sourcesIn("solvers"), ...sourcesIn("site")]) visit(file, []);
  assert(cleared.has("view/browser/board.ts") && cleared.has("judge/trial.ts"));
});

processTest("layout: what Deno reads before any command starts leaves out the judge and its host", () => {
  const walked = new Set(["cli.ts"]);
  for (const file of walked) for (const imported of importsOf(file, VALUE_IMPORT)) walked.add(imported);
  assert(walked.has("solvers/problems/shark/solver.ts") && walked.has("view/page.ts"));
  assertEquals([...walked].filter((file) => /^(judge|cli\/host|cli\/class)\//.test(file)), ["judge/limits.ts"]);
});

processTest("layout: the engine and the views name no animal, and only the command line uses a runtime's API", () => {
  const mentioning = (files, pattern) => files.filter((file) => pattern.test(Deno.readTextFileSync(ROOT + file)));
  assertEquals(
    mentioning(
      ["view", "judge", "solvers/search", "solvers/story", "solvers/text"].flatMap(sourcesIn),
      /shark|monkey|fish/i,
    ),
    [],
  );
  assertEquals(mentioning(["solvers", "judge", "view"].flatMap(sourcesIn), /\bDeno\.|from "node:/), []);
});
