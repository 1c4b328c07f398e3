import type { Seeded } from "@puzzlestack/stack/puzzle";
import { isLongDeal } from "../generate/deal-at-distance.js";
import type { GenerateOptions } from "../generate/generate.js";
import type { Size } from "../model/board.js";
import { fitGoal } from "../model/goals.js";
import type { ProgressOptions } from "../model/progress.js";
import { shapeFor } from "../solve/frame.js";
import { type Method, methodFor as methodOf } from "../solve/method.js";
import { needsTables as isHard, type SolveOptions } from "../solve/solve.js";
import type { Shape } from "../solve/tables/plan.js";
import { buildTables as build, openTables, type TableOptions } from "../solve/tables/tables.js";
import { type BoardInput, type GoalInput, readDeal, readGoal, readSize, readTask, type WithGoal } from "./input.js";
import { checkType, readOptions } from "./options.js";

function readShape(input: Size | BoardInput, goal: GoalInput | undefined): Shape {
  const size = readSize(input);
  return shapeFor(size, fitGoal(size, readGoal(goal)));
}

/** A name to store tables under, such as "4x4". Goals share it if their blanks' squares are alike but for a flip, as all corners are. */
export function tablesName(size: Size | BoardInput, goal?: GoalInput): string {
  const { rows, columns, blankHome } = readShape(size, goal);
  return `${rows}x${columns}${blankHome ? `-blank${blankHome}` : ""}`;
}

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

/** Builds the tables for boards of a size, as bytes to store and to give to `solve`. They serve all goals with the same {@link tablesName}. */
export function buildTables(size: Size | BoardInput, given?: WithGoal<TableOptions & ProgressOptions>): Uint8Array {
  const options = readOptions(given);
  return build(readShape(size, options.goal), options);
}

/** Whether stored bytes are whole tables of this version, for boards of this size and goal. */
export function checkTables(bytes: Uint8Array, size: Size | BoardInput, goal?: GoalInput): boolean {
  checkType("the tables", bytes, "Uint8Array");
  return openTables(bytes, readShape(size, goal)) !== undefined;
}
