import { type FormatOptions, format as write, formatGoal as writeGoal } from "../formats/format.js";
import { parseGoal as findGoal } from "../formats/goal.js";
import { type Entry, type ParseOptions, parseAll as readAll } from "../formats/parse.js";
import type { Board, BoardInput } from "../model/board.js";
import { checkOneGoal, type Goal, type GoalInput } from "../model/goals.js";
import { readBoard, readGoal, readTask } from "./input.js";
import { checkType, FORMAT_OPTIONS, PARSE_OPTIONS, readOptions } from "./options.js";

/** Reads one board. Throws {@link FifteenError} with the place of a fault, or of a second board. */
export function parse(input: BoardInput, options?: ParseOptions): Board {
  return readBoard(input, readOptions(options, PARSE_OPTIONS));
}

/** Reads every board in a text, as people type them. A bad board costs only itself. */
export function parseAll(text: string, options?: ParseOptions): Generator<Entry> {
  checkType("the text", text, "String");
  return readAll(text, readOptions(options, PARSE_OPTIONS));
}

/**
 * The goal that a line such as `goal: spiral` or `goal: 1 2 3/8 0 4/7 6 5` gives to all the boards of a text, or else
 * that of a link's program. Throws if two lines differ.
 */
export function parseGoal(text: string, options?: ParseOptions): Goal | "spiral" | undefined {
  checkType("the text", text, "String");
  return findGoal(text, readOptions(options, PARSE_OPTIONS).columnsFirst);
}

/** Writes a goal as `goal` options take it: its name, or its board on one line. */
export const formatGoal = (goal: GoalInput): string =>
  goal === "spiral" ? goal : writeGoal(checkOneGoal(readGoal(goal)));

/** Writes a board as text, with no line end after it. */
export function format(input: BoardInput, given?: FormatOptions): string {
  const [board, goal, options] = readTask(input, given, FORMAT_OPTIONS);
  return write(board, options.to, goal === "either" && !options.goal ? undefined : checkOneGoal(goal));
}
