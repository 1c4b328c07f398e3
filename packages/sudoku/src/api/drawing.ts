import { type Drawing, renderSvg } from "@puzzlestack/stack/puzzle";
import { drawBoard } from "../draw/draw.js";
import { SudokuError } from "../model/error.js";
import { type Puzzle, type PuzzleInput, toBoard, toOptions } from "./input.js";

/** Choices for a picture. */
export interface SvgOptions<Solution extends PuzzleInput = Puzzle> {
  /** A filled board whose digits are written, in a lighter hand, into the empty squares. */
  readonly solution?: Solution;
}

/** A puzzle as plain shapes, with its pencil marks if it has any. */
export function draw(puzzle: PuzzleInput, options?: SvgOptions<PuzzleInput>): Drawing {
  const [board, { solution }] = [toBoard(puzzle), toOptions(options)];
  const answers = solution === undefined ? undefined : toBoard(solution);
  if (answers && answers.size !== board.size) {
    throw new SudokuError("bad-option", `the solution has ${answers.size} rows, but the puzzle has ${board.size}.`);
  }
  return drawBoard(board, answers);
}

/** What {@link draw} gives, as SVG. */
export function toSvg(puzzle: PuzzleInput, options?: SvgOptions<PuzzleInput>): string {
  return renderSvg(draw(puzzle, options));
}
