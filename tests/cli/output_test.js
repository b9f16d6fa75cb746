import { assertEquals, assertMatch } from "@std/assert";
import { stub } from "@std/testing/mock";
import { print, progressMeter } from "../../cli/output.ts";

Deno.test("progress shows after a second, on a terminal only, and is erased before the answer", () => {
  let now = 0;
  let isTerminal = true;
  let screen = "";
  // One byte at a time, as a write may be short.
  const show = ([byte]) => {
    screen += String.fromCharCode(byte);
    return 1;
  };
  using _clock = stub(performance, "now", () => now);
  using _terminal = stub(Deno.stderr, "isTerminal", () => isTerminal);
  using _stderr = stub(Deno.stderr, "writeSync", show);
  using _stdout = stub(Deno.stdout, "writeSync", show);
  const meter = progressMeter({ en: "Solving", ko: "Solving" });

  now = 900;
  meter(1e6);
  now = 1500;
  isTerminal = false;
  meter(1e6);
  assertEquals(screen, "");
  isTerminal = true;
  meter(1e6);
  print("60\n");
  assertMatch(screen.replaceAll("\r\x1b[K", "|"), /^\|Solving: 3\.0 million states, 1\.5 s\|60\n$/);

  using _shared = stub(Deno.stdout, "isTerminal", () => true);
  screen = "";
  now = 3000;
  print("[1,");
  meter(1e6);
  print("2]\n");
  assertEquals(screen, "[1,2]\n");
});
