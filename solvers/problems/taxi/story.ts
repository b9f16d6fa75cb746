import { cellAt } from "../../grid/grid.ts";
import { counted } from "../../grid/words.ts";
import type { Meter } from "../../search/meter.ts";
import { NearestSearch } from "../../search/nearest.ts";
import {
  GROUND_AND_WALL,
  type Hop,
  type KeyEntry,
  type Mark,
  nameCell,
  NEWEST_LEVEL,
  type Scene,
  type Story,
  toWaves,
  whyLost,
} from "../../story/story.ts";
import type { Taxi } from "./format.ts";
import { type Leg, legsOf } from "./solver.ts";

const KEY: readonly KeyEntry[] = [
  { meaning: "The taxi, and its drive", mark: "walker" },
  { meaning: "Searched: steps from the taxi", mark: "searched" },
  NEWEST_LEVEL,
  { meaning: "A waiting passenger, or the destination", look: { kind: "target", text: "1" } },
  { meaning: "As near, but lost the tie", look: { kind: "target", text: "2" }, mark: "rival" },
  { meaning: "Wall", look: GROUND_AND_WALL[1] },
];

export function explain(puzzle: Taxi, meter: Meter): Story {
  const { grid, start, rides } = puzzle;
  const legs = [...legsOf(puzzle, new NearestSearch(grid), meter)];
  const last = legs[legs.length - 1];
  const delivered = legs.filter(({ isCarrying, fuel }) => isCarrying && fuel >= 0).length;
  const { stopped, ending } = whyStopped(last);
  const rivalsOf = ({ found }: Leg): string =>
    found ? whyLost(grid, cellAt(grid, found.tied[0]), found.tied.slice(1)) : "";
  return {
    answer: last.fuel,
    headline: `Answer ${last.fuel}: the taxi delivers ${delivered} of ${
      counted(rides.length, "passenger")
    }, starting with ${puzzle.fuel} fuel.`,
    ending: `${ending} Cells here count from 0, and the input's from 1.`,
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
    *scenes() {
      const search = new NearestSearch(grid);
      const waiting = new Map(rides.map(({ from }, passenger) => [passenger, from]));
      const targets = (cells: Iterable<[number, number]>): Scene["items"] =>
        Array.from(cells, ([passenger, cell]) => ({ cell, look: { kind: "target", text: `${passenger + 1}` } }));
      const hops = (cells: number[]): Hop[] => cells.map((cell) => ({ cell, isLeap: false }));
      const still = { isNewSearch: true, looks: GROUND_AND_WALL, path: [], rivals: [], waves: [[]] };
      const opening = "The taxi fetches the nearest passenger. A delivery refunds twice the fuel that it burnt.";
      yield { ...still, title: "Start", during: opening, after: opening, path: hops([start]), items: targets(waiting) };
      for (const leg of legsOf(puzzle, search, meter)) {
        const { isCarrying, passenger = -1, found, fuel } = leg;
        const during = `BFS spreads until a level holds ${isCarrying ? "the destination" : "a passenger"}.`;
        const items = targets(isCarrying ? [[passenger, rides[passenger].to]] : waiting);
        const searching = { ...still, during, waves: toWaves(search.levels()), items };
        if (!found || fuel < 0) return yield { ...searching, title: "End", after: ending };
        const [cell, ...rivals] = found.tied;
        const after =
          `It drives ${counted(found.distance, "step")} to ${nameCell(cellAt(grid, cell))}, and has ${fuel} fuel${
            isCarrying ? " after the refund" : ""
          }.` +
          (rivals.length > 0 ? ` It wins a tie: ${rivalsOf(leg)}.` : "");
        yield {
          ...searching,
          title: `${isCarrying ? "Carry" : "Fetch"} passenger ${passenger + 1}`,
          after,
          path: hops(search.trace(cell)),
          rivals,
        };
        waiting.delete(passenger);
      }
      yield { ...still, title: "End", during: ending, after: ending };
    },
    key: KEY,
  };
}

function whyStopped({ isCarrying, passenger = -1, found, fuel }: Leg): { stopped: string; ending: string } {
  const who = `passenger ${passenger + 1}`;
  if (fuel >= 0) return { stopped: "delivered", ending: "Everyone is delivered." };
  if (found) {
    return { stopped: "out-of-fuel", ending: `It runs dry while ${isCarrying ? "carrying" : "fetching"} ${who}.` };
  }
  return {
    stopped: "walled-off",
    ending: `Walls cut off ${isCarrying ? `the destination of ${who}` : "every passenger who is left"}.`,
  };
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
