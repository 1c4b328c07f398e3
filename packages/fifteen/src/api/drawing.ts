import { type Drawing, renderSvg } from "@puzzlestack/stack/puzzle";
import { drawBoard } from "../draw/draw.js";
import type { BoardInput } from "../model/board.js";
import type { GoalInput } from "../model/goals.js";
import { goalBoard } from "./board.js";
import { readBoard } from "./input.js";
import { DRAW_OPTIONS, readOptions } from "./options.js";

/** Choices for drawing. */
export interface DrawOptions {
  /** A goal to show beside the board. */
  readonly goal?: GoalInput;
  /** The word below a board that has a goal beside it: "Start" unless given. */
  readonly startCaption?: string;
  /** The word below the goal: "Goal" unless given. */
  readonly goalCaption?: string;
}

/** A board's picture, as plain data. */
export function draw(input: BoardInput, options?: DrawOptions): Drawing {
  const [board, { goal, startCaption = "Start", goalCaption = "Goal" }] = [
    readBoard(input),
    readOptions(options, DRAW_OPTIONS),
  ];
  return drawBoard(board, goal === undefined ? undefined : goalBoard(board, goal), [startCaption, goalCaption]);
}

/** A board's picture, as SVG. */
export function toSvg(board: BoardInput, options?: DrawOptions): string {
  return renderSvg(draw(board, options));
}
