import type { ProgressOptions } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import * as explainer from "../solve/explain.js";
import * as legalMoves from "../solve/legal-moves.js";
import * as rater from "../solve/rate.js";
import type { Stoppable } from "../solve/search.js";
import * as solver from "../solve/solve.js";
import { type PuzzleInput, toBoard, toGivens, toOptions } from "./input.js";

/** Text is left unread, since a clean line goes straight to the kernel. */
const toSearchable = (puzzle: PuzzleInput): Board | solver.Unread =>
  typeof puzzle === "string" ? { text: puzzle, read: toGivens } : toGivens(puzzle);

/**
 * Solves a puzzle and tells whether the solution is the only one. A puzzle with its setter's `text` or `solution` must
 * have just one, and that one. If not, this and all else that reasons about it throws the code "unread-rule".
 */
export function solve(puzzle: PuzzleInput, options?: Stoppable): solver.Outcome {
  return solver.solveAsSet(toSearchable(puzzle), options ? toOptions(options) : undefined);
}

/** Counts a puzzle's solutions. */
export function count(puzzle: PuzzleInput, options?: solver.CountOptions): solver.Count {
  return solver.count(toSearchable(puzzle), toOptions(options));
}

/** Solves a puzzle as a person would. No step looks at the solution. Its progress is the empty squares filled. */
export function explain(puzzle: PuzzleInput, options?: ProgressOptions): explainer.Explanation {
  const [board, watch] = [toBoard(puzzle), toOptions(options)];
  solver.checkAsSet(toGivens(board), watch);
  return explainer.explain(board, watch);
}

/** Rates a puzzle by its hardest step, when each step taken is the easiest one there is. */
export function rate(puzzle: PuzzleInput, options?: ProgressOptions): rater.Rating {
  const [board, watch] = [toGivens(puzzle), toOptions(options)];
  solver.checkAsSet(board, watch);
  return rater.rate(board, watch);
}

/** Finds the legal moves of every square. */
export function survey(puzzle: PuzzleInput, options?: legalMoves.SurveyOptions): legalMoves.Survey {
  return legalMoves.survey(toBoard(puzzle), toOptions(options));
}
