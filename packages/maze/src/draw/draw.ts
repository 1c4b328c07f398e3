import type { Drawing } from "@puzzlestack/stack/puzzle";
import type { DrawOptions } from "../model/draw-options.js";
import { isPlain, LIMITS, type Maze } from "../model/maze.js";
import { drawGrid } from "./grid.js";
import { checkCells, checkLimit, type MazeSize } from "./limits.js";
import { drawSquares } from "./squares.js";

export function checkDrawing(size: MazeSize, gaps?: boolean): void {
  if (size.grid || gaps) checkCells(size, "SVG");
  else checkLimit(size, "SVG", size.rows * size.columns, LIMITS.svgSquares, "squares");
}

export function draw(maze: Maze, options: DrawOptions): Drawing {
  checkDrawing(maze, options.gaps);
  return !isPlain(maze) || options.gaps ? drawGrid(maze, options) : drawSquares(maze, options);
}
