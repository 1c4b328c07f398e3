import { type Drawing, type OptionTable, readOptions, renderSvg } from "@puzzlestack/stack/puzzle";
import { drawBoard } from "../draw/draw.js";
import { drawMarks } from "../draw/marks.js";
import { SudokuError } from "../model/error.js";
import type { Wording } from "../model/rules/rule.js";
import { type PuzzleInput, toBoard } from "./input.js";

/** Choices for a picture. */
export interface SvgOptions {
  /** A filled board whose digits are written, in a lighter hand, into the empty squares. */
  readonly solution?: PuzzleInput;
  /** The caption's phrases, in place of the English ones. */
  readonly wording?: Wording;
}

const SVG_OPTIONS: OptionTable<SvgOptions> = { solution: { type: "other" }, wording: { type: "function" } };

/** A puzzle as plain shapes, with any pencil marks, clues and title. A caption states the rules that have no mark. */
export function draw(puzzle: PuzzleInput, options?: SvgOptions): Drawing {
  const [board, { solution, wording }] = [toBoard(puzzle), readOptions(options, SVG_OPTIONS, SudokuError)];
  const answers = solution === undefined ? undefined : toBoard(solution);
  if (answers && answers.size !== board.size) {
    throw new SudokuError("bad-option", `the solution has ${answers.size} rows, but the puzzle has ${board.size}.`);
  }
  return drawBoard(board, answers, wording);
}

/**
 * Only the marks of a puzzle's rules and clues, for a view that draws its own grid from 0, 0. The box holds the grid and
 * any clues outside it. A role's style tells by `isUnderGrid` whether it goes under the grid's lines or over them.
 */
export function drawRules(puzzle: PuzzleInput): Drawing {
  return drawMarks(toBoard(puzzle));
}

/** What {@link draw} gives, as SVG. */
export function toSvg(puzzle: PuzzleInput, options?: SvgOptions): string {
  return renderSvg(draw(puzzle, options));
}
