/** Replays routes against the rules. It shares no code with the solvers. */
import { assert, assertEquals } from "@std/assert";

function rowsOf({ width, height, cells }) {
  return Array.from({ length: height }, (_, row) => [...cells.slice(row * width, (row + 1) * width)]);
}

export function checkMonkeyRoute({ grid, jumps, start, goal }, moves) {
  const field = rowsOf(grid);
  let here = start ?? { row: 0, col: 0 };
  let jumped = 0;
  for (const { row, col, kind } of moves) {
    assertEquals((row - here.row) ** 2 + (col - here.col) ** 2, { step: 1, jump: 5 }[kind]);
    assertEquals(field[row][col], 0);
    if (kind === "jump") jumped++;
    here = { row, col };
  }
  assert(jumped <= jumps);
  assertEquals(here, goal ?? { row: grid.height - 1, col: grid.width - 1 });
}

/** Checks that each meal is the right one, by a legal swim, and that none is left. Returns the time. */
export function checkHunt({ grid }, meals) {
  const sea = rowsOf(grid);
  const startRow = sea.findIndex((row) => row.includes(9));
  let here = { row: startRow, col: sea[startRow].indexOf(9) };
  let size = 2;
  let belly = 0;
  let clock = 0;
  sea[here.row][here.col] = 0;
  for (const meal of meals) {
    const { distance, cell } = nextMeal(sea, here, size);
    for (const to of meal.swim) {
      assertEquals(Math.abs(to.row - here.row) + Math.abs(to.col - here.col), 1);
      assert(sea[to.row][to.col] <= size);
      here = to;
    }
    if (++belly === size) {
      size++;
      belly = 0;
    }
    clock += distance;
    const expected = { cell, fish: sea[cell.row][cell.col], distance, time: clock, size, swim: distance };
    assertEquals({ ...meal, swim: meal.swim.length }, expected);
    assertEquals(here, cell);
    sea[cell.row][cell.col] = 0;
  }
  assertEquals(nextMeal(sea, here, size), undefined);
  return clock;
}

function nextMeal(sea, from, size) {
  const visited = new Set();
  for (let ring = [from], distance = 0; ring.length > 0; distance++) {
    ring = ring.filter(({ row, col }) => sea[row]?.[col] <= size && visited.size < visited.add(`${row} ${col}`).size);
    const [cell] = ring.filter(({ row, col }) => sea[row][col] > 0 && sea[row][col] < size)
      .sort((a, b) => a.row - b.row || a.col - b.col);
    if (cell) return { distance, cell };
    ring = ring.flatMap(({ row, col }) => [-1, 1].flatMap((by) => [{ row: row + by, col }, { row, col: col + by }]));
  }
}
