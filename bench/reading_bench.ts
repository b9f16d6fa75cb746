/** The reader against the usual one-liner, which checks nothing. Each returns its count of numbers. */
import { parseMonkey } from "../mod.ts";
import { fields } from "../solvers/problems/monkey/families.ts";
import { problem } from "../solvers/problems/monkey/problem.ts";
import { writeInput } from "../solvers/text/write.ts";
import { race } from "./race.ts";

for (const width of [200, 2000]) {
  race(`reading ${width}`, writeInput(problem.format, fields.scatter.make({ width })).trimEnd(), {
    "split and map": (text) => text.split(/\s+/).map(Number).length,
    gridbfs: (text) => 3 + parseMonkey(text).grid.cells.length,
  });
}
