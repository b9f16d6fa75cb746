import type { Cell, Grid } from "../../grid/grid.ts";
import { counted } from "../../grid/words.ts";
import { caseWithNo, mismatch } from "../../text/complaints.ts";
import type { Puzzle } from "../../text/format.ts";
import { phrase, prose, verbatim } from "../../text/phrase.ts";
import { GROUND, WALL } from "../../text/tile.ts";
import { field, rewritten } from "../description/parts.ts";
import { describe } from "../description/problem.ts";
import { FIRST_CELL, regionsOf, sizesPartedBy, SORTED_AS_TEXT, UNSORTED } from "./filling.ts";

const BARE = 0;
const COVERED = 1;

export const problem = describe({
  name: "areas",
  limits: { seconds: 1, megabytes: 128 },
  statement: prose(
    `Rectangles are laid on squared paper. They may overlap, and never cover all of it. Each is given by two corners,
    which are points where the lines cross, not cells: it covers the cells with x1 <= x < x2 and y1 <= y < y2. Bare
    cells that share a side belong to one area. Our boards have y as the row, so y grows downwards.`,
    `모눈종이 위에 직사각형들을 놓습니다. 서로 겹칠 수 있고, 종이 전체를 덮지는 않습니다. 직사각형은 두 꼭짓점으로
    주어지는데, 이것은 칸이 아니라 눈금이 만나는 점입니다. 즉 x1 <= x < x2, y1 <= y < y2인 칸을 덮습니다. 덮이지 않고 변을
    맞댄 칸들은 한 영역입니다. 그림에서는 y가 행 번호여서 아래로 갈수록 커집니다.`,
  ),
  question: phrase(
    "Print the number of bare areas and, on one more line, their sizes from the smallest up.",
    "남은 영역의 수를 출력하고, 다음 줄에 각 영역의 넓이를 오름차순으로 출력하세요.",
  ),
  header: [[
    field("M", "height", 1, 100),
    field("N", "width", 1, 100),
    field("K", phrase("the number of rectangles", "직사각형의 수"), 1, 100, 0),
  ]],
  records: {
    lines: [{
      names: ["x1", "y1", "x2", "y2"],
      about: phrase("a rectangle, with x to N and y to M", "직사각형, x는 N까지, y는 M까지"),
    }],
    count: "K",
    from: 0,
    isColumnFirst: true,
    arePoints: true,
  },
  paint: cover,
  fault({ records }) {
    const record = records.findIndex(([from, to]) => from.row >= to.row || from.col >= to.col);
    const empty = phrase("a rectangle with no cell", "넓이가 없는 직사각형");
    return record < 0 ? undefined : { record, found: mismatch(empty, verbatim("x1 < x2, y1 < y2")) };
  },
  judgeFault: ({ grid }) => grid.cells.includes(BARE) ? undefined : caseWithNo(phrase("bare cell", "덮이지 않은 칸")),
  tiles: [{ look: GROUND, name: phrase("Bare", "덮이지 않은 칸") }, { look: WALL, name: phrase("Covered", "덮인 칸") }],

  ...regionsOf({
    region: phrase("Area", "영역"),
    member: BARE,
    memberName: phrase("bare cell", "빈 칸"),
    print: sizesPartedBy(" "),
    meaning: ({ length }) => phrase(`the rectangles leave ${counted(length, "area")}`, `영역 ${length}개가 남습니다`),
  }),
  mistakes: [UNSORTED, SORTED_AS_TEXT, FIRST_CELL, {
    id: "far-corner",
    says: phrase("It covers column x2 and row y2 too.", "x2열과 y2행까지 덮습니다."),
    fix: phrase(
      "Corners are points, so loop while x < x2 and y < y2.",
      "좌표는 칸이 아니라 격자점입니다. x < x2, y < y2인 동안만 반복하세요.",
    ),
    ways: [{
      misread(puzzle) {
        const wider = rewritten(puzzle, () => BARE);
        cover(wider.grid, puzzle.records.map(([from, to]) => [from, { row: to.row + 1, col: to.col + 1 }]));
        return wider;
      },
    }],
  }, {
    id: "wrong-cell-tested",
    says: phrase("It tests the cell that it is on, not the neighbour.", "이웃 칸이 아니라 지금 있는 칸을 검사합니다."),
    fix: phrase(
      "Check that the neighbour is bare before entering it.",
      "들어가기 전에 이웃 칸이 덮이지 않았는지 검사하세요.",
    ),
    ways: [{ tested: (_, from) => from }],
  }],

  examples: ["4 6 2/2 0 3 4/1 1 6 2"],
  families: {
    speck: {
      stresses: "One area of nearly every cell: the deepest recursion",
      design: ({ width, height }) => ({ records: () => [rectangle(height - 1, width - 1, height, width)] }),
    },
    lattice: {
      stresses: "The most areas",
      design: ({ width, height }) => ({
        records: () => [
          ...odds(height).map((row) => rectangle(row, 0, row + 1, width)),
          ...odds(width).map((col) => rectangle(0, col, height, col + 1)),
        ],
      }),
    },
    snake: {
      stresses: "One long and winding area",
      leastSide: 2,
      design: ({ width, height }) => ({
        records: () => odds(height).map((row, at) => rectangle(row, at % 2, row + 1, width - 1 + at % 2)),
      }),
    },
  },
  random: ({ width, height, random }) => ({
    records: () =>
      Array.from({ length: 1 + random.below(Math.min(100, (width + height) >> 1)) }, () => {
        const [row, col] = [random.below(height), random.below(width)];
        // A rectangle that is thin one way parts more than it covers.
        const [down, across] = random.pick([[1, width], [height, 1], [3, 3]]).map((most) => 1 + random.below(most));
        return rectangle(row, col, Math.min(height, row + down), Math.min(width, col + across));
      }),
  }),
});

/** O(rectangles + cells). Each adds 1 or -1 at its corners, so the sum above and left of a cell is how many cover it. */
function cover({ width, height, cells }: Grid, rectangles: Puzzle["records"]): void {
  const stride = width + 2;
  const corners = new Int32Array(stride * (height + 2));
  for (const [from, to] of rectangles) {
    corners[from.row * stride + from.col]++;
    corners[from.row * stride + to.col]--;
    corners[to.row * stride + from.col]--;
    corners[to.row * stride + to.col]++;
  }
  const depths = new Int32Array(width);
  for (let row = 0; row < height; row++) {
    for (let col = 0, sum = 0; col < width; col++) {
      sum += corners[row * stride + col];
      depths[col] += sum;
      cells[row * width + col] = depths[col] > 0 ? COVERED : BARE;
    }
  }
}

function rectangle(top: number, left: number, bottom: number, right: number): Cell[] {
  return [{ row: top, col: left }, { row: bottom, col: right }];
}

function odds(bound: number): number[] {
  return Array.from({ length: bound >> 1 }, (_, at) => 2 * at + 1);
}
