import { type Grid, sideTo } from "./grids/grid.js";
import { GRIDS, type GridName } from "./grids/index.js";
import { checkSize, type Maze, OUTSIDE, SOLID, type Square } from "./maze.js";

/** A maze on any grid, as plain data. Its cells are named by row and column, as squares are. */
export interface GridMaze {
  readonly grid: GridName;
  /** A circle's rows are its rings, the centre first. */
  readonly rows: number;
  /** The cells of the longest row. */
  readonly columns: number;
  /** A number a cell, row by row: bit `n` for a passage through side `n`, or 256 for a place outside the maze. */
  readonly cells: Uint16Array;
  readonly start: Square;
  /** One or more cells; reaching any of them solves the maze. */
  readonly finishes: readonly Square[];
}

/** A maze of squares, or one on any grid. */
export type AnyMaze = Maze | GridMaze;

/** The walls of a maze on any grid, without its start and finish. */
export type GridLayout = Pick<GridMaze, "grid" | "rows" | "columns" | "cells">;

export { OUTSIDE };

export const isGridMaze = (maze: AnyMaze): maze is GridMaze => !("squares" in maze);

/** A layout with every wall standing. A circle's columns follow from its rows. */
export function walledGrid(name: GridName, rows: number, wantedColumns: number): GridLayout {
  checkSize(rows, wantedColumns);
  const grid = GRIDS[name].geometry(rows, wantedColumns);
  const { columns } = grid;
  checkSize(rows, columns);
  const cells = new Uint16Array(rows * columns);
  for (let row = 0; row < rows; row++) cells.fill(OUTSIDE, row * columns + grid.lengthOf(row), (row + 1) * columns);
  return { grid: name, rows, columns, cells };
}

/** Opens the passage through a side, from both its ends. */
export function link(grid: Grid, cells: Uint16Array, cell: number, side: number): void {
  const other = grid.neighbour(cell, side);
  cells[cell] |= 1 << side;
  cells[other] |= 1 << sideTo(grid, other, cell);
}

/** Closes the passage through a side, from both its ends. */
export function unlink(grid: Grid, cells: Uint16Array, cell: number, side: number): void {
  const other = grid.neighbour(cell, side);
  cells[cell] &= ~(1 << side);
  cells[other] &= ~(1 << sideTo(grid, other, cell));
}

/** The cells that are one move away. */
export function passagesFrom(grid: Grid, cells: Uint16Array, cell: number): number[] {
  const reached: number[] = [];
  for (let side = 0; side < grid.sides; side++) if (cells[cell] & (1 << side)) reached.push(grid.neighbour(cell, side));
  return reached;
}

/** The same maze in the general model, where a solid square lies outside. */
export function asGridMaze(maze: AnyMaze): GridMaze {
  if (isGridMaze(maze)) return maze;
  const { rows, columns, squares, start, finishes } = maze;
  const cells = new Uint16Array(squares).map((ways) => (ways & SOLID ? OUTSIDE : ways));
  return { grid: "square", rows, columns, cells, start, finishes };
}

/** A maze on the square grid as a maze of squares, where a place outside is solid. */
export function asSquareMaze({ rows, columns, cells, start, finishes }: GridMaze): Maze {
  const squares = new Uint8Array(cells.map((ways) => (ways & OUTSIDE ? SOLID : ways)));
  return { rows, columns, squares, start, finishes };
}
