import { cellAt } from "../../grid/grid.ts";
import type { Offset } from "../../grid/moves.ts";
import { counted } from "../../grid/words.ts";
import { STEP_OFFSETS } from "../../search/bfs.ts";
import { GROUND, WALL } from "../../story/illustration.ts";
import { direction, phrase, prose } from "../../story/phrase.ts";
import { field } from "../description/parts.ts";
import { describe } from "../description/problem.ts";

const FLOOR = 0;
const BLOCKED = 1;
const HOLE = 2;
const RED = 3;
const BLUE = 4;

/**
 * Of two marbles that would end on one cell, which stays behind: red if above 0, and blue if below. `lead` is how far
 * blue is ahead along the tilt, and `atStart` how far it was at first.
 */
type Follower = (lead: number, atStart: number, tilt: Offset) => number;

const WRONG_FOLLOWERS: Follower[] = [
  () => 0,
  () => 1,
  () => -1,
  (lead) => -lead,
  (_, atStart) => atStart || 1,
  (_, atStart) => atStart || -1,
];

export const problem = describe({
  name: "marbles",
  limits: { seconds: 2, megabytes: 512 },
  statement: prose(
    `A walled board has one hole, a red marble and a blue one. A move tilts it up, down, left or right, and both marbles
    roll until they stop at a wall or one behind the other. A marble that reaches the hole drops out, and blocks nothing.
    You win when red drops, but lose if blue does, even in the same tilt.`,
    `벽으로 둘러싸인 보드에 구멍 하나, 빨간 구슬 하나, 파란 구슬 하나가 있습니다. 보드를 상하좌우로 기울이면 두 구슬은 벽이나
    다른 구슬에 막힐 때까지 구릅니다. 구멍에 닿은 구슬은 빠져서 아무것도 막지 않습니다. 빨간 구슬이 빠지면 성공이지만, 파란
    구슬이 빠지면 같은 차례에 빠졌더라도 실패입니다.`,
  ),
  question: phrase(
    "Print the fewest tilts that win, or -1 if 10 are not enough.",
    "성공하는 데 필요한 최소 횟수를 출력하세요. 10번 안에 성공할 수 없으면 -1을 출력합니다.",
  ),
  idea: phrase(
    "A state is where both marbles are. BFS tries the four tilts from each, and drops any that loses blue.",
    "두 구슬의 위치가 하나의 상태입니다. BFS는 상태마다 네 방향으로 기울여 보고, 파란 구슬이 빠지는 경우는 버립니다.",
  ),
  key: {
    labels: phrase("Red can stop here after so many tilts", "빨간 구슬이 그만큼 기울인 뒤 멈출 수 있는 칸"),
    badges: phrase("Where red stops, in order", "빨간 구슬이 멈추는 순서"),
  },
  input: {
    header: [[field("N", "height", 3, 10), field("M", "width", 3, 10)]],
    rows: "unspaced",
    border: BLOCKED,
    mostCells: 2500,
  },
  tiles: [
    { text: ".", look: GROUND, name: phrase("Floor", "빈 칸") },
    { text: "#", look: WALL, name: phrase("Wall", "벽") },
    { text: "O", look: { kind: "end", text: "O" }, name: phrase("The hole", "구멍"), isUnique: true },
    {
      text: "R",
      look: { kind: "target", tint: "red", text: "R" },
      name: phrase("Red marble", "빨간 구슬"),
      isUnique: true,
    },
    {
      text: "B",
      look: { kind: "target", tint: "blue", text: "B" },
      name: phrase("Blue marble", "파란 구슬"),
      isUnique: true,
    },
  ],

  // A state is no cell, so the faults of a search by cells are not modelled.
  moves: [],
  rules: {
    mostTilts: 10,
    follower: ((lead) => lead) as Follower,
    bothMayDrop: false,
    marksRedAlone: false,
    stoppers: [BLOCKED],
  },
  run({ grid }, { mostTilts, follower, bothMayDrop, marksRedAlone, stoppers }, search, replay) {
    const { cells, width } = grid;
    const size = cells.length;
    const [hole, firstRed, firstBlue] = [HOLE, RED, BLUE].map((value) => cells.indexOf(value));
    function roll(from: number, stride: number): number {
      let cell = from;
      while (cell !== hole && !stoppers.includes(cells[cell + stride])) cell += stride;
      return cell;
    }
    // A state is blue's cell times the number of cells, plus red's.
    const blueIn = (state: number): number => Math.floor(state / size);
    function land(from: number, [down, right]: Offset): number {
      const stride = down * width + right;
      let red = roll(from % size, stride);
      let blue = roll(blueIn(from), stride);
      if (blue === hole && !(bothMayDrop && red === hole)) return -1;
      if (red === blue && red !== hole) {
        const along = (cell: number): number => down * Math.floor(cell / width) + right * (cell % width);
        const behind = follower(along(blueIn(from)) - along(from % size), along(firstBlue) - along(firstRed), [
          down,
          right,
        ]);
        if (behind > 0) red -= stride;
        if (behind < 0) blue -= stride;
      }
      return blue * size + red;
    }

    const bfs = search({ grid, states: size * size, land });
    const reds = new Set([firstRed]);
    function isOpen(to: number, _: number, tilts: number): boolean {
      if (tilts > mostTilts || (marksRedAlone && reds.has(to % size))) return false;
      if (marksRedAlone) reds.add(to % size);
      return true;
    }
    const [won] = bfs.spread({
      starts: [firstBlue * size + firstRed],
      isOpen,
      isGoal: (state) => state % size === hole,
    });
    const way = (): number[] => won === undefined ? [] : bfs.wayTo(won);
    const tiltsOf = (states: number[]): Offset[] =>
      states.slice(1).map((to, at) => bfs.moves.find((move) => land(states[at], move) === to)!);

    replay?.search(bfs, {
      title: phrase("Search", "탐색"),
      after: phrase(`BFS enters ${counted(bfs.count, "state")}.`, `BFS가 상태 ${bfs.count}개에 들어갑니다.`),
    });
    for (const [at, tilt] of replay ? tiltsOf(way()).entries() : []) {
      const state = way()[at + 1];
      const { en, ko } = direction(tilt);
      const bare = cells.map((value) => value >= RED ? FLOOR : value).with(blueIn(state), BLUE);
      replay!.show({
        title: phrase(`Tilt ${at + 1}`, `${at + 1}번째`),
        after: phrase(`The board tilts ${en}.`, `보드를 ${ko} 기울입니다.`),
        cells: state === won ? bare : bare.with(state % size, RED),
        path: [state % size],
      });
    }
    return {
      answer: won === undefined ? -1 : bfs.times[won],
      conclude() {
        const tilts = tiltsOf(way()).map(direction);
        const reds = way().map((state) => state % size);
        return won === undefined
          ? { meaning: phrase("no 10 tilts drop red alone", "10번 안에 빨간 구슬만 빼낼 수 없습니다") }
          : {
            meaning: phrase(
              `tilt ${tilts.map(({ en }) => en).join(", ")}`,
              `${tilts.map(({ ko }) => ko).join(", ")} 기울입니다`,
            ),
            route: () => reds,
            badges: reds.slice(1),
            details: { tilts: tilts.map(({ en }) => en), blue: way().map((state) => cellAt(grid, blueIn(state))) },
          };
      },
    };
  },
  mistakes: [{
    id: "marbles-collide",
    says: phrase(
      "Two marbles in one line end on one cell, or in the wrong order.",
      "한 줄에 있는 두 구슬이 겹치거나 순서가 바뀝니다.",
    ),
    fix: phrase(
      "If both end on one cell, move back the one that rolled further in this tilt.",
      "두 구슬이 같은 칸에 멈추면, 이번에 더 많이 구른 쪽을 한 칸 뒤로 물리세요.",
    ),
    // A program often has a copy of the code for each tilt, and the slip in one.
    ways: [
      ...WRONG_FOLLOWERS,
      ...STEP_OFFSETS.flatMap((slipped) =>
        WRONG_FOLLOWERS.map((wrong): Follower => (lead, atStart, tilt) =>
          `${tilt}` === `${slipped}` ? wrong(lead, atStart, tilt) : lead
        )
      ),
    ].map((follower) => ({ follower })),
  }, {
    id: "both-drop",
    says: phrase("It wins when both marbles drop.", "두 구슬이 함께 빠져도 성공으로 칩니다."),
    fix: phrase("Roll both to the end, and test blue first.", "두 구슬을 끝까지 굴린 뒤 파란 구슬부터 검사하세요."),
    ways: [{ bothMayDrop: true }],
  }, {
    id: "tilt-limit",
    says: phrase("It allows more or fewer tilts than 10.", "기울이는 횟수의 한도가 10이 아닙니다."),
    fix: phrase("The 10th tilt may win, and the 11th may not.", "10번째에 성공하는 것은 되고, 11번째는 안 됩니다."),
    ways: [9, 11, Infinity].map((mostTilts) => ({ mostTilts })),
  }, {
    id: "one-visited-flag",
    says: phrase("Its visited marks are for red's cell alone.", "빨간 구슬의 위치로만 방문 표시를 합니다."),
    fix: phrase("Mark the cells of both marbles together.", "두 구슬의 위치를 함께 묶어 표시하세요."),
    ways: [{ marksRedAlone: true, dependsOnOrder: true }],
  }, {
    id: "marker-left",
    says: phrase("The cells where the marbles began still block them.", "구슬이 처음 있던 칸이 계속 길을 막습니다."),
    fix: phrase(
      "Turn R and B into floor once you have noted their cells.",
      "위치를 기록한 뒤 R과 B를 빈 칸으로 바꾸세요.",
    ),
    ways: [[RED, BLUE], [RED], [BLUE]].map((left) => ({ stoppers: [BLOCKED, ...left] })),
  }],

  examples: ["5 7/#######/#R..#.#/#.#...#/#B..#O#/#######", "3 6/######/#BR.O#/######"],
  traps: {
    ten: [
      "6 6/######/#....#/##O..#/#R...#/#B.#.#/######",
      "6 6/######/#R...#/##.###/#...B#/#..#O#/######",
      "6 6/######/#....#/#R#..#/#BO..#/##.#.#/######",
    ],
    eleven: [
      "6 6/######/#..#O#/#.#B.#/#R..##/#..###/######",
      "6 6/######/#..R.#/#.OB.#/#..#.#/#.#..#/######",
      "6 6/######/#RB..#/##O..#/#.#..#/#....#/######",
    ],
    twelve: ["6 6/######/##.#.#/##.O##/#....#/#RB#.#/######"],
  },
  families: {
    open: {
      stresses: "No walls inside, and a hole off the edges that only the other marble can lead to",
      design: ({ width, height }) => (row, col) =>
        row === Math.min(2, height - 2) && col === Math.min(2, width - 2) ? HOLE : FLOOR,
    },
    pegs: {
      stresses: "Scattered walls, and a hole that is walled in: the most states",
      leastSide: 6,
      design: ({ random }) => (row, col) => row + col === 2 ? HOLE : row + col === 3 || random.chance(0.15),
    },
  },
  random({ width, height, random }) {
    const density = random.pick([0.1, 0.2, 0.3]);
    // Marbles that start side by side meet far more often.
    const red = random.below(width * height);
    const blue = red + random.pick([-width, -1, 1, width, NaN, NaN]);
    return (row, col) => row * width + col === red ? RED : row * width + col === blue ? BLUE : random.chance(density);
  },
  draws: 16,
});
