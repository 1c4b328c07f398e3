// The rules and clues of whatever stands for a puzzle, in words.
import { type OptionTable, readOptions } from "@puzzlestack/stack/puzzle";
import { SudokuError } from "../model/error.js";
import type { Square } from "../model/grid.js";
import { statementsOf } from "../model/rules/list.js";
import type { Wording } from "../model/rules/rule.js";
import type { CageCombinations } from "./board-rules.js";
import * as rules from "./board-rules.js";
import { type PuzzleInput, toBoard } from "./input.js";

/** Choices for stating rules. */
export interface StatementOptions {
  /** The phrases, in place of the English ones. */
  readonly wording?: Wording;
}

const STATEMENT_OPTIONS: OptionTable<StatementOptions> = { wording: { type: "function" } };

/** The rules that a puzzle adds to classic sudoku, a sentence or two each, to state beside its board. */
export function statements(puzzle: PuzzleInput, options?: StatementOptions): string[] {
  const [{ variant }, { wording }] = [toBoard(puzzle), readOptions(options, STATEMENT_OPTIONS, SudokuError)];
  return variant ? statementsOf(variant, wording) : [];
}

/** The `rules` with which `generate` makes puzzles like this one. A rule that it cannot make is left out. */
export function variantsOf(puzzle: PuzzleInput): string[] {
  return rules.variantsOf(toBoard(puzzle));
}

/** What a square lies in besides its row, column and box, for those who cannot see it: "the 15 cage at r1c1". */
export function cluesAt(puzzle: PuzzleInput, square: Square): string[] {
  return rules.cluesAt(toBoard(puzzle), square);
}

/** The combinations of each cage that has a sum and holds a square. Only where cages overlap are there several. */
export function cageCombinations(position: PuzzleInput, square: Square): CageCombinations[] {
  return rules.cageCombinations(toBoard(position), square);
}
