import { circleGrid } from "./circle.js";
import type { Grid } from "./grid.js";
import { hexGrid } from "./hex.js";
import { squareGrid } from "./square.js";
import { triangleGrid } from "./triangle.js";
import { weaveGrid } from "./weave.js";

/** The kinds of grid. More may come. */
export const GRID_NAMES = ["square", "hex", "triangle", "circle", "weave"] as const;
/** One of {@link GRID_NAMES}. */
export type GridName = (typeof GRID_NAMES)[number];

export const GRIDS: Readonly<Record<GridName, (rows: number, columns: number) => Grid>> = {
  square: squareGrid,
  hex: hexGrid,
  triangle: triangleGrid,
  circle: circleGrid,
  weave: weaveGrid,
};

/** A maze with no `grid` is of squares. */
export const gridOf = (maze: { readonly grid?: GridName; readonly rows: number; readonly columns: number }): Grid =>
  GRIDS[maze.grid ?? "square"](maze.rows, maze.columns);
