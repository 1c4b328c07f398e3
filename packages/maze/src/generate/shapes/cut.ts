import { MazeError } from "../../model/error.js";
import type { Grid } from "../../model/grids/grid.js";
import { GRIDS } from "../../model/grids/index.js";
import { type Layout, OUTSIDE } from "../../model/maze.js";
import type { GridName } from "../../model/names.js";
import { buildBridges } from "./bridges.js";
import { coarsestOn, type GridSize, scaleOn, sizeAtScale } from "./fit.js";
import { covers, type Outline } from "./outline.js";

const ROUNDING = 1e-9;

/** A tunnel needs a cell above it, so it cannot join two pieces. */
const flatGrid = (name: GridName, { rows, columns }: GridSize): Grid =>
  (GRIDS[name].isWoven ? GRIDS.square : GRIDS[name]).geometry(rows, columns);

export function checkLegible(name: GridName, size: GridSize, outline: Outline): void {
  if (scaleOn(name, flatGrid(name, size), outline) <= coarsestOn(name, outline) + ROUNDING) return;
  const { rows, columns } = size;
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
  const { grid: name = "square", cells } = layout;
  checkLegible(name, layout, outline);
  const grid = flatGrid(name, layout);
  const scale = scaleOn(name, grid, outline);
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
