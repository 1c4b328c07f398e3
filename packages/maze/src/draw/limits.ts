import { MazeError } from "../model/error.js";
import type { GridName } from "../model/grids/index.js";

/** The most cells that are drawn one by one, and the most pixels in a smoothed PNG. */
export const DRAWING_LIMITS = { cells: 2_000_000, smoothPixels: 40_000_000 } as const;

/** How large a maze is. With no `grid`, it is a `Maze` of squares. */
export interface MazeSize {
  readonly grid?: GridName;
  readonly rows: number;
  readonly columns: number;
}

export function checkLimit(
  { grid, rows, columns }: MazeSize,
  format: string,
  size: number,
  limit: number,
  unit: string,
): void {
  if (size <= limit) return;
  const name = grid === "circle" ? `a circle of ${rows} rings` : `${rows} by ${columns}`;
  throw new MazeError(
    "too-large",
    `${name} is too large for ${format}. The limit is ${limit.toLocaleString("en")} ${unit}.`,
  );
}

export const checkCells = (size: MazeSize, format: string): void =>
  checkLimit(size, format, size.rows * size.columns, DRAWING_LIMITS.cells, "cells");
