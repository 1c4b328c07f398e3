import { checkIn, nameValue, type Watch } from "@puzzlestack/stack/puzzle";
import { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { searchLine } from "./classic-search.js";
import type { Tally } from "./plain.js";
import { type Stoppable, search } from "./search.js";

/** How many solutions there are, and one of them, written on a line. */
export type Outcome =
  { readonly status: "unique" | "multiple"; readonly solution: string } | { readonly status: "none" };

/** Choices for counting. Its progress is the count so far, out of the limit. */
export interface CountOptions extends Watch {
  /** Where to stop counting; 1,000,000 unless given. */
  readonly limit?: number;
}

/** The number of solutions. Unless it is `exact`, there are more. */
export interface Count {
  readonly count: number;
  readonly exact: boolean;
}

/** Text that may be a clean 9x9 line, and how to read it if it is not. */
export interface Unread {
  readonly text: string;
  readonly read: (text: string) => Board;
}

function tally(puzzle: Board | Unread, limit: number, onWork?: (count: number) => void): Tally {
  if (puzzle instanceof Board) return search(puzzle.grid, puzzle.masks(), limit, onWork);
  const { text, read } = puzzle;
  // A line that has a solution is well formed, so only the others need the parser.
  const quick = searchLine(text, limit, onWork);
  return quick?.count ? quick : tally(read(text), limit, onWork);
}

export function solve(puzzle: Board | Unread, options?: Stoppable): Outcome {
  const { count, solution } = tally(puzzle, 2, options && (() => checkIn(options, SudokuError)));
  return solution === undefined ? { status: "none" } : { status: count === 1 ? "unique" : "multiple", solution };
}

export function count(puzzle: Board | Unread, options: CountOptions): Count {
  const { limit = 1_000_000 } = options;
  if (typeof limit !== "number" || limit < 1 || Math.floor(limit) !== limit) {
    throw new SudokuError("bad-option", `the limit is a whole number from 1, not ${nameValue(limit)}.`);
  }
  const found = tally(puzzle, limit + 1, (done) => checkIn(options, SudokuError, { done, total: limit })).count;
  return { count: Math.min(found, limit), exact: found <= limit };
}
