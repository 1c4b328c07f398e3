// The tuned painting of a plain maze, which may have millions of squares. Its walls also fall on whole pixels.
import { type Maze, wallsOf } from "@puzzlestack/maze";
import { inked } from "./floor.js";
import { type View, wallPixels } from "./view.js";

/** In pixels a square. Farther out there are too many walls to fill, and a bitmap of them is scaled. */
const NEAR_FROM = 7;

const bitmaps = new WeakMap<Maze["cells"], { ink: string; canvas: HTMLCanvasElement }>();

/** Two pixels a square: one for it, and one for the wall or gap beside it. */
function bitmapOf(maze: Maze, ink: string): HTMLCanvasElement {
  const known = bitmaps.get(maze.cells);
  if (known?.ink === ink) return known.canvas;
  const { rows, columns } = maze;
  const { isAbove, isLeftOf, isSolid } = wallsOf(maze);
  const width = 2 * columns + 1;
  const image = new ImageData(width, 2 * rows + 1);
  const pixels = new Int32Array(image.data.buffer).fill(-1);
  for (let row = 0; row < rows; row++) {
    for (let column = 0, pixel = (2 * row + 1) * width + 1; column < columns; column++, pixel += 2) {
      const opensRight = !isLeftOf(row, column + 1);
      const opensDown = !isAbove(row + 1, column);
      if (!isSolid(row, column)) pixels[pixel] = 0;
      if (opensRight) pixels[pixel + 1] = 0;
      if (opensDown) pixels[pixel + width] = 0;
      if (opensRight && opensDown && !isAbove(row + 1, column + 1) && !isLeftOf(row + 1, column + 1))
        pixels[pixel + width + 1] = 0;
    }
  }
  const canvas = inked(image, ink);
  bitmaps.set(maze.cells, { ink, canvas });
  return canvas;
}

interface Window {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

/** Rectangles are far cheaper than strokes, and each straight run of wall is one. */
function fillWalls(
  context: CanvasRenderingContext2D,
  maze: Maze,
  { top, bottom, left, right }: Window,
  thickness: number,
): void {
  const { isAbove, isLeftOf, isSolid } = wallsOf(maze);
  // Edges fall on whole pixels, so that every wall is equally thick and sharp.
  const { a: pixels, e: offsetX, f: offsetY } = context.getTransform();
  const snap = (at: number, offset: number): number => (Math.round(at * pixels + offset) - offset) / pixels;
  // The thickness is added after rounding, or both edges of a thin wall could round to the same pixel.
  const fill = (x: number, y: number, width: number, height: number, added: number): void => {
    const half = added / 2;
    const [fromX, fromY] = [snap(x - half, offsetX), snap(y - half, offsetY)];
    const [toX, toY] = [snap(x + width - half, offsetX), snap(y + height - half, offsetY)];
    context.fillRect(fromX, fromY, toX - fromX + added, toY - fromY + added);
  };
  const runs = (
    from: number,
    to: number,
    isWall: (at: number) => boolean,
    draw: (start: number, length: number) => void,
  ): void => {
    for (let at = from, start = from; at <= to; at++) {
      if (at < to && isWall(at)) continue;
      if (at > start) draw(start, at - start);
      start = at + 1;
    }
  };
  for (let row = top; row <= bottom; row++) {
    runs(
      left,
      right,
      (column) => isAbove(row, column),
      (start, length) => fill(start, row, length, 0, thickness),
    );
    if (row < bottom)
      runs(
        left,
        right,
        (column) => isSolid(row, column),
        (start, length) => fill(start, row, length, 1, 0),
      );
  }
  for (let column = left; column <= right; column++) {
    runs(
      top,
      bottom,
      (row) => isLeftOf(row, column),
      (start, length) => fill(column, start, 0, length, thickness),
    );
  }
}

export function paintSquares(view: View, maze: Maze, floor: CanvasImageSource | undefined): void {
  const { context, palette, from, to, pixels } = view;
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, maze.columns, maze.rows);
  context.imageSmoothingEnabled = false;
  if (floor) context.drawImage(floor, 0, 0);
  if (view.scale >= NEAR_FROM) {
    const shown = {
      top: Math.max(0, Math.floor(from.y)),
      left: Math.max(0, Math.floor(from.x)),
      bottom: Math.min(maze.rows, Math.ceil(to.y)),
      right: Math.min(maze.columns, Math.ceil(to.x)),
    };
    context.fillStyle = palette.ink;
    fillWalls(context, maze, shown, Math.round(wallPixels(pixels)) / pixels);
  } else {
    // Half of the bitmap is wall, which at full strength would drown the floor.
    Object.assign(context, { imageSmoothingEnabled: true, globalAlpha: 0.6 }).drawImage(
      bitmapOf(maze, palette.ink),
      -0.25,
      -0.25,
      maze.columns + 0.5,
      maze.rows + 0.5,
    );
  }
}
