import { MazeError } from "../../model/error.js";
import { GRIDS } from "../../model/grids/index.js";
import { type Layout, OUTSIDE } from "../../model/maze.js";
import { buildBridges } from "./bridges.js";
import { coarsestOn, scaleOn, sizeAtScale } from "./fit.js";
import { covers, type Outline } from "./outline.js";

const ROUNDING = 1e-9;

function refuseSize({ grid: name = "square", rows, columns }: Layout, outline: Outline): never {
  const least = sizeAtScale(name, outline, coarsestOn(name, outline));
  const needs = GRIDS[name].isRound
    ? `${least.rows} rings, not ${rows}`
    : `${least.rows} rows and ${least.columns} columns on this grid, not ${rows} and ${columns}`;
  throw new MazeError("bad-option", `to be legible, the text needs at least ${needs}.`);
}

/**
 * Puts a shape in the middle of a layout with every wall standing, as large as fits, and marks the other cells OUTSIDE.
 * What is left is in one piece.
 */
export function cutOut(layout: Layout, outline: Outline): void {
  const { grid: name = "square", rows, columns, cells } = layout;
  // A tunnel needs a cell above it, so it cannot join two pieces.
  const grid = (GRIDS[name].isWoven ? GRIDS.square : GRIDS[name]).geometry(rows, columns);
  const scale = scaleOn(name, grid, outline);
  if (scale > coarsestOn(name, outline) + ROUNDING) refuseSize(layout, outline);
  const isKept = new Uint8Array(cells.length);
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] & OUTSIDE) continue;
    const { x, y } = grid.centreOf(cell);
    const across = outline.width / 2 + (x - grid.width / 2) * scale;
    if (!covers(outline, across, outline.rows.length / 2 + (y - grid.height / 2) * scale)) continue;
    isKept[cell] = 1;
    count++;
  }
  if (count < 2)
    throw new MazeError("bad-option", "the shape covers fewer than two cells. Give more rows, or a bolder shape.");
  buildBridges(grid, isKept);
  for (let cell = 0; cell < cells.length; cell++) if (!isKept[cell]) cells[cell] = OUTSIDE;
}
