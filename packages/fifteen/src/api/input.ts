// Whatever a caller gives for a board or a goal, made into a checked one.

import { nameValue, type OptionTable } from "@puzzlestack/stack/puzzle";
import { parseGoal } from "../formats/goal.js";
import { type ParseOptions, parse } from "../formats/parse.js";
import { type Board, type BoardInput, checkBoard, checkSize, type Size } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { fitGoal, GOAL_NAMES, type GoalChoice, type GoalInput } from "../model/goals.js";
import { readOptions } from "./options.js";

const isList = (value: unknown): value is ArrayLike<number> => Array.isArray(value) || ArrayBuffer.isView(value);

function readRows(rows: readonly unknown[]): Board {
  if (rows.length === 0) throw new FifteenError("bad-tiles", "the array has no rows.");
  const tiles = rows.flatMap((row, index) => {
    const refuse = (fault: string): FifteenError => new FifteenError("bad-tiles", `row ${index + 1} ${fault}.`);
    if (!isList(row)) throw refuse(`must be an array of tiles, not ${nameValue(row)}`);
    const { length } = rows[0] as ArrayLike<number>;
    if (row.length !== length) throw refuse(`has ${row.length} squares, but the first has ${length}`);
    return Array.from(row, (tile) => tile ?? 0);
  });
  return checkBoard({ rows: rows.length, columns: tiles.length / rows.length, tiles });
}

/** A board as programs hold it: an array, or an object that was cloned or went through JSON. */
export function readData(data: unknown): Board {
  if (Array.isArray(data)) return readRows(data);
  const board = data as Board | undefined;
  if (!isList(board?.tiles)) {
    throw new FifteenError("bad-tiles", `expected a board, its text or an array of rows, not ${nameValue(data)}.`);
  }
  return checkBoard(Array.isArray(board.tiles) ? board : { ...board, tiles: Array.from(board.tiles) });
}

export function readBoard(input: BoardInput, options?: ParseOptions): Board {
  return typeof input === "string" ? parse(input, options) : readData(input);
}

/** A goal as a caller gives it, before it is fitted to a size. */
export function readGoal(goal: GoalInput | undefined): GoalChoice | "spiral" | undefined {
  const name = GOAL_NAMES.find((each) => each === goal);
  if (name || goal === undefined) return name;
  if (typeof goal === "string" ? !/\d/.test(goal) : typeof goal !== "object" || goal === null) {
    const message = `goal must be one of ${GOAL_NAMES.join(", ")}, or a board, not ${nameValue(goal)}.`;
    throw new FifteenError("bad-option", message);
  }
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
