import type { Shape } from "@puzzlestack/stack/puzzle";
import { squareName } from "../grid.js";
import type { Clue } from "../variant.js";
import { outline } from "./outline.js";
import { box, moved, type Point, type Sheet, strokes, words } from "./pen.js";

const INSETS = [0.095, 0.16, 0.225];
const SUM_SIZE = 0.25;
const SUM_MARGIN = 0.06;
const FIGURE_WIDTH = 0.15;
/** How far a sum stands from another in the same corner. */
const SUM_STEP = 0.42;

/** A dashed outline, which opens at its top left corner for the sum. Cages that overlap lie one within another. */
export function drawCage({ squares, numbers: [sum] }: Clue, sheet: Sheet): Shape[] {
  const lane = sheet.lane(squares.map((square) => `cage ${squareName(square)}`));
  const inset = INSETS[lane % INSETS.length];
  const runs = outline(squares, inset);
  if (sum === undefined) return [strokes("cage", ...runs)];
  const [first] = squares.toSorted((one, other) => one.row - other.row || one.column - other.column);
  const [width, place] = [String(sum).length * FIGURE_WIDTH, sheet.lane([`sum ${squareName(first)}`])];
  const [left, top] = [
    first.column + SUM_MARGIN + (place % 2) * SUM_STEP,
    first.row + SUM_MARGIN + (place >> 1) * SUM_SIZE,
  ];
  const isCorner = ([x, y]: Point): boolean => Math.hypot(x - first.column - inset, y - first.row - inset) < 0.01;
  const opened = runs.map(([from, to]): Point[] => [
    isCorner(from) ? [Math.min(left + width + 0.04, to[0]), from[1]] : from,
    isCorner(to) ? [to[0], top + SUM_SIZE + 0.02] : to,
  ]);
  return [
    strokes("cage", ...opened),
    ...(lane > 0 ? [box("clue-paper", [left, top], width, SUM_SIZE)] : []),
    words("cage-sum", moved([left, top], [width, SUM_SIZE], 0.5), SUM_SIZE, sum),
  ];
}
