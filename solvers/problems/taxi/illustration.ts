import { cellAt } from "../../grid/grid.ts";
import { counted } from "../../grid/words.ts";
import { UNMETERED } from "../../search/meter.ts";
import { NearestSearch } from "../../search/nearest.ts";
import {
  GROUND_AND_WALL,
  type Illustration,
  type KeyEntry,
  type Look,
  NEWEST_LEVEL,
  opening,
  type Picture,
  type Scene,
  START_KEY,
  stepsTo,
  toWaves,
} from "../../story/illustration.ts";
import { joinedBy, type Phrase, phrase } from "../../story/phrase.ts";
import { nameCell, tieWon } from "../../story/story.ts";
import type { Taxi } from "./format.ts";
import { legsOf } from "./solver.ts";

const TAXI: Look = { kind: "end", text: "T" };
const PLACES_KEY: readonly KeyEntry[] = [
  { meaning: phrase("Where passenger 1 waits", "1번 승객이 기다리는 곳"), look: pickup(0) },
  { meaning: phrase("Their destination", "그 승객의 목적지"), look: destination(0) },
  { meaning: phrase("Wall", "벽"), look: GROUND_AND_WALL[1] },
];
const SEARCH_KEY: readonly KeyEntry[] = [
  { meaning: phrase("The taxi, and its drive", "택시와 달린 길"), mark: "walker" },
  { meaning: phrase("Searched: steps from the taxi", "탐색한 칸: 택시와의 거리"), mark: "searched" },
  NEWEST_LEVEL,
  { meaning: phrase("As near, but lost the tie", "거리는 같지만 밀린 승객"), look: pickup(1), mark: "outline" },
  ...PLACES_KEY,
];

export function illustrateDay(puzzle: Taxi, headline: Phrase, ending: Phrase): Illustration {
  const { grid, start, rides, fuel } = puzzle;
  const bare: Picture = {
    title: phrase(`The taxi starts at T, with ${fuel} fuel.`, `택시가 T에서 출발합니다. 연료는 ${fuel}입니다.`),
    looks: GROUND_AND_WALL,
    items: [
      { cell: start, look: TAXI },
      ...rides.map(({ from }, passenger) => ({ cell: from, look: pickup(passenger) })),
      ...rides.map(({ to }, passenger) => ({ cell: to, look: destination(passenger) })),
    ],
    route: stepsTo([start]),
    key: [{ ...START_KEY, look: TAXI }, ...PLACES_KEY],
  };
  return {
    puzzle: bare,
    solution() {
      const search = new NearestSearch(grid);
      const drives = legsOf(puzzle, search, UNMETERED).filter(({ fuel }) => fuel >= 0)
        .map(({ found }) => ({ cell: found!.tied[0], way: search.trace(found!.tied[0]) })).toArray();
      return {
        ...bare,
        title: headline,
        route: stepsTo([start, ...drives.flatMap(({ way }) => way)]),
        badges: drives.filter((_, at) => at % 2 === 0).map(({ cell }, at) => ({ cell, number: at + 1 })),
        key: [...bare.key, {
          meaning: phrase("The pickups in order", "태운 순서"),
          mark: "badge",
        }],
      };
    },
    scenes: () => scenes(puzzle, ending),
    key: SEARCH_KEY,
    conclusion: ending,
    stop: phrase("Pickup", "승차"),
  };
}

function* scenes(puzzle: Taxi, ending: Phrase): Generator<Scene> {
  const { grid, start, rides } = puzzle;
  const search = new NearestSearch(grid);
  const waiting = new Map(rides.map(({ from }, passenger) => [passenger, { cell: from, look: pickup(passenger) }]));
  const rule = phrase(
    "The taxi fetches the nearest passenger. A delivery refunds twice the fuel that it burnt.",
    "택시는 가장 가까운 승객을 태웁니다. 데려다주면 승객을 태우고 쓴 연료의 두 배가 충전됩니다.",
  );
  yield { ...opening(rule, stepsTo([start])), items: [...waiting.values()] };
  for (const { isCarrying, passenger = -1, found, fuel } of legsOf(puzzle, search, UNMETERED)) {
    const during = phrase(
      `BFS spreads until a level holds ${isCarrying ? "the destination" : "a passenger"}.`,
      `${isCarrying ? "목적지가" : "승객이"} 나올 때까지 BFS가 퍼집니다.`,
    );
    const items = isCarrying ? [{ cell: rides[passenger].to, look: destination(passenger) }] : [...waiting.values()];
    const searching = { isNewSearch: true, isNotable: true, during, waves: toWaves(search.levels()), items };
    if (!found || fuel < 0) {
      return yield { ...searching, title: phrase("Last search", "마지막 탐색"), after: ending, path: [] };
    }
    const [cell, ...rivals] = found.tied;
    const place = cellAt(grid, cell);
    const drive = phrase(
      `It drives ${counted(found.distance, "step")} to ${nameCell(place)}, and has ${fuel} fuel${
        isCarrying ? " after the refund" : ""
      }.`,
      `${nameCell(place)} 칸까지 ${found.distance}칸을 달립니다. ${
        isCarrying ? "충전한 뒤의" : "남은"
      } 연료는 ${fuel}입니다.`,
    );
    const title = isCarrying
      ? phrase(`Carry passenger ${passenger + 1}`, `${passenger + 1}번 승객 데려다주기`)
      : phrase(`Fetch passenger ${passenger + 1}`, `${passenger + 1}번 승객 태우러 가기`);
    const after = joinedBy(" ", [drive, ...tieWon(grid, place, rivals)]);
    yield { ...searching, title, after, path: stepsTo(search.trace(cell)), rivals };
    waiting.delete(passenger);
  }
}

function pickup(passenger: number): Look {
  return { kind: "target", text: `P${passenger + 1}` };
}

function destination(passenger: number): Look {
  return { kind: "gate", text: `D${passenger + 1}` };
}
