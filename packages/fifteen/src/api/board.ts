import { refuse } from "@puzzlestack/stack/puzzle";
import {
  type Board,
  type BoardInput,
  type Size,
  type Square,
  slide as slideTiles,
  tileSquares as squaresOfTiles,
} from "../model/board.js";
import { FifteenError } from "../model/error.js";
import type { GoalInput } from "../model/goals.js";
import * as goals from "../model/goals.js";
import { readBoard, readGoal, readSize, readTask } from "./input.js";
import { GOAL_OPTIONS } from "./options.js";

/** The board after `moves`, such as "ULLD". Throws {@link FifteenError} at a move that cannot be made. */
export function slide(board: BoardInput, moves: Iterable<string>): Board {
  if (typeof moves?.[Symbol.iterator] !== "function")
    refuse("the moves", 'letters such as "ULLD"', moves, FifteenError);
  return slideTiles(readBoard(board), moves);
}

/** The solved board of a size. */
export function goalBoard(size: Size | BoardInput, goal: GoalInput): Board {
  const fitting = readSize(size);
  return goals.goalBoard(fitting, goals.checkOneGoal(goals.fitGoal(fitting, readGoal(goal))));
}

/** The goal of the textbooks: the tiles clockwise from the top left, winding inwards to the blank. */
export const spiralBoard = (size: Size | BoardInput): Board => goals.spiralBoard(readSize(size));

/** The goals that sliding can reach: exactly one when both sides are even, and otherwise both or neither. A goal board comes back by its name if it has one. */
export function reachableGoals(input: BoardInput, choice?: GoalInput): goals.Goal[] {
  const [board, goal] = readTask(input, { goal: choice }, GOAL_OPTIONS);
  return goals.reachableGoals(board, goal);
}

/** The square of each tile, by its number. The blank's comes first. */
export function tileSquares(input: BoardInput): Square[] {
  return squaresOfTiles(readBoard(input));
}
