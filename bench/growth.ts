/** How time grows with the side and with K. chart.ts reads each group's name as panel, family and x. */
import { monkeyFamilies, sharkFamilies, solveMonkey, solveShark } from "../mod.ts";
import { nativeMonkey, nativeShark } from "./native.ts";
import { race } from "./race.ts";

const monkey = { "C++ tuned": nativeMonkey("tuned"), gridbfs: solveMonkey };
const shark = { "C++ tuned": nativeShark("tuned"), gridbfs: solveShark };

for (const name of ["maze", "adversary"] as const) {
  for (const width of [128, 256, 512, 1024, 2048]) {
    race(`Monkey by side, K = 30 | ${name} | ${width}`, monkeyFamilies[name].make({ width, jumps: 30 }), monkey);
  }
  for (const jumps of [1, 4, 16, 64, 256]) {
    race(`Monkey by K, 600×600 | ${name} | ${jumps}`, monkeyFamilies[name].make({ width: 600, jumps }), monkey);
  }
}
for (const name of ["sparse", "adversary"] as const) {
  for (const width of [128, 256, 512, 1024, 2048]) {
    race(`Shark by side | ${name} | ${width}`, sharkFamilies[name].make({ width }), shark);
  }
}
