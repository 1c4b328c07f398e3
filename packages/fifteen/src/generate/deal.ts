import { permutation, type Random } from "@puzzlestack/stack/puzzle";
import type { Board, Size } from "../model/board.js";
import { type GoalChoice, reachableGoals, solvedAs } from "../model/goals.js";

/** Shuffles until the board can be won and is not won already, which keeps all such boards equally likely. */
export function deal({ rows, columns }: Size, goal: GoalChoice, random: Random): Board {
  const won = typeof goal === "string" ? "either" : goal;
  for (;;) {
    const board = { rows, columns, tiles: permutation(rows * columns, random) };
    if (reachableGoals(board, goal).length > 0 && !solvedAs(board, won)) return board;
  }
}
