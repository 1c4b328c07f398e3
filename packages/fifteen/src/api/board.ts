import { nameValue } from "@puzzlestack/stack/puzzle";
import { type Board, type Size, type Square, slide as slideTiles, squareAt } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import * as goals from "../model/goals.js";
import { type BoardInput, readBoard, readSize, readTask } from "./input.js";

/** The board after `moves`, such as "ULLD". Throws {@link FifteenError} at a move that cannot be made. */
export function slide(board: BoardInput, moves: Iterable<string>): Board {
  if (typeof moves?.[Symbol.iterator] !== "function") {
    throw new FifteenError("bad-option", `the moves must be letters such as "ULLD", not ${nameValue(moves)}.`);
  }
  return slideTiles(readBoard(board), moves);
}

/** The solved board of a size. */
export function goalBoard(size: Size | BoardInput, goal: goals.Goal): Board {
  return goals.goalBoard(readSize(size), goals.checkGoal(goal));
}

/** The goals that sliding can reach: exactly one when both sides are even, and otherwise both or neither. */
export function reachableGoals(input: BoardInput, choice?: goals.GoalChoice): goals.Goal[] {
  const [board, { goal }] = readTask(input, { goal: choice });
  return goals.reachableGoals(board, goal);
}

/** The square of each tile, by its number. The blank's comes first. */
export function tileSquares(input: BoardInput): Square[] {
  const board = readBoard(input);
  const squares = new Array<Square>(board.tiles.length);
  for (const [index, tile] of board.tiles.entries()) squares[tile] = squareAt(board, index);
  return squares;
}
