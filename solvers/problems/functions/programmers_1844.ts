import { STEPS } from "../../grid/moves.ts";
import { caseWith, cellCount } from "../../text/complaints.ts";
import { phrase } from "../../text/phrase.ts";
import { routeProblem } from "../route/problem.ts";
import { asFunction, LIMITS } from "./edition.ts";

const maze = routeProblem({
  name: "programmers-1844",
  ...LIMITS,
  header: [[{ name: "n", means: "height", least: 1, most: 100 }, { name: "m", means: "width", least: 1, most: 100 }]],
  judgeFault: ({ grid }) => grid.cells.length > 1 ? undefined : caseWith(cellCount(1), phrase("more", "2칸 이상")),
  rows: "unspaced",
  ground: 1,
  moves: STEPS,
  countsStart: true,
}, ["3 5\n10111\n10101\n11101", "3 3\n110\n101\n011"]);

export const problem = asFunction(
  maze,
  { site: "Programmers", name: "solution", grid: "maps" },
  phrase(
    "Return the fewest cells on a route, with both of its ends, or -1 if there is no route.",
    "경로가 지나는 칸 수(양 끝 포함)의 최솟값을 반환하세요. 경로가 없으면 -1을 반환합니다.",
  ),
);
