import { FifteenError } from "../model/error.js";
import { hint as findHint, type Hint, type HintOptions } from "../solve/hint.js";
import { type Review, review as reviewMoves } from "../solve/review.js";
import { type AnyOutcome, type Outcome, type SolveOptions, solve as search } from "../solve/solve.js";
import { slide } from "./board.js";
import { type BoardInput, readTask, type WithGoal } from "./input.js";
import { checkType } from "./options.js";

/** Finds the fewest moves for a board of up to 16 squares, and a short solution for a larger one. */
export function solve(board: BoardInput, options?: SolveOptions): Outcome;
/** The same, to a goal board. */
export function solve(board: BoardInput, options?: WithGoal<SolveOptions>): AnyOutcome;
/** Again, since `ReturnType` and `Parameters` see only the last signature. */
export function solve(board: BoardInput, options?: SolveOptions): Outcome;
export function solve(board: BoardInput, options?: WithGoal<SolveOptions>): AnyOutcome {
  return search(...readTask(board, options));
}

/** The move to make next. `undefined` when the board is solved or cannot be. */
export function hint(input: BoardInput, given?: WithGoal<HintOptions>): Hint | undefined {
  const [board, options] = readTask(input, given);
  const { previous } = options;
  if (previous) {
    if (!previous.board?.tiles || typeof previous.solution !== "string") {
      throw new FifteenError("bad-option", "previous must be an earlier hint.");
    }
    slide(previous.board, previous.solution);
  }
  return findHint(board, options);
}

/** Marks each of the moves played, such as a game's `played`, that led away from the goal. */
export function review(
  puzzle: BoardInput,
  played: string,
  given?: WithGoal<Omit<SolveOptions, "quick" | "team">>,
): Review {
  const [board, options] = readTask(puzzle, given);
  checkType("the moves played", played, "String");
  return reviewMoves(board, played, options);
}
