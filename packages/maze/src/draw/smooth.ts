// The smoothed picture of a maze on any grid.
import type { DrawOptions } from "../model/draw-options.js";
import { gridOf } from "../model/grids/index.js";
import type { Maze } from "../model/maze.js";
import { frameOf } from "./frame.js";
import { drawGrid } from "./grid.js";
import { checkLimit, DRAWING_LIMITS, type MazeSize } from "./limits.js";
import { rasterise } from "./raster.js";

/** The pixels to a unit, between which a picture's longer side is kept near `SIDE`. */
const [LEAST_PITCH, MOST_PITCH, SIDE] = [6, 48, 2000];

/** Refuses a maze that needs too many pixels. */
export function smoothSize(
  size: MazeSize,
  gaps?: boolean,
  frame = frameOf(gridOf(size), gaps),
): { width: number; height: number; pitch: number } {
  const pitch = Math.max(LEAST_PITCH, Math.min(MOST_PITCH, Math.floor(SIDE / Math.max(frame.width, frame.height))));
  const [width, height] = [Math.ceil(frame.width * pitch), Math.ceil(frame.height * pitch)];
  checkLimit(size, "PNG", width * height, DRAWING_LIMITS.smoothPixels, "pixels");
  return { width, height, pitch };
}

export function smoothPicture(maze: Maze, options: DrawOptions): { width: number; height: number; data: Uint8Array } {
  // The whole grid is checked first, so that too large a maze is refused before it is drawn.
  smoothSize(maze, options.gaps);
  const drawing = drawGrid(maze, options);
  const { width, height, pitch } = smoothSize(maze, options.gaps, drawing);
  // A sample takes a byte, so a large picture takes fewer.
  const samples = width * height > SIDE ** 2 ? 2 : 4;
  return { width, height, data: rasterise(drawing, width, height, pitch, samples) };
}
