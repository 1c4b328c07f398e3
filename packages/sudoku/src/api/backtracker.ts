import { checkChoice } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../model/error.js";
import { Backtracking } from "../solve/backtracking/backtracking.js";
import { SQUARE_ORDERS, type SquareOrder } from "../solve/backtracking/orders.js";
import { type PuzzleInput, toGivens, toOptions } from "./input.js";

/** Choices for a backtracker. */
export interface BacktrackerOptions {
  /** "first" unless given. */
  readonly order?: SquareOrder;
}

/** Plain backtracking from a puzzle's givens, a step at a time and either way. It is for watching: `solve` is far faster. */
export class Backtracker extends Backtracking {
  constructor(puzzle: PuzzleInput, options?: BacktrackerOptions) {
    const { order = "first" } = toOptions(options);
    super(toGivens(puzzle), checkChoice("the order", order, SQUARE_ORDERS, SudokuError));
  }
}
