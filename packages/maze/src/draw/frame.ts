// The paper on which a maze is drawn.

import type { Drawing } from "@puzzlestack/stack/puzzle";
import type { Grid } from "../model/grids/grid.js";
import type { Cells } from "../model/maze.js";
import { OUTSIDE } from "../model/maze.js";
import { ARROW_MARGIN } from "./gaps.js";
import { short } from "./path-data.js";

type Frame = Pick<Drawing, "left" | "top" | "width" | "height">;

/** No part of a cell lies farther from its centre. */
const REACH = 1;

function around([left, top, right, bottom]: readonly number[], gaps: boolean): Frame {
  const margin = gaps ? ARROW_MARGIN : 0.5;
  return {
    left: short(left - margin),
    top: short(top - margin),
    width: short(right - left + 2 * margin),
    height: short(bottom - top + 2 * margin),
  };
}

export const frameOf = (grid: Grid, gaps = false): Frame => around([0, 0, grid.width, grid.height], gaps);

/** Leaves out the part of the grid that a shape does not use, which is most of a circle for a word. */
export function croppedFrameOf(grid: Grid, cells: Cells, gaps: boolean): Frame {
  let [left, top, right, bottom] = [grid.width, grid.height, 0, 0];
  cells.forEach((bits, cell) => {
    if (bits === OUTSIDE) return;
    const { x, y } = grid.centreOf(cell);
    [left, top] = [Math.min(left, x - REACH), Math.min(top, y - REACH)];
    [right, bottom] = [Math.max(right, x + REACH), Math.max(bottom, y + REACH)];
  });
  return around(
    [Math.max(0, left), Math.max(0, top), Math.min(grid.width, right), Math.min(grid.height, bottom)],
    gaps,
  );
}
