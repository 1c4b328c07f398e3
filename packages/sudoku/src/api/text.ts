import { type OptionTable, readOptions } from "@puzzlestack/stack/puzzle";
import { drawMarks } from "../draw/marks.js";
import { checkText, type Entry } from "../formats/entry.js";
import { fPuzzlesLink } from "../formats/f-puzzles.js";
import { FORMATS, type FormatOptions, textOf } from "../formats/format.js";
import { entriesOf } from "../formats/reader.js";
import { sudokuPadLink } from "../formats/sudokupad.js";
import type { Board } from "../model/board.js";
import { SudokuError } from "../model/error.js";
import { onlySolution } from "../solve/solve.js";
import { type PuzzleInput, toBoard } from "./input.js";

const FORMAT_OPTIONS: OptionTable<FormatOptions> = {
  to: { type: "choice", choices: [...FORMATS, "f-puzzles", "sudokupad"] },
};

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
  const [board, { to = "line" }] = [toBoard(puzzle), readOptions(options, FORMAT_OPTIONS, SudokuError)];
  if (to !== "f-puzzles" && to !== "sudokupad") return textOf(board, to);
  const givens = board.givens ?? board;
  const solution = givens.variant?.solution ?? onlySolution(givens);
  return to === "f-puzzles" ? fPuzzlesLink(givens, solution) : sudokuPadLink(givens, solution, drawMarks);
}
