/** `judge --html` writes a page only over its own. tests/browser looks at the page. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { edited, judge, save } from "../../support/judge.js";
import { gridbfs, processTest } from "../../support/process.js";

processTest("judge --html: it guards existing files, and writes nothing for an accepted program", async (folder) => {
  const wrong = save(folder, "py", edited("shark.py", ["print(seconds)", "print('x')"]));
  const [page, notes] = [`${folder}/why.html`, `${folder}/notes.html`];
  const flags = ["--cases", "samples/shark-4.in", "--html"];
  await judge(["shark", "tests/programs/shark.py", ...flags, page]);
  assert(![...Deno.readDirSync(folder)].some(({ name }) => name === "why.html"));
  for (let run = 0; run < 2; run++) assertEquals((await judge(["shark", wrong, ...flags, page])).verdict, "WA");
  assertStringIncludes(Deno.readTextFileSync(page), "WA wrong answer");

  Deno.writeTextFileSync(notes, "<!DOCTYPE html><p>My notes");
  for (
    const [extra, says] of [
      [[notes], "not what this command writes"],
      [[wrong], "which this run reads"],
      [[folder], "give a file"],
      [[`${folder}/none/why.html`], "no such folder"],
      [[`${folder}/new`, "--save", `${folder}/./new`], "the same file"],
    ]
  ) {
    const { code, stderr } = await gridbfs(["judge", "shark", wrong, ...flags, ...extra]);
    assertEquals(code, 2);
    assertStringIncludes(stderr, says);
  }
  assertEquals(Deno.readTextFileSync(notes), "<!DOCTYPE html><p>My notes");
}, { needs: ["python3"] });
