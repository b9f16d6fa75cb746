import { STEPS } from "../../grid/moves.ts";
import { caseWith, cellCount } from "../../text/complaints.ts";
import { phrase } from "../../text/phrase.ts";
import { routeProblem } from "../route/problem.ts";
import { calledAs, LIMITS } from "./edition.ts";

export const problem = routeProblem({
  name: "programmers-1844",
  ...LIMITS,
  header: [[{ name: "n", means: "height", least: 1, most: 100 }, { name: "m", means: "width", least: 1, most: 100 }]],
  judgeFault: ({ grid }) => grid.cells.length > 1 ? undefined : caseWith(cellCount(1), phrase("more", "2칸 이상")),
  rows: "unspaced",
  ground: 1,
  moves: STEPS,
  countsStart: true,
  examples: ["3 5/10111/10101/11101", "3 3/110/101/011"],
  edition: calledAs({ site: "Programmers", name: "solution", grid: "maps" }),
});
