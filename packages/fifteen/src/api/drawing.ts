import { type Drawing, renderSvg } from "@puzzlestack/stack/puzzle";
import { drawBoard } from "../draw/draw.js";
import type { BoardInput } from "../model/board.js";
import type { GoalInput } from "../model/goals.js";
import { goalBoard } from "./board.js";
import { readBoard } from "./input.js";
import { GOAL_OPTIONS, readOptions } from "./options.js";

/** Choices for drawing. */
export interface DrawOptions {
  /** A goal to show beside the board. */
  readonly goal?: GoalInput;
}

/** A board's picture, as plain data. */
export function draw(input: BoardInput, options?: DrawOptions): Drawing {
  const [board, { goal }] = [readBoard(input), readOptions(options, GOAL_OPTIONS)];
  return drawBoard(board, goal === undefined ? undefined : goalBoard(board, goal));
}

/** A board's picture, as SVG. */
export function toSvg(board: BoardInput, options?: DrawOptions): string {
  return renderSvg(draw(board, options));
}
