// True candidates: the digits that each square takes in some solution.
import { checkIn, type OptionTable, readOptions } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { bitOf, digitsOf } from "../model/digits.js";
import { SudokuError } from "../model/error.js";
import type { Count, Stoppable } from "./outcome.js";
import { search } from "./search.js";

/** A puzzle's true candidates. They are complete even where the count is not `exact`. */
export interface Candidates extends Count {
  /** For each square, row by row, the digits that it takes in some solution. A given has its own. */
  readonly candidates: readonly (readonly number[])[];
}

/** Choices for finding true candidates. */
export interface CandidatesOptions extends Stoppable {
  /** Where to stop counting solutions; 1,000 unless given. */
  readonly limit?: number;
  /** Hears now and then of the candidates and solutions found so far. */
  readonly onProgress?: (found: Candidates) => void;
}

const OPTIONS: OptionTable<CandidatesOptions> = {
  limit: { type: "whole", least: 1 },
  onProgress: { type: "function" },
  shouldStop: { type: "function" },
};

export function trueCandidates(board: Board, given: CandidatesOptions | undefined): Candidates {
  const { limit = 1000, onProgress, shouldStop } = readOptions(given, OPTIONS, SudokuError);
  const [{ grid }, masks] = [board, board.masks()];
  const seen = masks.map(() => 0);
  const onWork = (): void => checkIn({ shouldStop }, SudokuError);
  const found = search(grid, masks, limit + 1, onWork).count;
  const count = Math.min(found, limit);
  for (let square = 0; square < masks.length && found > 0; square++) {
    for (const digit of digitsOf(masks[square])) {
      if (seen[square] & bitOf(digit)) continue;
      const { solution = "" } = search(grid, masks.with(square, bitOf(digit)), 1, onWork);
      for (let at = 0; at < solution.length; at++) seen[at] |= bitOf(Number.parseInt(solution[at], 17));
    }
    onWork();
    onProgress?.({ candidates: seen.map(digitsOf), count, exact: false });
  }
  return { candidates: seen.map(digitsOf), count, exact: found <= limit };
}
