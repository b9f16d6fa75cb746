/** Checks of a caller's moves. */
import { checkArray, checkKeys, checkType, checkWhole } from "./arguments.ts";
import { MAX_REACH, type Move, type Offset } from "./moves.ts";
import { quote } from "./words.ts";

const MOST_WEIGHT = 255;
/** Those that every search heeds. */
export const MOVE_FIELDS = ["name", "by", "spends", "onto", "via"];

export function checkMoves(moves: readonly Move[]): void {
  checkArray("moves", moves, "moves");
  for (const [index, move] of moves.entries()) checkMove(`moves[${index}]`, move);
}

export function checkMove(place: string, move: Move): void {
  checkKeys(place, move, [...MOVE_FIELDS, "weight"]);
  const { name, by, spends = false, onto = "ground", via = [], weight = 1 } = move;
  checkType(`${place}.name`, name, "string");
  const field = (path: string): string => `${place}.${path} of ${quote(name)}`;
  checkOffset(field("by"), by);
  if (by[0] === 0 && by[1] === 0) {
    throw new RangeError(`Cannot use ${field("by")}: it is [0, 0], expected some distance`);
  }
  checkType(field("spends"), spends, "boolean");
  checkType(field("onto"), onto, "string");
  if (onto !== "ground" && onto !== "wall") {
    throw new RangeError(`Cannot use ${field("onto")}: it is ${quote(onto)}, expected "ground" or "wall"`);
  }
  checkWhole(field("weight"), weight, 1, MOST_WEIGHT);
  checkArray(field("via"), via, "[down, right]");
  for (const [index, offset] of via.entries()) checkOffset(field(`via[${index}]`), offset);
}

function checkOffset(name: string, offset: Offset): void {
  if (!Array.isArray(offset) || offset.length !== 2) throw new TypeError(`Cannot use ${name}: expected [down, right]`);
  for (const distance of offset) checkWhole(name, distance, -MAX_REACH, MAX_REACH);
}
