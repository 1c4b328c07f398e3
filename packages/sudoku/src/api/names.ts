// How digits and squares are written for people. They stand apart from `text.ts`, so that they bring no reader.
import { nameValue } from "@puzzlestack/stack/puzzle";
import * as digits from "../model/digits.js";
import { SudokuError } from "../model/error.js";
import * as grid from "../model/grid.js";

/** How a digit is written: 1 to 9, then A to G for 10 to 16, and a dot for 0, the empty square. */
export function symbolOf(digit: number): string {
  if (Number.isInteger(digit) && digit >= 0 && digit <= 16) return digits.symbolOf(digit);
  throw new SudokuError("bad-option", `a digit is a whole number from 0 to 16, not ${nameValue(digit)}.`);
}

/** A square's name for people: `r1c1` is the top left. */
export function squareName(square: grid.Square): string {
  if (Number.isInteger(square?.row) && Number.isInteger(square.column)) return grid.squareName(square);
  throw new SudokuError("bad-square", `a square is { row, column } in whole numbers, not ${nameValue(square)}.`);
}
