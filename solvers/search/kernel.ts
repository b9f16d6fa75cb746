/**
 * One level of the BFS on tiles of 8 rows by 16 cells, in WebAssembly's vector instructions.
 *
 * A mark is one more than the most budget left on any arrival, so a cell's next mark is the greatest of its own, its
 * neighbours' by a free move, and one less than those by a move that spends. Adding 1 to each neighbour first turns a
 * closed cell's 255 into 0, so that it offers nothing, and no offer can replace it.
 */
import type { Link } from "./board.ts";
import { assemble, type Code, doWhile, i32, i8x16, local } from "./wasm.ts";

/** No move reaches further. */
export const TILE_ROWS = 8;
export const TILE_COLS = 16;

/** A tile's report: a bit for each column that changed, then one for each such row, and then how many cells did. */
export const ROWS_SHIFT = 16;
export const COUNT_SHIFT = 24;

export interface Stencil {
  /** They have no guards. */
  readonly links: readonly Pick<Link, "down" | "right" | "spend">[];
  /** Whether a wall's mark is from before it was paid for. */
  readonly paysTerrain: boolean;
  /** Fewer than TILE_ROWS on a board that has fewer. */
  readonly tileRows: number;
  /** The most rows and columns that a link crosses. */
  readonly reach: readonly [down: number, right: number];
}

/**
 * Each i32 from `job` up to `end` is a tile's first cell, which its report replaces. The other three are addresses:
 * `to` is that of the next marks, and `from` and `terrain` are earlier than theirs by the reach.
 */
export type Kernel = (job: number, end: number, from: number, terrain: number, to: number, stride: number) => void;

/** The locals. Each row that is read has one for its marks and one for its terrain. */
const [JOB, END, FROM, TERRAIN, TO, STRIDE, OUT, CHANGED, REPORT, COUNT, FIRST_ROW] = Array(11).keys();
const { get, set } = local;

export function writeKernel({ links, paysTerrain, tileRows, reach: [down, right] }: Stencil): Uint8Array<ArrayBuffer> {
  const rowsRead = tileRows + 2 * down;
  const marksOf = (row: number): number => FIRST_ROW + down + row;
  const terrainOf = (row: number): number => marksOf(row) + rowsRead;
  const [ONES, NEXT] = [FIRST_ROW + 2 * rowsRead, FIRST_ROW + 2 * rowsRead + 1];
  const load = (address: number, col: number): Code => i8x16.load(get(address), right + col);
  const lessOne = (marks: Code): Code => i8x16.subSaturating(marks, get(ONES));

  function findRows(base: number, first: number): Code[] {
    return Array.from({ length: rowsRead }, (_, at) => {
      return set(
        first + at,
        at === 0 ? i32.add(get(base), i32.load(get(JOB))) : i32.add(get(first + at - 1), get(STRIDE)),
      );
    });
  }

  function offerTo(row: number, link: Stencil["links"][number]): Code {
    const marks = i8x16.add(load(marksOf(row - link.down), -link.right), get(ONES));
    return paysTerrain ? i8x16.subSaturating(marks, load(terrainOf(row - link.down), -link.right)) : marks;
  }

  function updateRow(row: number): Code[] {
    const offers = (spend: number): Code[] =>
      links.filter((link) => link.spend === spend).map((link) => offerTo(row, link));
    const greatest = (all: Code[]): Code =>
      all.reduce((most, each) => i8x16.max(most, each), i8x16.splat(i32.small(0)));
    const own = load(marksOf(row), 0);
    const rowBit = i32.shl(i32.ne(get(CHANGED), i32.small(0)), i32.small(ROWS_SHIFT + row));
    return [
      set(NEXT, i8x16.max(own, lessOne(greatest([...offers(0), lessOne(greatest(offers(1)))])))),
      i8x16.store(get(OUT), 0, get(NEXT)),
      set(OUT, i32.add(get(OUT), get(STRIDE))),
      set(CHANGED, i8x16.bitmask(i8x16.ne(get(NEXT), own))),
      set(REPORT, i32.or(get(REPORT), i32.or(get(CHANGED), rowBit))),
      set(COUNT, i32.add(get(COUNT), i32.popcnt(get(CHANGED)))),
    ];
  }

  const eachTile = [
    ...findRows(FROM, marksOf(-down)),
    ...findRows(TERRAIN, terrainOf(-down)),
    set(OUT, i32.add(get(TO), i32.load(get(JOB)))),
    set(REPORT, i32.small(0)),
    set(COUNT, i32.small(0)),
    ...Array.from({ length: tileRows }, (_, row) => updateRow(row)).flat(),
    i32.store(get(JOB), i32.or(get(REPORT), i32.shl(get(COUNT), i32.small(COUNT_SHIFT)))),
    set(JOB, i32.add(get(JOB), i32.small(4))),
  ];
  const body = [...set(ONES, i8x16.splat(i32.small(1))), ...doWhile(eachTile, i32.ne(get(JOB), get(END)))];
  return assemble({ parameters: OUT, scalars: ONES - OUT, vectors: 2, body });
}
