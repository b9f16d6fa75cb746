/** The replay page in a real browser. It needs Chromium on PATH, so it is not among the default tests. */
import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { chromium } from "playwright-core";
import { gridbfs, processTest, ROOT, run } from "../support/process.js";
import { MONKEY_SAMPLES, SHARK_SAMPLES } from "../support/samples.js";

const executablePath = (await run(["sh", "-c", "command -v chromium || command -v chromium-browser"])).stdout.trim();
assert(executablePath, "Install Chromium to run these tests");

/** A test of the page for some cases. Any error, dialog or request on the page fails it. */
function pageTest(name, problem, text, body, file = "cases.txt") {
  processTest(`page: ${name}`, async (cwd) => {
    await Deno.mkdir(`${cwd}/${file}`.replace(/[^/]*$/, ""), { recursive: true });
    await Deno.writeTextFile(`${cwd}/${file}`, text);
    const { stdout } = await gridbfs(["explain", problem, "--html", file], { cwd });
    await Deno.writeTextFile(`${cwd}/replay.html`, stdout);
    const browser = await chromium.launch({ executablePath });
    try {
      const page = await browser.newPage({ offline: true });
      const mishaps = [];
      await page.goto(`file://${cwd}/replay.html`);
      for (const event of ["pageerror", "dialog", "console"]) {
        page.on(event, (what) => mishaps.push(`${event}: ${what}`));
      }
      page.on("request", (request) => request.url().endsWith("/replay.html") || mishaps.push(request.url()));
      await page.reload();
      await body(page);
      assertEquals(mishaps, []);
    } finally {
      await browser.close();
    }
  });
}

const position = async (page) => Number(await page.inputValue("#slider"));
const picture = (page) => page.$eval("#board", (canvas) => canvas.toDataURL());

pageTest("keys, buttons and the slider move through the hunt", "shark", SHARK_SAMPLES[3], async (page) => {
  assertStringIncludes(await page.textContent("#headline"), "Answer 60");
  const pictures = new Set([await picture(page)]);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight"]) {
    await page.keyboard.press(key);
    pictures.add(await picture(page));
  }
  assertEquals([await position(page), pictures.size], [3, 4]);
  assertStringIncludes(
    await page.textContent("#caption"),
    "fish at (3,1), 2 away. Time 2. It wins a tie: (4,2) is lower",
  );
  await page.click("#next");
  assertEquals(await page.textContent("#scene"), "Meal 2");
  await page.keyboard.press("End");
  assertStringIncludes(await page.textContent("#caption"), "nothing is left to eat");
  await page.fill("#slider", "2");
  await page.click("#back");
  assertEquals(await picture(page), [...pictures][1]);
});

pageTest("it plays and pauses", "shark", SHARK_SAMPLES[3], async (page) => {
  await page.clock.install();
  await page.keyboard.press("Space");
  await page.clock.runFor(2000);
  await page.click("#play");
  const paused = await position(page);
  await page.clock.runFor(2000);
  assert(paused >= 3);
  assertEquals([await position(page), await page.textContent("#play")], [paused, "Play"]);
});

pageTest("each case can be chosen, in light and dark", "monkey", MONKEY_SAMPLES.join(""), async (page) => {
  await page.selectOption("#case", { index: 1 });
  await page.click("#next");
  assertStringIncludes(await page.textContent("#headline"), "Answer -1");
  const light = await picture(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.waitForFunction((before) => document.querySelector("#board").toDataURL() !== before, light);
  assertNotEquals(await page.$eval("body", (body) => getComputedStyle(body).color), "rgb(29, 35, 43)");
});

for (
  const [problem, ending] of [["walls", "with 0 breaks left"], ["tomato", "No unripe tomato"], [
    "taxi",
    "Everyone is delivered",
  ]]
) {
  pageTest(
    `${problem} replays to its end`,
    problem,
    Deno.readTextFileSync(`${ROOT}samples/${problem}-1.in`),
    async (page) => {
      const opening = await picture(page);
      await page.keyboard.press("End");
      assertStringIncludes(await page.textContent("#caption"), ending);
      assertNotEquals(await picture(page), opening);
    },
  );
}

const HOSTILE = "</script><img src=x onerror=alert(1)>$&<!-- script -->.txt";
pageTest("a file's name stays text", "monkey", MONKEY_SAMPLES[0], async (page) => {
  assertEquals(await page.textContent("#case option"), `${HOSTILE}, case 1`);
  assertEquals(await page.locator("img").count(), 0);
}, HOSTILE);

const largest = (await gridbfs(["gen", "monkey", "most-states"])).stdout;
pageTest("the judge's largest search replays to its end", "monkey", largest, async (page) => {
  await page.keyboard.press("End");
  assertStringIncludes(await page.textContent("#caption"), "No number of jumps would do");
});
