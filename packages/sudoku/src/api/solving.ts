import { PROGRESS_OPTIONS, readOptions } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { type Candidates, type CandidatesOptions, trueCandidates } from "../solve/candidates.js";
import { type Count, type CountOptions, countBy, type Outcome, type Stoppable } from "../solve/outcome.js";
import * as solver from "../solve/solve.js";
import { type PuzzleInput, toGivens } from "./input.js";

/** Text is left unread, since a clean line goes straight to the kernel. */
const toSearchable = (puzzle: PuzzleInput): Board | solver.Unread =>
  typeof puzzle === "string" ? { text: puzzle, read: toGivens } : toGivens(puzzle);

/**
 * Solves a puzzle and tells whether the solution is the only one. A puzzle with its setter's `text` or `solution` must
 * have just one, and that one. If not, this and all else that reasons about it throws the code "unread-rule".
 */
export function solve(puzzle: PuzzleInput, options?: Stoppable): Outcome {
  return solver.solveAsSet(toSearchable(puzzle), options && readOptions(options, PROGRESS_OPTIONS, SudokuError));
}

/** Counts a puzzle's solutions. */
export function count(puzzle: PuzzleInput, options?: CountOptions): Count {
  const searchable = toSearchable(puzzle);
  return countBy((limit, onWork) => solver.searchAsSet(searchable, limit, onWork), options);
}

/** Finds the digits that each square takes in some solution, and counts the solutions. It goes by the rules alone. */
export function candidates(puzzle: PuzzleInput, options?: CandidatesOptions): Candidates {
  return trueCandidates(toGivens(puzzle), options);
}
