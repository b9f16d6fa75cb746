/** The reader against the usual one-liner, which checks nothing. Each returns its count of numbers. */
import { monkeyFamilies, parseMonkey } from "../mod.ts";
import { format } from "../solvers/problems/monkey/format.ts";
import { writeCase } from "../solvers/text/format.ts";
import { race } from "./race.ts";

for (const width of [200, 2000]) {
  race(`reading ${width}`, writeCase(format, monkeyFamilies.scatter.make({ width })).trimEnd(), {
    "split and map": (text) => text.split(/\s+/).map(Number).length,
    gridbfs: (text) => 3 + parseMonkey(text).grid.cells.length,
  });
}
