// Draws a maze on a canvas. Only what is in view is drawn, so the cost does not grow with the maze.
import type { Maze, Square } from "@puzzlestack/maze";
import type { Camera } from "../board/camera.js";
import { paintGrid } from "./grid.js";
import { paintMarks, strokeWalk } from "./marks.js";
import { paintSquares } from "./squares.js";
import type { Palette, View } from "./view.js";

export { type Palette, readPalette } from "./view.js";

export interface Scene {
  readonly maze: Maze;
  /** The cells' colours, laid under the walls: a pixel a cell, at its column and row, on any grid. */
  readonly floor?: CanvasImageSource;
  readonly trail?: readonly Square[];
  /** A way that is shown, and not walked. */
  readonly guide?: readonly Square[];
  readonly walker?: Square;
  readonly cursor?: Square;
  /** Draws over everything else. */
  readonly overlay?: (view: View) => void;
}

/** In pixels a square. */
const NEAR_FROM = 7;
/** Slanted and curved walls cost more than rectangles, so a large canvas strokes at most this many cells. */
const MOST_STROKED = 3000;

export function paint(canvas: HTMLCanvasElement, camera: Camera, scene: Scene, palette: Palette): void {
  const { maze, floor, trail, guide } = scene;
  const { scale, width, height, grid } = camera;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const [from, to] = [camera.pointAt(0, 0), camera.pointAt(width, height)];
  const pixels = (scale * canvas.width) / width;
  const area = Math.min(grid.width, to.x - from.x) * Math.min(grid.height, to.y - from.y);
  const isNear = maze.grid ? area <= MOST_STROKED : scale >= NEAR_FROM;
  const view: View = { context, palette, from, to, scale, pixels, isNear };
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.setTransform(pixels, 0, 0, pixels, -from.x * pixels, -from.y * pixels);
  if (maze.grid) paintGrid(view, maze, floor);
  else paintSquares(view, maze, floor);
  Object.assign(context, { globalAlpha: 1, lineCap: "round", lineJoin: scale < NEAR_FROM ? "bevel" : "round" });
  Object.assign(context, { strokeStyle: palette.accent, lineWidth: Math.max(0.26, 1 / scale) });
  if (trail) strokeWalk(view, maze, trail);
  Object.assign(context, { strokeStyle: palette.mark, lineWidth: Math.max(0.16, 1 / scale) });
  if (guide) strokeWalk(view, maze, guide);
  paintMarks(view, maze, scene);
  scene.overlay?.(view);
}
