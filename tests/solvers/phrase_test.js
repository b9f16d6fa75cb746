import { assertEquals } from "@std/assert";
import { withParticle } from "../../solvers/text/phrase.ts";

Deno.test("a particle follows the noun's last sound", () => {
  assertEquals(["걷기", "특수 이동", "순간 탈출"].map((noun) => withParticle(noun, "로")), [
    "걷기로",
    "특수 이동으로",
    "순간 탈출로",
  ]);
  assertEquals(["걷기", "순간 탈출"].map((noun) => withParticle(noun, "를")), ["걷기를", "순간 탈출을"]);
});
