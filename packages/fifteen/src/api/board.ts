import { nameValue } from "@puzzlestack/stack/puzzle";
import {
  type Board,
  type Size,
  type Square,
  slide as slideTiles,
  tileSquares as squaresOfTiles,
} from "../model/board.js";
import { FifteenError } from "../model/error.js";
import * as goals from "../model/goals.js";
import { spiralBoard as spiral } from "../model/spiral.js";
import { type BoardInput, type GoalInput, readBoard, readGoal, readSize, readTask } from "./input.js";

/** The board after `moves`, such as "ULLD". Throws {@link FifteenError} at a move that cannot be made. */
export function slide(board: BoardInput, moves: Iterable<string>): Board {
  if (typeof moves?.[Symbol.iterator] !== "function") {
    throw new FifteenError("bad-option", `the moves must be letters such as "ULLD", not ${nameValue(moves)}.`);
  }
  return slideTiles(readBoard(board), moves);
}

/** The solved board of a size. */
export function goalBoard(size: Size | BoardInput, goal: goals.Goal | BoardInput): Board {
  const fitting = readSize(size);
  return goals.goalBoard(fitting, goals.checkTarget(goals.fitGoal(fitting, readGoal(goal))));
}

/** The goal of the textbooks: the tiles clockwise from the top left, winding inwards to the blank. */
export const spiralBoard = (size: Size | BoardInput): Board => spiral(readSize(size));

/** The goals that sliding can reach: exactly one when both sides are even, and otherwise both or neither. */
export function reachableGoals(input: BoardInput, choice?: goals.GoalChoice): goals.Goal[];
/** The same for a goal board, which comes back by its name if it has one. */
export function reachableGoals(input: BoardInput, choice?: GoalInput): goals.Target[];
export function reachableGoals(input: BoardInput, choice?: GoalInput): goals.Target[] {
  const [board, { goal }] = readTask(input, { goal: choice });
  return goals.reachableGoals(board, goal);
}

/** The square of each tile, by its number. The blank's comes first. */
export function tileSquares(input: BoardInput): Square[] {
  return squaresOfTiles(readBoard(input));
}
