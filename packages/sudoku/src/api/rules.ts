// The rules and clues of whatever stands for a puzzle, in words.
import type { Square } from "../model/grid.js";
import type { CageCombinations } from "./board-rules.js";
import * as rules from "./board-rules.js";
import { type PuzzleInput, toBoard } from "./input.js";

/** The rules that a puzzle adds to classic sudoku, a sentence or two each, to state beside its board. */
export function statements(puzzle: PuzzleInput): string[] {
  return rules.statements(toBoard(puzzle));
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
