/** Runs the CLI on the public cases and sheets that are kept beside the checkout. */
import { assert, assertEquals, assertMatch } from "@std/assert";
import { PROBLEMS } from "../solvers/problems/list.ts";
import { toAnswer } from "../solvers/text/answer.ts";
import { gridbfs } from "../tests/support/process.js";

function filesIn(folder, extension) {
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => name.endsWith(extension));
  assert(names.length > 0, `${folder} has no ${extension} files`);
  return names.sort().map((name) => `${folder}/${name}`);
}

const answersIn = (file) => `${Deno.readTextFileSync(file).trim().split(/\s+/).join("\n")}\n`;
const sheetAnswers = new Set(filesIn("../shared/sheets", ".out"));

for (const { name: problem } of PROBLEMS.filter(({ number }) => number)) {
  Deno.test(`public ${problem} cases`, async () => {
    const files = filesIn(`../shared/cases/${problem}`, ".in");
    const stdout = files.map((file) => `${toAnswer(Deno.readTextFileSync(file.replace(/in$/, "out")))}\n`).join("");
    assertEquals(await gridbfs(["solve", problem, ...files]), { code: 0, stdout, stderr: "" });
  });

  for (const sheet of filesIn("../shared/sheets", ".txt").filter((file) => file.includes(`/${problem}-`))) {
    Deno.test(sheet, async () => {
      const result = await gridbfs(["solve", problem, sheet]);
      const answers = sheet.replace(/txt$/, "out");
      if (sheetAnswers.has(answers)) return assertEquals(result, { code: 0, stdout: answersIn(answers), stderr: "" });
      assertEquals(result.code, 2);
      assertMatch(result.stderr, /line \d+/);
    });
  }
}
