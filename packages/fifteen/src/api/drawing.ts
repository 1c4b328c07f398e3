import { type Drawing, renderSvg } from "@puzzlestack/stack/puzzle";
import { drawBoard } from "../draw/draw.js";
import { type BoardInput, readBoard } from "./input.js";

/** A board's picture, as plain data. */
export const draw = (board: BoardInput): Drawing => drawBoard(readBoard(board));

/** A board's picture, as SVG. */
export const toSvg = (board: BoardInput): string => renderSvg(draw(board));
