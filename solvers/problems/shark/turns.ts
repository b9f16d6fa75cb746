import { indexOf } from "../../grid/grid.ts";
import { NearestSearch } from "../../search/nearest.ts";
import { SHARK, type Shark, START_SIZE } from "./puzzle.ts";
import { huntShark, type Meal } from "./route.ts";

/** A meal, or the end of the hunt, with the search that a learner's program would make for it. */
export interface Turn {
  readonly meal: Meal | undefined;
  readonly sizeBefore: number;
  readonly levels: number[][];
  readonly rivals: number[];
}

export function* turns(puzzle: Shark): Generator<Turn> {
  const sea = { ...puzzle.grid, cells: puzzle.grid.cells.slice() };
  const meals = huntShark(puzzle);
  const search = new NearestSearch(sea);
  for (let shark = sea.cells.indexOf(SHARK), sizeBefore = START_SIZE;;) {
    sea.cells[shark] = 0;
    const nearest = search.find(shark, sizeBefore, (cell) => sea.cells[cell] > 0 && sea.cells[cell] < sizeBefore);
    const meal: Meal | undefined = meals.next().value;
    yield { meal, sizeBefore, levels: search.levels(), rivals: nearest?.tied.slice(1) ?? [] };
    if (!meal) return;
    shark = indexOf(sea, meal.cell);
    sizeBefore = meal.size;
  }
}
