import type { BoardInput, Size } from "../model/board.js";
import { fitGoal, type GoalInput } from "../model/goals.js";
import { frameSize } from "../solve/frame.js";
import { type Method, methodFor as methodOf } from "../solve/method.js";
import { needsTables as isHard, type SolveOptions } from "../solve/solve.js";
import type { FramedSize } from "../solve/tables/partition.js";
import { buildTables as build, openTables, type TableOptions } from "../solve/tables/tables.js";
import { readGoal, readSize, readTask } from "./input.js";
import { checkType, readOptions, SOLVE_OPTIONS, TABLE_OPTIONS } from "./options.js";

function readFramedSize(input: Size | BoardInput, goal: GoalInput | undefined): FramedSize {
  const size = readSize(input);
  return frameSize(size, fitGoal(size, readGoal(goal)));
}

/** A name to store tables under, such as "4x4". Goals share it if their blanks' squares are alike but for a flip, as all corners are. */
export function tablesName(size: Size | BoardInput, goal?: GoalInput): string {
  const { rows, columns, blankHome } = readFramedSize(size, goal);
  return `${rows}x${columns}${blankHome ? `-blank${blankHome}` : ""}`;
}

/** How boards of a size are solved. */
export const methodFor = (size: Size | BoardInput): Method => methodOf(readSize(size));

/** Whether `solve` would have to build tables for this board, which takes a few hundredths of a second to tell. With `large`, whether it would use them. */
export function needsTables(board: BoardInput, options?: SolveOptions & TableOptions): boolean {
  return isHard(...readTask(board, options, { ...SOLVE_OPTIONS, ...TABLE_OPTIONS }));
}

/** Builds the tables for boards of a size, as bytes to store and to give to `solve`. They serve all goals with the same {@link tablesName}. */
export function buildTables(size: Size | BoardInput, given?: TableOptions): Uint8Array {
  const options = readOptions(given, TABLE_OPTIONS);
  return build(readFramedSize(size, options.goal), options);
}

/** Whether stored bytes are whole tables of this version, for boards of this size and goal. */
export function checkTables(bytes: Uint8Array, size: Size | BoardInput, goal?: GoalInput): boolean {
  checkType("the tables", bytes, "Uint8Array");
  return openTables(bytes, readFramedSize(size, goal)) !== undefined;
}
