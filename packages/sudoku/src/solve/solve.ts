import { type Puzzle, toBoard } from "../formats/parse.js";
import { SudokuError } from "../model/error.js";
import { checkStop, type Stoppable } from "../model/progress.js";
import { kernel } from "./kernel.js";
import type { Tally } from "./plain.js";
import { search } from "./search.js";

/** How many solutions there are, and one of them, written on a line. */
export type Outcome =
  { readonly status: "unique" | "multiple"; readonly solution: string } | { readonly status: "none" };

/** Choices for counting. */
export interface CountOptions extends Stoppable {
  /** Where to stop counting; 1,000,000 unless given. */
  readonly limit?: number;
  /** Called now and then with the count so far. */
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => void;
}

/** The number of solutions. Unless it is `exact`, there are more. */
export interface Count {
  readonly count: number;
  readonly exact: boolean;
}

function tally(puzzle: Puzzle, limit: number, onWork?: (count: number) => void): Tally {
  // A line that has a solution is well formed, so only the others need the parser.
  const quick =
    typeof puzzle === "string" && puzzle.length === 81 ? kernel().loadLine(puzzle)?.search(limit, onWork) : undefined;
  return quick?.count ? quick : search(toBoard(puzzle).masks(), limit, onWork);
}

/** Solves a puzzle and tells whether the solution is the only one. */
export function solve(puzzle: Puzzle, options?: Stoppable): Outcome {
  const { count, solution } = tally(puzzle, 2, options && (() => checkStop(options)));
  return solution === undefined ? { status: "none" } : { status: count === 1 ? "unique" : "multiple", solution };
}

/** Counts a puzzle's solutions. */
export function count(puzzle: Puzzle, options: CountOptions = {}): Count {
  const { limit = 1_000_000, onProgress } = options;
  if (!(limit >= 1) || Math.floor(limit) !== limit) {
    throw new SudokuError("bad-option", `the limit is a whole number from 1, not ${limit}.`);
  }
  const found = tally(puzzle, limit + 1, (done) => {
    checkStop(options);
    onProgress?.({ done, total: limit });
  }).count;
  return { count: Math.min(found, limit), exact: found <= limit };
}
