/** A learner's program as a description's own `run`, with other rules or a faulty search. */
import { cellAt, type PuzzleGrid } from "../../grid/grid.ts";
import { offsetsOf } from "../../grid/moves.ts";
import { lostEdges } from "../../judging/edges.ts";
import { STEP_ORDERS } from "../../judging/flood.ts";
import { type Comparison, type Habit, type Imitation, type Learner, mistake, type Stop } from "../../judging/habit.ts";
import { failsOblongsOnly } from "../../judging/sides.ts";
import { compareStops } from "../../judging/stops.ts";
import { tieHabits } from "../../judging/ties.ts";
import { Bfs, type Query, type Space, STEP_OFFSETS } from "../../search/bfs.ts";
import { UNMETERED } from "../../search/meter.ts";
import { nameIndex } from "../../story/story.ts";
import { joinAnswers } from "../../text/answer.ts";
import { casesOf, type Format } from "../../text/format.ts";
import { phrase } from "../../text/phrase.ts";
import type { Case, Description, Outcome, Slips } from "./description.ts";
import { moveHabits, printingHabits, sideHabits, type Traits } from "./habits.ts";

export function learnerOf(description: Description, format: Format<Case>): Learner<Case, Traits> {
  const { rules, run, moves = STEP_OFFSETS, stop } = description;
  const own = description.mistakes.flatMap(({ id, says, fix, clue, ways, ...conditions }) => {
    const habitOf = mistake<Traits>(id, fix, clue);
    return ways.map((way) => ({ ...habitOf(way, says), ...conditions, isWhole: "instead" in way }));
  });
  const shared: Habit<Traits>[] = [
    ...moveHabits(moves),
    ...moves.length > 0 ? lostEdges() : [],
    ...printingHabits(format),
  ];
  const habits: Habit<Traits>[] = [
    ..."prefers" in rules ? tieHabits() : [],
    ...own,
    ...shared.filter(({ mistake }) => !description.mistakes.some(({ id }) => id === mistake.id)),
  ];
  const sides = sideHabits(format, description.input.border !== undefined);

  function runWith(puzzle: Case, traits: Traits, order: number): Outcome {
    const search = (space: Space): Bfs => new FaultyBfs(space, traits, order);
    return run(traits.misread?.(puzzle) ?? puzzle, { ...rules, ...traits }, search);
  }

  function imitate(puzzle: Case, traits: Traits, order: number): Imitation {
    const { misprint = (answer) => answer, miscount = 0, dependsOnOrder, needs } = traits;
    if (needs && !casesOf(puzzle).every(needs)) return { reply: -1, allows: () => true };
    const answers = casesOf(puzzle).slice(0, traits.cases).map((each) =>
      misprint(traits.instead?.(each) ?? runWith(each, traits, order).answer)
    );
    const failure = answers.find((answer) => answer === "crash" || answer === "hang");
    // An answer of 0 is often a special case, and so escapes a miscount.
    const [reply, other] = [0, 1].map((least) => {
      const printed = answers.map((answer) =>
        typeof answer === "number" && answer >= least ? answer + miscount : answer
      );
      return failure ?? joinAnswers(printed);
    });
    return { reply, allows: (given) => given === other, dependsOnOrder };
  }

  return {
    orders: habits.some(({ traits }) => traits.dependsOnOrder) ? STEP_ORDERS.length : 1,
    shuffles: 1,
    habits: (observations) => [
      ...habits,
      ...sides.filter(({ traits: { needs } }) => !needs || failsOblongsOnly(observations, needs)),
    ],
    imitate,
    compare(puzzle, traits, order) {
      if (!stop || puzzle.cases) return undefined;
      const { grid } = puzzle;
      const right = runWith(puzzle, {}, 0).conclude();
      const outcome = traits.needs || traits.instead || traits.misread ? undefined : runWith(puzzle, traits, order);
      const likely = outcome?.answer === "crash" || outcome?.answer === "hang" ? undefined : outcome?.conclude();
      if (right.labels) return compareLabels(grid, right.labels, likely?.labels ?? right.labels);
      const alike = phrase("Both make the same stops, in the same order.", "들르는 곳과 그 순서는 같습니다.");
      return compareStops(grid, right.badges!, likely?.badges ?? right.badges!, stop, alike);
    },
  };
}

class FaultyBfs extends Bfs {
  constructor(space: Space, readonly slips: Slips, order: number) {
    const right = space.moves ?? offsetsOf(STEP_ORDERS[order]);
    super({ ...space, moves: slips.moves?.(right) ?? right }, UNMETERED);
  }

  protected override flood(query: Query): number[] {
    const { margins, sources } = this.slips;
    if (!margins && !sources) return super.flood(query);
    const { width, height, layerWidth = width } = this.space.grid as PuzzleGrid;
    const { top = 0, left = 0, bottom = 0, right = 0 } = margins ?? {};
    function isOpen(to: number, from: number, time: number): boolean {
      const row = Math.floor(to / width);
      const col = to % width % (layerWidth + 1);
      return row >= top && col >= left && row < height - bottom && col < layerWidth - right &&
        query.isOpen(to, from, time);
    }
    const all = Array.from(query.starts);
    const turns = { all: [all], first: [all.slice(0, 1)], last: [all.slice(-1)], "in-turn": all.map((each) => [each]) };
    return turns[sources ?? "all"].flatMap((starts) =>
      super.flood({ ...query, isOpen, starts: starts.filter((start) => this.times[start] < 0) })
    );
  }
}

/** They part at the least number that the two put on different cells. */
function compareLabels(grid: PuzzleGrid, ours: Int32Array, theirs: Int32Array): Comparison {
  const stops = (labels: Int32Array): Stop[] =>
    [...labels].flatMap((label, cell) => label > 0 ? [{ ...cellAt(grid, cell), label }] : []);
  const earlier = (cell: number): number => Math.min(...[ours[cell], theirs[cell]].filter((label) => label > 0));
  const [cell] = [...ours.keys()].filter((cell) => ours[cell] !== theirs[cell] && earlier(cell) < Infinity)
    .sort((a, b) => earlier(a) - earlier(b));
  if (cell === undefined) return { right: stops(ours) };
  const name = nameIndex(grid, cell);
  const [right, likely] = [ours[cell], theirs[cell]].map((label) =>
    label < 0 ? phrase("no number", "없음") : phrase(`${label}`, `${label}`)
  );
  const parting = phrase(
    `They part at ${name.en}, which should get ${right.en} but gets ${likely.en}.`,
    `${name.ko} 칸에서 갈라집니다. 올바른 값: ${right.ko}, 프로그램의 값: ${likely.ko}.`,
  );
  return { right: stops(ours), likely: stops(theirs), parting };
}
