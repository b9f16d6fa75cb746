/** The right route and a program's real or likely one, drawn side by side. */
import { indexOf } from "../../../solvers/grid/grid.ts";
import type { TestPlan } from "../../../solvers/judging/test_plan.ts";
import type { Puzzle } from "../../../solvers/text/format.ts";
import { type Locale, phrase } from "../../../solvers/text/phrase.ts";
import { drawBoard, paint, type Screen } from "../../view/terminal.ts";
import { padTo, widthOf, wrap } from "../../view/width.ts";
import type { Findings } from "../inquiry/investigate.ts";
import { boardTitles } from "./words.ts";

const MAX_ROWS = 12;
const GAP = "    ";

export function drawRoutes(
  plan: TestPlan,
  puzzle: Puzzle,
  routes: NonNullable<Findings["routes"]>,
  screen: Screen,
  locale: Locale,
): string[] {
  const { grid } = puzzle;
  const titles = boardTitles(routes.right.every(({ label }) => label === undefined), routes);
  const panels = [routes.right, routes.likely].flatMap((route, panel) => {
    if (!route) return [];
    const marks = plan.board(puzzle);
    for (const [at, cell] of route.entries()) {
      if (cell.col >= grid.width || cell.row >= grid.height) continue;
      // A wall that is entered stays in sight.
      const wall = marks[indexOf(grid, cell)].text === "#" ? "#" : "";
      marks[indexOf(grid, cell)] = { text: `${wall}${cell.label ?? at + 1}`, tone: "event" };
    }
    return [[paint(screen, "1", titles[panel][locale]), ...drawBoard(marks, grid, { ...screen, columns: Infinity })!]];
  });
  const widths = panels.map((lines) => Math.max(...lines.map(widthOf)));
  const parting = routes.parting ? wrap(routes.parting[locale], screen.columns) : [];
  if (grid.height > MAX_ROWS || widths.reduce((sum, width) => sum + GAP.length + width) > screen.columns) {
    return parting;
  }
  const { en, ko } = routes.steps?.numbers ?? {};
  const legend = [
    plan.legend(puzzle, routes.steps?.rightNumbers),
    ...en ? [phrase(`On the right, n is ${en}.`, `오른쪽의 n: ${ko}`)] : [],
  ];
  const rows = panels[0].map((_, row) => panels.map((lines, at) => padTo(lines[row], widths[at])).join(GAP).trimEnd());
  return [
    ...rows,
    ...legend.flatMap((each) => wrap(each[locale], screen.columns)).map((line) => paint(screen, "2", line)),
    ...parting,
  ];
}
