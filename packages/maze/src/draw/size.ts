// How large a maze's pictures are, and may be.
import { MazeError } from "../model/error.js";
import { gridKindOf } from "../model/grids/index.js";
import { LIMITS } from "../model/maze.js";
import type { GridName } from "../model/names.js";
import type { Frame } from "./draw.js";

/** The most cells that are drawn one by one, and the most pixels in a smoothed PNG. */
export const DRAWING_LIMITS = { cells: 2_000_000, smoothPixels: 40_000_000 } as const;
/** The pixels to a unit, between which a smoothed picture's longer side is kept near `SIDE`. */
const [LEAST_PITCH, MOST_PITCH, SIDE] = [6, 48, 2000];

/** How large a maze is. With no `grid`, it is of plain squares. */
export interface MazeSize {
  readonly grid?: GridName;
  readonly rows: number;
  readonly columns: number;
}

export function checkLimit(maze: MazeSize, format: string, size: number, limit: number, unit: string): void {
  if (size <= limit) return;
  const { rows, columns } = maze;
  const name = gridKindOf(maze).isRound ? `a circle of ${rows} rings` : `${rows} by ${columns}`;
  throw new MazeError(
    "too-large",
    `${name} is too large for ${format}. The limit is ${limit.toLocaleString("en")} ${unit}.`,
  );
}

export function checkDrawing(maze: MazeSize): void {
  const [limit, unit] = maze.grid ? [DRAWING_LIMITS.cells, "cells"] : [LIMITS.svgSquares, "squares"];
  checkLimit(maze, "SVG", maze.rows * maze.columns, limit, unit);
}

/** The pixels of a smoothed picture, how many make a unit, and the samples across each. Too many are refused. */
export function smoothSize(maze: MazeSize, frame: Frame): Record<"width" | "height" | "pitch" | "samples", number> {
  const pitch = Math.max(LEAST_PITCH, Math.min(MOST_PITCH, Math.floor(SIDE / Math.max(frame.width, frame.height))));
  const [width, height] = [Math.ceil(frame.width * pitch), Math.ceil(frame.height * pitch)];
  checkLimit(maze, "PNG", width * height, DRAWING_LIMITS.smoothPixels, "pixels");
  // A sample takes a byte, so a large picture takes fewer.
  return { width, height, pitch, samples: width * height > SIDE ** 2 ? 2 : 4 };
}
