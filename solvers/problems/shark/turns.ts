import { copyOf, indexOf } from "../../grid/grid.ts";
import { Bfs } from "../../search/bfs.ts";
import { UNMETERED } from "../../search/meter.ts";
import { SHARK, type Shark, START_SIZE } from "./puzzle.ts";
import { huntShark, type Meal } from "./route.ts";

/** A meal, or the end of the hunt, with the search that a learner's program would make for it. */
export interface Turn {
  readonly number: number;
  readonly meal: Meal | undefined;
  readonly sizeBefore: number;
  readonly bfs: Bfs;
  readonly rivals: number[];
}

export function* turns(puzzle: Shark): Generator<Turn> {
  const sea = copyOf(puzzle.grid);
  const meals = huntShark(puzzle);
  const bfs = new Bfs({ grid: sea }, UNMETERED);
  for (let shark = sea.cells.indexOf(SHARK), sizeBefore = START_SIZE, number = 1;; number++) {
    sea.cells[shark] = 0;
    const tied = bfs.spread({
      starts: [shark],
      isOpen: (cell) => sea.cells[cell] <= sizeBefore,
      isGoal: (cell) => sea.cells[cell] > 0 && sea.cells[cell] < sizeBefore,
    });
    const meal: Meal | undefined = meals.next().value;
    yield { number, meal, sizeBefore, bfs, rivals: tied.sort((a, b) => a - b).slice(1) };
    if (!meal) return;
    shark = indexOf(sea, meal.cell);
    sizeBefore = meal.size;
  }
}
