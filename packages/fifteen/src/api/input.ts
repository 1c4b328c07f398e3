// Whatever a caller gives for a board, made into a checked one.
import { readData } from "../formats/data.js";
import { parseGoal } from "../formats/goal.js";
import { type ParseOptions, parse } from "../formats/parse.js";
import { type Board, checkSize, type Size } from "../model/board.js";
import type { GoalChoice } from "../model/goals.js";
import { readOptions } from "./options.js";

/** A board, its text, or an array of its rows with 0 or `null` for the blank. */
export type BoardInput = Board | string | readonly ArrayLike<number | null>[];

export function readBoard(input: BoardInput, options?: ParseOptions): Board {
  return typeof input === "string" ? parse(input, options) : readData(input);
}

/** A board and a call's options, whose goal is that of the text unless they name one. */
export function readTask<Options extends { readonly goal?: GoalChoice }>(
  input: BoardInput,
  given: Options | undefined,
): [Board, Options] {
  const [board, options] = [readBoard(input), readOptions(given)];
  return [board, typeof input === "string" ? { ...options, goal: options.goal ?? parseGoal(input) } : options];
}

export function readSize(input: Size | BoardInput): Size {
  if (typeof input !== "object" || input === null || !("rows" in input)) return readBoard(input);
  checkSize(input);
  return input;
}
