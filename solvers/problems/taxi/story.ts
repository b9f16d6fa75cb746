import { cellAt } from "../../grid/grid.ts";
import { counted } from "../../grid/words.ts";
import type { Meter } from "../../search/meter.ts";
import { NearestSearch } from "../../search/nearest.ts";
import { joinedBy, type Phrase, phrase } from "../../story/phrase.ts";
import { type Mark, nameCell, type Story, whyLost } from "../../story/story.ts";
import type { Taxi } from "./format.ts";
import { illustrateDay } from "./illustration.ts";
import { type Leg, legsOf } from "./solver.ts";

export function explain(puzzle: Taxi, meter: Meter): Story {
  const { grid, start, rides } = puzzle;
  const legs = [...legsOf(puzzle, new NearestSearch(grid), meter)];
  const last = legs[legs.length - 1];
  const delivered = legs.filter(({ isCarrying, fuel }) => isCarrying && fuel >= 0).length;
  const { stopped, ending: reason } = whyStopped(last);
  const rivalsOf = ({ found }: Leg): string =>
    found ? whyLost(grid, cellAt(grid, found.tied[0]), found.tied.slice(1)).en : "";
  const headline = phrase(
    `Answer ${last.fuel}: the taxi delivers ${delivered} of ${
      counted(rides.length, "passenger")
    }, starting with ${puzzle.fuel} fuel.`,
    `정답 ${last.fuel}: 택시는 연료 ${puzzle.fuel}에서 시작해 승객 ${rides.length}명 중 ${delivered}명을 데려다줍니다.`,
  );
  const counting = phrase(
    "Cells here count from 0, and the input's from 1.",
    "여기서는 칸을 0부터 세고, 입력에서는 1부터 셉니다.",
  );
  const ending = joinedBy(" ", [reason, counting]);
  return {
    answer: last.fuel,
    headline,
    ending,
    *route() {
      yield cellAt(grid, start);
      const search = new NearestSearch(grid);
      for (const { found, fuel } of legsOf(puzzle, search, meter)) {
        if (found && fuel >= 0) yield* search.trace(found.tied[0]).map((cell) => cellAt(grid, cell));
      }
    },
    details: () => ({
      stopped,
      legs: legs.values().filter(({ fuel }) => fuel >= 0).map(({ isCarrying, passenger, found, fuel }) => {
        return {
          kind: isCarrying ? "carry" : "fetch",
          passenger: passenger! + 1,
          cell: cellAt(grid, found!.tied[0]),
          distance: found!.distance,
          fuel,
        };
      }),
    }),
    picture() {
      const marks = bareStreets(puzzle);
      const fetched = legs.filter(({ isCarrying, found }) => !isCarrying && found);
      for (const [at, { found }] of fetched.entries()) marks[found!.tied[0]] = { text: `${at + 1}`, tone: "event" };
      return {
        marks,
        legend: [
          { text: "T", tone: "end", meaning: "taxi" },
          { text: "n", tone: "event", meaning: "pickup n" },
          { text: "P", tone: "reached", meaning: "never fetched" },
          { text: "D", tone: "trail", meaning: "destination" },
          { text: "#", tone: "wall", meaning: "wall" },
        ],
      };
    },
    *table() {
      yield ["pickup", "passenger", "from", "to", "fetch", "carry", "fuel", "lost the tie"];
      for (let at = 0; at < legs.length && legs[at].found; at += 2) {
        const [fetch, carry] = legs.slice(at, at + 2);
        const { from, to } = rides[fetch.passenger!];
        const places = [from, to].map((cell) => nameCell(cellAt(grid, cell)));
        const distances = [fetch, carry].map((leg) => leg?.found?.distance ?? "-");
        yield [at / 2 + 1, fetch.passenger! + 1, ...places, ...distances, (carry ?? fetch).fuel, rivalsOf(fetch)].map(
          String,
        );
      }
    },
    illustrate: () => illustrateDay(puzzle, headline, ending),
  };
}

function whyStopped({ isCarrying, passenger = -1, found, fuel }: Leg): { stopped: string; ending: Phrase } {
  const who = passenger + 1;
  if (fuel >= 0) {
    return { stopped: "delivered", ending: phrase("Everyone is delivered.", "모든 승객을 데려다주었습니다.") };
  }
  if (found) {
    const ending = phrase(
      `It runs dry while ${isCarrying ? "carrying" : "fetching"} passenger ${who}.`,
      `${who}번 승객을 ${isCarrying ? "태우고" : "태우러"} 가다가 연료가 떨어집니다.`,
    );
    return { stopped: "out-of-fuel", ending };
  }
  const ending = isCarrying
    ? phrase(`Walls cut off the destination of passenger ${who}.`, `${who}번 승객의 목적지가 벽에 막혀 있습니다.`)
    : phrase("Walls cut off every passenger who is left.", "남은 승객이 모두 벽에 막혀 있습니다.");
  return { stopped: "walled-off", ending };
}

export function bareStreets({ grid, start, rides }: Taxi): Mark[] {
  const marks = Array.from(
    grid.cells,
    (value): Mark => value ? { text: "#", tone: "wall" } : { text: ".", tone: "plain" },
  );
  for (const { to } of rides) marks[to] = { text: "D", tone: "trail" };
  for (const { from } of rides) marks[from] = { text: "P", tone: "reached" };
  return marks.with(start, { text: "T", tone: "end" });
}
