// How large a shape is on a grid, and how large a grid a shape needs.
import type { Grid } from "../../model/grids/grid.js";
import { GRIDS } from "../../model/grids/index.js";
import type { GridName } from "../../model/names.js";
import type { Outline } from "./outline.js";

/** The rows and columns of a grid. A circle's columns follow from its rows. */
export interface GridSize {
  readonly rows: number;
  readonly columns: number;
}

/** Text is just legible at two squares to a stroke, and easy to read at three, on any grid. */
const COMFORT = 1.5;

/** The pixels from the middle of a shape to its farthest point. */
const radiusOf = ({ width, rows }: Outline): number =>
  rows.reduce((most, edges, y) => {
    const down = Math.abs(y + 0.5 - rows.length / 2);
    return Math.max(most, ...edges.map((x) => Math.sqrt((x - width / 2) * (x - width / 2) + down * down)));
  }, 0);

const areaOf = ({ rows }: Outline): number =>
  rows.reduce((area, edges) => edges.reduce((sum, x, at) => sum + (at % 2 ? x : -x), area), 0);

/** The pixels to a cell, when the shape is as large as the grid allows. */
export const scaleOn = (name: GridName, grid: Grid, outline: Outline): number =>
  GRIDS[name].isRound
    ? radiusOf(outline) / grid.rows
    : Math.max(outline.width / grid.width, outline.rows.length / grid.height);

export const coarsestOn = (name: GridName, { coarsest = Infinity }: Outline): number =>
  coarsest / GRIDS[name].sizing.raggedness;

/** The smallest grid that holds a shape at so many pixels to a cell. */
export function sizeAtScale(name: GridName, outline: Outline, scale: number): GridSize {
  if (GRIDS[name].isRound) return GRIDS[name].geometry(Math.ceil(radiusOf(outline) / scale), 1);
  const [two, three] = [GRIDS[name].geometry(2, 2), GRIDS[name].geometry(3, 3)];
  const count = (pixels: number, side: "width" | "height"): number =>
    Math.max(2, 2 + Math.ceil((pixels / scale - two[side]) / (three[side] - two[side])));
  return { rows: count(outline.rows.length, "height"), columns: count(outline.width, "width") };
}

/** A grid in a shape's proportions, on which it has about so many cells, or as many more as make it easy to read. */
export function sizeToFit(name: GridName, outline: Outline, cells: number): GridSize {
  const scale = Math.min(Math.sqrt(areaOf(outline) / cells), (outline.coarsest ?? Infinity) / COMFORT);
  const { rows, columns } = sizeAtScale(name, outline, scale);
  return { rows, columns };
}
