// Whatever a caller gives for a board or a goal, made into a checked one.

import { type OptionTable, refuse } from "@puzzlestack/stack/puzzle";
import { readData } from "../formats/data.js";
import { parseGoal } from "../formats/goal.js";
import { type ParseOptions, parse } from "../formats/parse.js";
import { type Board, type BoardInput, checkSize, type Size } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { fitGoal, GOAL_NAMES, type GoalChoice, type GoalInput } from "../model/goals.js";
import { readOptions } from "./options.js";

export function readBoard(input: BoardInput, options?: ParseOptions): Board {
  return typeof input === "string" ? parse(input, options) : readData(input);
}

/** A goal as a caller gives it, before it is fitted to a size. */
export function readGoal(goal: GoalInput | undefined): GoalChoice | "spiral" | undefined {
  const name = GOAL_NAMES.find((each) => each === goal);
  if (name || goal === undefined) return name;
  if (typeof goal === "string" ? !/\d/.test(goal) : typeof goal !== "object" || goal === null)
    refuse("goal", `one of ${GOAL_NAMES.join(", ")}, or a board`, goal, FifteenError);
  try {
    return readBoard(goal);
  } catch (error) {
    if (!(error instanceof FifteenError)) throw error;
    throw new FifteenError("bad-option", `the goal cannot be read: ${error.message}`);
  }
}

/** A board, its goal and a call's options. The goal is that of the options, or else of the text, or else either. */
export function readTask<Options extends { readonly goal?: GoalInput }>(
  input: BoardInput,
  given: Options | undefined,
  table: OptionTable<Options>,
): [Board, GoalChoice, Options] {
  const [board, options] = [readBoard(input), readOptions(given, table)];
  const goal = readGoal(options.goal) ?? (typeof input === "string" ? parseGoal(input) : undefined);
  return [board, fitGoal(board, goal), options];
}

export function readSize(input: Size | BoardInput): Size {
  if (typeof input !== "object" || input === null || !("rows" in input)) return readBoard(input);
  checkSize(input);
  return input;
}
