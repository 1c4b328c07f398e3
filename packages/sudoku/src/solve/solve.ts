import { checkIn, nameValue, type ProgressOptions } from "@puzzlestack/stack/puzzle";
import { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { agreesWithSetter, hasSettersWord, unreadRule } from "../model/setter.js";
import { searchLine } from "./kernel.js";
import type { Tally } from "./plain.js";
import { type Stoppable, search } from "./search.js";

/** How many solutions there are, and one of them, written on a line. */
export type Outcome =
  { readonly status: "unique" | "multiple"; readonly solution: string } | { readonly status: "none" };

/** Choices for counting. Its progress is the count so far, out of the limit. */
export interface CountOptions extends ProgressOptions {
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

type OnWork = (count: number) => void;

const searchBoard = (board: Board, limit: number, onWork?: OnWork): Tally =>
  search(board.grid, board.masks(), limit, onWork);

/** The same, but what the setter says of the puzzle must bear the answer out. */
function searchAsSet(puzzle: Board | Unread, limit: number, onWork?: OnWork): Tally {
  if (!(puzzle instanceof Board)) {
    // A line that has a solution is well formed, so only the others need the parser.
    const quick = searchLine(puzzle.text, limit, onWork);
    return quick?.count ? quick : searchAsSet(puzzle.read(puzzle.text), limit, onWork);
  }
  const { variant } = puzzle;
  if (!hasSettersWord(variant)) return searchBoard(puzzle, limit, onWork);
  const { count, solution } = searchBoard(puzzle, 2, onWork);
  if (solution === undefined) throw unreadRule("give it no solution", variant);
  if (count > 1) throw unreadRule("give it several solutions", variant);
  if (!agreesWithSetter(solution, variant)) throw unreadRule("do not give the solution that it carries", variant);
  return { count, solution };
}

const outcomeOf = ({ count, solution }: Tally): Outcome =>
  solution === undefined ? { status: "none" } : { status: count === 1 ? "unique" : "multiple", solution };

const stopping = (options: Stoppable | undefined): OnWork | undefined =>
  options && (() => checkIn(options, SudokuError));

/** Goes by the board's rules alone, as a position or a draft needs. */
export const solve = (board: Board, options?: Stoppable): Outcome =>
  outcomeOf(searchBoard(board, 2, stopping(options)));

/** Solves a caller's puzzle. Throws "unread-rule" if its text or its solution shows that a rule is lacking. */
export const solveAsSet = (puzzle: Board | Unread, options?: Stoppable): Outcome =>
  outcomeOf(searchAsSet(puzzle, 2, stopping(options)));

/** Throws as `solveAsSet` does, and searches only if it might. */
export function checkAsSet(puzzle: Board, options: Stoppable): void {
  if (hasSettersWord(puzzle.variant)) solveAsSet(puzzle, options);
}

export function count(puzzle: Board | Unread, options: CountOptions): Count {
  const { limit = 1_000_000 } = options;
  if (typeof limit !== "number" || limit < 1 || Math.floor(limit) !== limit) {
    throw new SudokuError("bad-option", `the limit is a whole number from 1, not ${nameValue(limit)}.`);
  }
  const found = searchAsSet(puzzle, limit + 1, (done) => checkIn(options, SudokuError, { done, total: limit })).count;
  return { count: Math.min(found, limit), exact: found <= limit };
}
