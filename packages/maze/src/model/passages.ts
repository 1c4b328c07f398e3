// Opening and closing the passages of a maze on any grid.
import type { Grid } from "./grids/grid.js";
import { GRIDS } from "./grids/index.js";
import { type Cells, checkSize, type Layout, OUTSIDE } from "./maze.js";
import type { GridName } from "./names.js";

/** A layout with every wall standing. A circle's columns follow from its rows. */
export function walledGrid(name: GridName, rows: number, wantedColumns: number): Layout {
  checkSize(rows, wantedColumns);
  const grid = GRIDS[name].geometry(rows, wantedColumns);
  const { columns } = grid;
  checkSize(rows, columns);
  const cells = new Uint16Array(rows * columns);
  for (let row = 0; row < rows; row++) cells.fill(OUTSIDE, row * columns + grid.lengthOf(row), (row + 1) * columns);
  return { grid: name, rows, columns, cells };
}

/** Opens the passage through a side, from both its ends. */
export function link(grid: Grid, cells: Cells, cell: number, side: number): void {
  cells[cell] |= 1 << side;
  cells[grid.through(cell, side)] |= 1 << grid.sideBack(cell, side);
}

/** Closes the passage through a side, from both its ends. */
export function unlink(grid: Grid, cells: Cells, cell: number, side: number): void {
  cells[cell] &= ~(1 << side);
  cells[grid.through(cell, side)] &= ~(1 << grid.sideBack(cell, side));
}

/** The cells that are one move away. */
export function passagesFrom(grid: Grid, cells: Cells, cell: number): number[] {
  const reached: number[] = [];
  for (let side = 0; side < grid.sides; side++) if (cells[cell] & (1 << side)) reached.push(grid.neighbour(cell, side));
  return reached;
}
