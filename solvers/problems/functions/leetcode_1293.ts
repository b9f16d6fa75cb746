import { STEPS, WALL_BREAKS } from "../../grid/moves.ts";
import { excess } from "../../text/complaints.ts";
import { phrase } from "../../text/phrase.ts";
import { routeProblem } from "../route/problem.ts";
import { asFunction, LIMITS } from "./edition.ts";

const walls = routeProblem({
  name: "leetcode-1293",
  ...LIMITS,
  header: [
    [{ name: "m", means: "height", least: 1, most: 40 }, { name: "n", means: "width", least: 1, most: 40 }],
    [{ name: "k", means: "budget", least: 1, most: 1600 }],
  ],
  judgeFault: ({ grid: { cells }, budget }) => excess(budget, cells.length, "for k", "k"),
  usualBudget: 12,
  rows: "unspaced",
  ground: 0,
  moves: [...STEPS, ...WALL_BREAKS],
  countsStart: false,
  korean: "벽 부수기",
}, ["4 4\n1\n0100\n0110\n0001\n1110", "1 4\n1\n0110"]);

export const problem = asFunction(
  walls,
  { site: "LeetCode", name: "shortestPath", grid: "grid" },
  phrase(
    "Return the fewest moves, or -1 if there is no route. k is at most the number of cells.",
    "이동 횟수의 최솟값을 반환하세요. 경로가 없으면 -1을 반환합니다. k는 칸의 수 이하입니다.",
  ),
);
