import { nameValue, type OptionTable, readOptions } from "@puzzlestack/stack/puzzle";
import { checkText, type Entry } from "../formats/entry.js";
import { FORMATS, type FormatOptions, textOf } from "../formats/format.js";
import { entriesOf } from "../formats/reader.js";
import type { Board } from "../model/board.js";
import * as digits from "../model/digits.js";
import { SudokuError } from "../model/error.js";
import * as grid from "../model/grid.js";
import { type PuzzleInput, toBoard } from "./input.js";

const FORMAT_OPTIONS: OptionTable<FormatOptions> = { to: { type: "choice", choices: [...FORMATS, "f-puzzles"] } };

/** Reads one puzzle, from text in any format or from arrays. Throws {@link SudokuError} with the place of a fault. */
export function parse(puzzle: PuzzleInput): Board {
  return toBoard(puzzle);
}

/** Reads every puzzle of a text, in order. One that cannot be read gives an invalid entry, and the rest go on. */
export function parseAll(text: string): Generator<Entry> {
  checkText(text);
  return entriesOf(text);
}

/** Writes a puzzle as text that `parse` reads back, with no line end after it. Throws if the format cannot hold its rules. */
export function format(puzzle: PuzzleInput, options?: FormatOptions): string {
  return textOf(toBoard(puzzle), readOptions(options, FORMAT_OPTIONS, SudokuError));
}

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
