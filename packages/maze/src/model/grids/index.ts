import type { GridName } from "../names.js";
import { circle } from "./circle.js";
import type { Grid, GridKind } from "./grid.js";
import { hex } from "./hex.js";
import { square } from "./square.js";
import { triangle } from "./triangle.js";
import { weave } from "./weave.js";

/** Each kind of grid: its title, its geometry, and the generators that suit it. */
export const GRIDS: Readonly<Record<GridName, GridKind>> = { square, hex, triangle, circle, weave };

/** A maze with no `grid` is of squares. */
export const gridKindOf = ({ grid = "square" }: { readonly grid?: GridName }): GridKind => GRIDS[grid];

export const gridOf = (maze: { readonly grid?: GridName; readonly rows: number; readonly columns: number }): Grid =>
  gridKindOf(maze).geometry(maze.rows, maze.columns);
