/** What a picture shows is true and can be read, on every problem. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { marksOf } from "../../cli/view/marks.ts";
import { writeSvg } from "../../cli/view/svg.ts";
import { drawStory } from "../../cli/view/terminal.ts";
import { randomCases } from "../../solvers/judging/suite.ts";
import { PROBLEMS } from "../../solvers/problems/list.ts";
import { UNMETERED } from "../../solvers/search/meter.ts";
import { nameCell } from "../../solvers/story/story.ts";
import { casesOf } from "../../solvers/text/format.ts";
import { linesOf } from "../../solvers/text/parts.ts";
import { gridbfs, processTest } from "../support/process.js";

const OUR_WORDS = /\b(traps?|habits?|models?|sweeps?)\b|함정|모형/i;

for (const { name, load } of PROBLEMS) {
  const { problem } = await load();
  const plan = await problem.testPlan();
  const puzzles = [...plan.samples, ...randomCases(plan, 3).take(25).map(({ puzzle }) => puzzle)].flatMap(casesOf);
  const stories = await Promise.all(puzzles.map(async (puzzle) => [puzzle, await problem.explain(puzzle, UNMETERED)]));

  Deno.test(`${name}: a blank picture asks its question, and a solved one says what its answer means`, () => {
    for (const [, story] of stories) {
      const { puzzle, solution } = story.illustrate();
      assertMatch(puzzle.title.en, /\?|\b(print|return)\b/i);
      assertEquals([puzzle.badges ?? [], puzzle.waves ?? []], [[], []]);
      assertMatch(solution().title.en, /^Answer[^:]*: .*[a-z]{4}/);
    }
  });

  Deno.test(`${name}: every mark is in the key, and every badge is on the route`, () => {
    for (const [{ grid }, story] of stories) {
      const picture = story.illustrate().solution();
      const { marks, legend } = marksOf(grid, picture);
      const shapeOf = (text) => text.replace(/\d+[a-z]{2}/, "1st").replace(/\d+(?![a-z])/, "n").replace(/[\^v<]/, ">");
      const explained = new Set([".", " ", ...legend.map(({ text }) => text)]);
      assertEquals(marks.filter(({ text }) => !explained.has(shapeOf(text))), []);
      const visited = new Set(picture.route);
      if (visited.size > 0) assertEquals((picture.badges ?? []).filter(({ cell }) => !visited.has(cell)), []);
    }
  });

  Deno.test(`${name}: captions and advice have none of our own words, and layers only where there are any`, () => {
    const captions = stories.slice(0, 8).flatMap((
      [, story],
    ) => [...story.illustrate().scenes(), ...story.illustrate().key()])
      .flatMap(({ title, during, after, meaning }) => [title, during, after, meaning]);
    const advice = plan.learner.habits([]).flatMap(({ says, mistake }) => [says, mistake.fix]);
    for (const { en, ko } of [...captions, ...advice, plan.whenEndless, plan.whenExploding].filter(Boolean)) {
      assertEquals(OUR_WORDS.exec(en + ko) ?? (name === "tomato-3d" ? null : /\blayers?\b|층/i.exec(en + ko)), null);
    }
  });

  if (!problem.format.records) continue;
  Deno.test(`${name}: cells are named and numbered as its input has them`, () => {
    for (const [puzzle, story] of stories.filter(([{ records }]) => records.length > 0)) {
      const { grid, records } = puzzle;
      const [written] = linesOf(problem.format, puzzle);
      assertEquals(nameCell(grid, records[0][0]).match(/\d+/g).map(Number), written.slice(0, 2));
      const first = name === "taxi" ? 1 : 0;
      assertMatch(
        drawStory(story, grid, { columns: 200 }).join("\n"),
        new RegExp(`\\n\\n +${first}\\b.*\\n *${first} `),
      );
      assertMatch(
        writeSvg([{ grid, picture: story.illustrate().puzzle }], "en"),
        new RegExp(`"middle"><text[^>]*>${first}<`),
      );
    }
  });
}

processTest("picture: the order of the taxi's pickups cannot be taken for the passengers' numbers", async () => {
  const { stdout } = await gridbfs(["explain", "taxi", "--svg"], {
    stdin: "3 2 9\n000\n000\n000\n1 1\n3 3 3 1\n1 2 2 2\n",
  });
  assertMatch(stdout, />1st<.*?>P2<.*?>2nd<.*?>P1</);
});

processTest("picture: a ride that fails says what it needs, and shows no pickup", async () => {
  const { stdout } = await gridbfs(["explain", "taxi", "--svg"], { stdin: "3 1 1\n000\n000\n000\n1 1\n3 3 1 2\n" });
  assertStringIncludes(stdout, "needs 4 fuel but has 1");
  assert(!stdout.includes('class="badge"'));
});

processTest("picture: many destinations on one cell are counted", async () => {
  const stdin = "3 3 50\n000\n000\n000\n1 1\n1 2 3 3\n1 3 3 3\n2 1 3 3\n";
  const { stdout } = await gridbfs(["explain", "taxi", "--svg", "--blank"], { stdin });
  assertEquals([stdout.includes(">D×3<"), stdout.includes(">D2<")], [true, false]);
});

processTest("picture: a broken wall stands out, and is in the key only if there is one", async () => {
  const draw = async (stdin) => (await gridbfs(["explain", "one-wall", "--svg"], { stdin })).stdout;
  const [broken, whole] = await Promise.all(["1 3\n010\n", "2 3\n010\n000\n"].map(draw));
  assertEquals([broken, whole].map((svg) => svg.includes("A wall that the route breaks")), [true, false]);
});
