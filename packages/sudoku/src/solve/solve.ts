import { Board } from "../model/board.js";
import { agreesWithSetter, hasSettersWord, unreadRule } from "../model/setter.js";
import { searchLine } from "./kernel.js";
import { type OnWork, type Outcome, outcomeOf, type Stoppable, stopping } from "./outcome.js";
import type { Tally } from "./plain.js";
import { search } from "./search.js";

/** Text that may be a clean 9x9 line, and how to read it if it is not. */
export interface Unread {
  readonly text: string;
  readonly read: (text: string) => Board;
}

const searchBoard = (board: Board, limit: number, onWork?: OnWork): Tally =>
  search(board.grid, board.masks(), limit, onWork);

/** The same, but what the setter says of the puzzle must bear the answer out. */
export function searchAsSet(puzzle: Board | Unread, limit: number, onWork?: OnWork): Tally {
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

/** A search checks in so often within a few seconds. A large, sparse draft with rules can take hours. */
const PATIENCE = 1000;

/** The solution, if a short search shows that the rules give just one, and it agrees with any that the setter gives. */
export function onlySolution(puzzle: Board): string | undefined {
  let checks = 0;
  try {
    const outcome = solve(puzzle, { shouldStop: () => ++checks > PATIENCE });
    return outcome.status === "unique" && agreesWithSetter(outcome.solution, puzzle.variant)
      ? outcome.solution
      : undefined;
  } catch (error) {
    if (checks <= PATIENCE) throw error;
    return undefined;
  }
}
