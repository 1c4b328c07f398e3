import type { Seeded } from "@puzzlestack/stack/puzzle";
import { isLongDeal } from "../generate/deal-at-distance.js";
import type { GenerateOptions } from "../generate/generate.js";
import type { Size } from "../model/board.js";
import type { Watch } from "../model/progress.js";
import { type Method, methodFor as methodOf } from "../solve/method.js";
import { needsTables as isHard, type SolveOptions } from "../solve/solve.js";
import { buildTables as build, openTables, type TableOptions } from "../solve/tables/tables.js";
import { type BoardInput, readDeal, readSize, readTask, type WithGoal } from "./input.js";
import { checkType, readOptions } from "./options.js";

/** How boards of a size are solved. */
export const methodFor = (size: Size | BoardInput): Method => methodOf(readSize(size));

/** Whether `solve` would have to build tables for this board, which takes a few hundredths of a second to tell. With `large`, whether it would use them. */
export function needsTables(board: BoardInput, options?: WithGoal<SolveOptions> & TableOptions): boolean {
  return isHard(...readTask(board, options));
}

/** Whether `generate` is worth giving tables to, with these options. */
export function dealsNeedTables(options?: WithGoal<Seeded<GenerateOptions>>): boolean {
  const [size, { moves, goal }] = readDeal(options);
  return moves !== undefined && isLongDeal(size, moves, goal);
}

/** Builds the tables for boards of a size, as bytes to store and to give to `solve`. They serve both goals. */
export function buildTables(size: Size | BoardInput, options?: TableOptions & Watch): Uint8Array {
  return build(readSize(size), readOptions(options));
}

/** Whether stored bytes are whole tables of this version, for boards of this size. */
export function checkTables(bytes: Uint8Array, size: Size | BoardInput): boolean {
  checkType("the tables", bytes, "Uint8Array");
  return openTables(bytes, readSize(size)) !== undefined;
}
