// True candidates: the digits that each square takes in some solution.
import { checkIn, type OptionTable, readOptions } from "@puzzlestack/stack/puzzle";
import type { Board } from "../model/board.js";
import { digitsOf } from "../model/digits.js";
import { SudokuError } from "../model/error.js";
import type { Count, Stoppable } from "./outcome.js";
import { type Seen, seeCandidates } from "./rules-search/search.js";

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
  const told = ({ count, masks }: Seen, isDone: boolean): Candidates => ({
    candidates: masks.map(digitsOf),
    count: Math.min(count, limit),
    exact: isDone && count <= limit,
  });
  const onWork = (sofar: Seen): void => {
    checkIn({ shouldStop }, SudokuError);
    onProgress?.(told(sofar, false));
  };
  const masks = board.masks();
  // The kernel's arithmetic needs a digit in every square to begin with.
  if (masks.includes(0)) return told({ count: 0, masks: masks.map(() => 0) }, true);
  return told(seeCandidates(board.grid, masks, limit + 1, onWork), true);
}
