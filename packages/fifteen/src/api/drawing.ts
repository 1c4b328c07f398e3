import { type Drawing, renderSvg } from "@puzzlestack/stack/puzzle";
import { drawBoard } from "../draw/draw.js";
import type { Goal } from "../model/goals.js";
import { goalBoard } from "./board.js";
import { type BoardInput, readBoard } from "./input.js";
import { readOptions } from "./options.js";

/** Choices for drawing. */
export interface DrawOptions {
  /** A goal to show beside the board. */
  readonly goal?: Goal | BoardInput;
}

/** A board beside its goal, as plain data. */
export function draw(board: BoardInput, options: DrawOptions | undefined): Drawing;
/** A board's picture, as plain data. */
export function draw(board: BoardInput): Drawing;
export function draw(input: BoardInput, options?: DrawOptions): Drawing {
  const [board, { goal }] = [readBoard(input), readOptions(options)];
  return drawBoard(board, goal === undefined ? undefined : goalBoard(board, goal));
}

/** A board beside its goal, as SVG. */
export function toSvg(board: BoardInput, options: DrawOptions | undefined): string;
/** A board's picture, as SVG. */
export function toSvg(board: BoardInput): string;
export function toSvg(board: BoardInput, options?: DrawOptions): string {
  return renderSvg(draw(board, options));
}
