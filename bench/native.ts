/** The C++ baselines, compiled with g++ -O2 and called through FFI. */
import type { Grid } from "../mod.ts";
import type { Monkey } from "../solvers/problems/monkey/puzzle.ts";
import type { Shark } from "../solvers/problems/shark/puzzle.ts";
import type { Puzzle } from "../solvers/text/format.ts";

const folder = Deno.makeTempDirSync();
const library = `${folder}/baselines.so`;
const args = ["-O2", "-std=c++17", "-shared", "-fPIC", "-o", library, `${import.meta.dirname}/baselines.cpp`];
if (!new Deno.Command("g++", { args, stderr: "inherit" }).outputSync().success) {
  throw new Error("Cannot compile baselines.cpp");
}
const onSea = { parameters: ["buffer", "i32"], result: "f64" } as const;
const onField = { parameters: ["buffer", "i32", "i32", "i32"], result: "f64" } as const;
const { symbols } = Deno.dlopen(library, {
  shark_textbook: onSea,
  shark_tuned: onSea,
  monkey_textbook: onField,
  monkey_tuned: onField,
  walls_textbook: onField,
  walls_tuned: onField,
  distances: { parameters: ["buffer", "i32", "i32", "buffer"], result: "void" },
  dijkstra: { parameters: ["buffer", "i32", "i32", "i32", "i32", "buffer"], result: "void" },
  a_star: { parameters: ["buffer", "i32", "i32", "i32", "i32", "i32"], result: "i32" },
});
Deno.removeSync(folder, { recursive: true });

type Method = "textbook" | "tuned";

export function nativeShark(method: Method): (puzzle: Shark) => number {
  const solve = symbols[`shark_${method}`];
  return ({ grid }) => solve(grid.cells as Uint8Array<ArrayBuffer>, grid.width);
}

export function nativeMonkey(method: Method): (puzzle: Monkey) => number {
  const solve = symbols[`monkey_${method}`];
  return ({ grid, jumps }) => solve(grid.cells as Uint8Array<ArrayBuffer>, grid.width, grid.height, jumps);
}

export function nativeWalls(method: Method): (puzzle: Puzzle) => number {
  const solve = symbols[`walls_${method}`];
  return ({ grid, numbers: { K } }) => solve(grid.cells as Uint8Array<ArrayBuffer>, grid.width, grid.height, K);
}

/** A wall is -1. `moves` is 4, or 8 for steps of weight 10 and diagonals of 14. Cells are indices. */
export function nativeCostField({ width, height, cells }: Grid<Int16Array>, moves: number, from: number): Int32Array {
  const field = new Int32Array(cells.length);
  symbols.dijkstra(cells as Int16Array<ArrayBuffer>, width, height, moves, from, field);
  return field;
}

export function nativeCheapest(
  { width, height, cells }: Grid<Int16Array>,
  moves: number,
  start: number,
  goal: number,
): number {
  return symbols.a_star(cells as Int16Array<ArrayBuffer>, width, height, moves, start, goal);
}

export function nativeDistances({ width, height, cells }: Grid): Int32Array {
  const field = new Int32Array(cells.length);
  symbols.distances(cells as Uint8Array<ArrayBuffer>, width, height, field);
  return field;
}
