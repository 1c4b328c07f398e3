import { checkChoice } from "@puzzlestack/stack/puzzle";
import type { BoardInput } from "../model/board.js";
import { FifteenError } from "../model/error.js";
import { METRICS, type Metric } from "../model/metric.js";
import { type AllOptions, type AllOutcome, solveAll as listAll } from "../solve/all/all.js";
import { hint as findHint, type Hint, type HintOptions } from "../solve/hint.js";
import { optimalSquares as mostSquares } from "../solve/method.js";
import { type Review, type ReviewOptions, review as reviewMoves } from "../solve/review.js";
import { type Outcome, type SolveOptions, solve as search } from "../solve/solve.js";
import { slide } from "./board.js";
import { readTask } from "./input.js";
import { ALL_OPTIONS, checkType, HINT_OPTIONS, REVIEW_OPTIONS, SOLVE_OPTIONS } from "./options.js";

/** The most squares on which the fewest moves are found, in a metric. */
export const optimalSquares = (metric: Metric = "single"): number =>
  mostSquares(checkChoice("metric", metric, METRICS, FifteenError));

/** Finds the fewest moves for a board of up to 16 squares, and a short solution for a larger one. */
export function solve(board: BoardInput, options?: SolveOptions): Outcome {
  return search(...readTask(board, options, SOLVE_OPTIONS));
}

/** Lists the shortest solutions of a board of up to {@link optimalSquares} squares. */
export function solveAll(board: BoardInput, options?: AllOptions): AllOutcome {
  return listAll(...readTask(board, options, ALL_OPTIONS));
}

/** The move to make next. `undefined` when the board is solved or cannot be. */
export function hint(input: BoardInput, given?: HintOptions): Hint | undefined {
  const [board, goal, options] = readTask(input, given, HINT_OPTIONS);
  const { previous } = options;
  if (previous) {
    if (!previous.board?.tiles || typeof previous.solution !== "string") {
      throw new FifteenError("bad-option", "previous must be an earlier hint.");
    }
    slide(previous.board, previous.solution);
  }
  return findHint(board, goal, options);
}

/** Marks each of the moves played, such as a game's `played`, that led away from the goal. */
export function review(puzzle: BoardInput, played: string, given?: ReviewOptions): Review {
  const [board, goal, options] = readTask(puzzle, given, REVIEW_OPTIONS);
  checkType("the moves played", played, "String");
  return reviewMoves(board, played, goal, options);
}
