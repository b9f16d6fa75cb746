/** A description's designs as families, whose members are always legal. */
import { cannotMake, type Family, type FamilyOptions, sizeNamed, toPlan, toSquarePlan } from "../../generate/family.ts";
import type { Random } from "../../generate/random.ts";
import { MAX_CELLS } from "../../grid/check.ts";
import { isOnBorder, type PuzzleGrid, type Shape } from "../../grid/grid.ts";
import { UNMETERED } from "../../search/meter.ts";
import { type Field, type Format, newCells } from "../../text/format.ts";
import { phrase } from "../../text/phrase.ts";
import { breach } from "../../text/strict.ts";
import type { Case, Description, Draft, FamilyDesign } from "./description.ts";
import { paintGrid, toCase } from "./format.ts";
import { solveCase } from "./solve.ts";

/** An illegal draft is drawn again so often, or until so many cells are spent. */
const MOST_DRAFTS = 300;
const MOST_DRAFT_CELLS = 3_000_000;
/** Past this size, a random member is the first that is legal. */
const MOST_CHOSEN_CELLS = 2500;

export interface CaseFamily extends Family<Case> {
  make(options?: FamilyOptions & { layers?: number }): Case;
}

export function familiesOf(description: Description, format: Format<Case>): Record<string, CaseFamily> {
  const random = { stresses: "Nothing in particular: small members have varied answers, for teaching" };
  const designs = { ...description.families, random: { ...random, design: description.random } };
  return Object.fromEntries(
    Object.entries(designs).map(([name, design]) => [name, {
      stresses: design.stresses,
      make: (options = {}) => makeMember(description, format, design, options),
    }]),
  );
}

/** The judge's limits on a side, or on the layers. */
export function rangeOf({ header }: Format, wanted: Field["means"]): readonly [least: number, most: number] {
  const fields = header.flat();
  const side = wanted === "layers" ? undefined : fields.find(({ means }) => means === "side");
  return (fields.find(({ means }) => means === wanted) ?? side)?.judge ?? [1, 1];
}

export function isSquare({ header }: Format): boolean {
  return header.flat().some(({ means }) => means === "side");
}

export function isReadable(format: Format<Case>, puzzle: Case): boolean {
  const header = format.toHeader(puzzle);
  return format.header.flat().every(({ least }, at) => header[at] >= least) && !format.headerFault?.(header) &&
    !format.records?.of(puzzle).some(format.records.checkerFor(header)) && !format.fault?.(puzzle);
}

export function isJudgeable({ input }: Description, format: Format<Case>, puzzle: Case): boolean {
  return !breach(format, puzzle) && !input.isDoubtful?.(puzzle);
}

function makeMember(
  description: Description,
  format: Format<Case>,
  { design, leastSide = 1 }: FamilyDesign,
  options: FamilyOptions & { layers?: number },
): Case {
  const [widths, heights, layerCounts] = (["width", "height", "layers"] as const).map((each) => rangeOf(format, each));
  const least = Math.max(leastSide, ...format.header.flat().map(({ means, least }) => means ? least : 1));
  const plan = isSquare(format)
    ? toSquarePlan(options, widths[1], least)
    : toPlan(options, { width: widths[1], height: heights[1] }, least);
  const { width, height } = plan;
  const { layers = Math.min(width, height, layerCounts[1]) } = options;
  const cells = width * height * layers;
  const size = sizeNamed(width, height, ...layers === 1 ? [] : [layers]);
  const mostCells = format.mostCells ?? MAX_CELLS;
  if (cells < 1 || cells > mostCells) {
    const most = mostCells.toLocaleString("en");
    throw cannotMake(size, phrase(`1 to ${most} cells`, `1~${most}칸`));
  }
  // The judge's promises are kept wherever its sizes are.
  const isJudged = ([[width, widths], [height, heights], [layers, layerCounts]] as const)
    .every(([side, [least, most]]) => side >= least && side <= most);
  const wanted = design === description.random && description.draws && cells <= MOST_CHOSEN_CELLS
    ? 1 + plan.random.below(description.draws)
    : 1;
  const legal: Case[] = [];
  for (let drafts = 0; legal.length < wanted && drafts < Math.min(MOST_DRAFTS, MOST_DRAFT_CELLS / cells); drafts++) {
    const drawn = design({ ...plan, layers });
    const draft = typeof drawn === "function" ? { cells: drawn } : drawn;
    const grid = format.isBlank
      ? { width, height, cells: newCells(format, cells) }
      : gridOf(description, { width, height, layers }, draft, plan.random);
    const puzzle = toCase(description, grid, draft.numbers ?? {}, draft.records?.(grid) ?? []);
    if (isReadable(format, puzzle) && (!isJudged || isJudgeable(description, format, puzzle))) legal.push(puzzle);
  }
  if (legal.length === 0) {
    throw cannotMake(size, phrase("one at which this family has a legal member", "이 종류를 만들 수 있는 크기"));
  }
  const answers = legal.map((puzzle) => legal.length > 1 && Number(solveCase(description, puzzle, UNMETERED)) || 0);
  return legal[answers.indexOf(Math.max(...answers))];
}

function gridOf(description: Description, shape: Shape, draft: Draft, random: Random): PuzzleGrid {
  const { tiles, input: { border } } = description;
  const grid = paintGrid(description, shape, draft.cells ?? (() => 0));
  const { cells } = grid;
  const isFixed = (cell: number): boolean => border !== undefined && isOnBorder(grid, cell);
  if (border !== undefined) cells.forEach((_, cell) => isFixed(cell) && (cells[cell] = border));
  for (const [value, { isUnique }] of tiles.entries()) {
    if (!isUnique || cells.includes(value)) continue;
    const free = [...cells.keys()].filter((cell) => !isFixed(cell) && !tiles[cells[cell]].isUnique);
    if (free.length > 0) cells[random.pick(free)] = value;
  }
  return grid;
}
