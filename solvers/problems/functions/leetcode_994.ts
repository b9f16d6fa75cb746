import { phrase, prose } from "../../text/phrase.ts";
import { field } from "../description/parts.ts";
import { describe } from "../description/problem.ts";
import { ripeningOf } from "../searches/ripening.ts";
import { calledAs, LIMITS } from "./edition.ts";

const rotting = ripeningOf({
  texts: { unripe: "1", ripe: "2", empty: "0" },
  one: phrase("orange", "오렌지"),
  many: "oranges",
  ripe: phrase("rotten", "썩은"),
  unripe: phrase("fresh", "싱싱한"),
  ripen: phrase("rot", "썩"),
  day: phrase("minute", "분"),
  days: phrase("minutes", "시간"),
  on: "in minute",
  nth: (minute) => phrase(`Minute ${minute}`, `${minute}분째`),
});

export const problem = describe({
  ...rotting,
  ...calledAs({ site: "LeetCode", name: "orangesRotting", grid: "grid" }),
  name: "leetcode-994",
  limits: LIMITS,
  statement: prose(
    `Each cell of a box holds a rotten orange, a fresh one, or nothing. Every minute, each rotten orange rots the fresh
      ones that share a side with it. The box may have no orange at all.`,
    `상자의 각 칸에는 썩은 오렌지나 싱싱한 오렌지가 있거나, 아무것도 없습니다. 1분이 지나면 썩은 오렌지와 변을 맞댄
      오렌지가 썩습니다. 오렌지가 하나도 없을 수도 있습니다.`,
  ),
  question: phrase(
    "Return the minutes until no orange is fresh: 0 if none is at the start, and -1 if some never rot.",
    "싱싱한 오렌지가 없어질 때까지 몇 분이 걸리는지 반환하세요. 처음부터 없으면 0, 끝내 썩지 않는 것이 있으면 -1입니다.",
  ),
  header: [[field("m", "height", 1, 10), field("n", "width", 1, 10)]],
  rows: "unspaced",
  examples: ["3 4/2101/1101/0112", "2 3/201/110"],
  traps: {
    step: ["1 2/21", "1 2/12", "2 1/2/1", "2 1/1/2", "3 3/111/121/111"],
    sources: ["1 4/2112", "2 3/202/101", "4 4/2111/1111/1111/1112"],
    "no-minutes": ["1 1/0", "1 1/2", "2 2/00/00", "1 2/02", "2 2/22/22"],
    fresh: ["1 1/1", "1 2/01", "2 2/11/11", "2 2/20/01"],
    empty: ["2 3/201/111", "3 3/201/101/111"],
  },
});
