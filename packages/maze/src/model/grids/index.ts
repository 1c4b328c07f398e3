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

/** A grid never changes, and making one takes as long as solving a small maze, so the latest is kept. */
let latest: { readonly kind: GridKind; readonly grid: Grid } | undefined;

export function gridOf(maze: { readonly grid?: GridName; readonly rows: number; readonly columns: number }): Grid {
  const kind = gridKindOf(maze);
  if (latest?.kind !== kind || latest.grid.rows !== maze.rows || latest.grid.columns !== maze.columns)
    latest = { kind, grid: kind.geometry(maze.rows, maze.columns) };
  return latest.grid;
}
