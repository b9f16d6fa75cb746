/** Checks of a caller's numbers, cells and options. Each error names the argument. */
import { type Cell, type Grid, indexOf, isInside, type Sides } from "./grid.ts";
import { quote } from "./words.ts";

export function checkType(name: string, value: unknown, type: "number" | "string" | "boolean"): void {
  const found = typeof value;
  if (found === type) return;
  throw new TypeError(
    `Cannot use ${name}: it is ${value === undefined ? "missing" : `of type ${found}`}, expected a ${type}`,
  );
}

export function checkWhole(name: string, value: number, least: number, most = Infinity): void {
  checkType(name, value, "number");
  if (Number.isInteger(value) && value >= least && value <= most) return;
  const range = most === Infinity ? `${least} up` : `${least} to ${most}`;
  throw new RangeError(`Cannot use ${name}: it is ${value}, expected a whole number from ${range}`);
}

export function checkArray(name: string, value: unknown, items: string): void {
  if (Array.isArray(value)) return;
  throw new TypeError(
    `Cannot use ${name}: ${value === undefined ? "it is missing, " : ""}expected an array of ${items}`,
  );
}

/** A misspelt option would otherwise be a silent default. */
export function checkKeys(name: string, value: object, known: readonly string[]): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new TypeError(`Cannot use ${name}: expected an object, as { ${known.join(", ")} }`);
  }
  const stray = Object.keys(value).find((key) => !known.includes(key));
  if (stray === undefined) return;
  throw new TypeError(`Cannot use ${name}: ${quote(stray)} is unknown, expected only ${known.join(", ")}`);
}

/** `wall` is what the caller's problem calls a cell that is not ground. */
export function checkOnGround(name: string, cell: Cell, grid: Grid, wall = "a wall", advice = ""): void {
  checkInside(name, cell, grid, "ground");
  if (grid.cells[indexOf(grid, cell)] === 0) return;
  throw new RangeError(
    `Cannot use ${name}: row ${cell.row}, col ${cell.col} is ${wall}, expected ground${advice && `. ${advice}`}`,
  );
}

export function checkInside(name: string, cell: Cell, sides: Sides, wanted = "one of its cells"): void {
  if (!Number.isInteger(cell?.row) || !Number.isInteger(cell.col)) {
    throw new TypeError(`Cannot use ${name}: expected { row, col } with whole numbers`);
  }
  if (isInside(sides, cell)) return;
  throw new RangeError(`Cannot use ${name}: row ${cell.row}, col ${cell.col} is outside the grid, expected ${wanted}`);
}
