// Draws a maze on a canvas. Only what is in view is drawn, so the cost does not grow with the maze.
import { type Maze, type Square, wallsOf } from "@puzzlestack/maze";
import type { Camera } from "./camera.js";
import { newSurface } from "./surface.js";

const TOKENS = ["ink", "surface", "accent", "mark", "danger", "accent-soft", "mark-soft"] as const;
export type Palette = Record<(typeof TOKENS)[number], string>;

export function readPalette(theme: string): Palette {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.dataset.theme = theme;
  const entries = TOKENS.map((token) => {
    probe.style.color = `var(--${token})`;
    return [token, getComputedStyle(probe).color];
  });
  probe.remove();
  return Object.fromEntries(entries);
}

export interface Scene {
  readonly maze: Maze;
  /** A pixel a square, laid under the walls. */
  readonly floor?: CanvasImageSource;
  readonly trail?: readonly Square[];
  /** A way that is shown, and not walked. */
  readonly guide?: readonly Square[];
  readonly walker?: Square;
  readonly cursor?: Square;
}

/** Below this many pixels a square there are too many walls to stroke, and a bitmap of them is scaled. */
const STROKES_FROM = 7;

const bitmaps = new WeakMap<Maze["squares"], { ink: string; canvas: HTMLCanvasElement }>();

/** Two pixels a square: one for it, and one for the wall or gap beside it. */
function bitmapOf(maze: Maze, ink: string): HTMLCanvasElement {
  const known = bitmaps.get(maze.squares);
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
  const context = newSurface(image.width, image.height);
  const { canvas } = context;
  context.putImageData(image, 0, 0);
  Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: ink }).fillRect(
    0,
    0,
    image.width,
    image.height,
  );
  bitmaps.set(maze.squares, { ink, canvas });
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
  const half = thickness / 2;
  // Edges fall on whole pixels, so that every wall is equally thick and sharp.
  const { a: pixels, e: offsetX, f: offsetY } = context.getTransform();
  const snap = (at: number, offset: number): number => (Math.round(at * pixels + offset) - offset) / pixels;
  const fill = (x: number, y: number, width: number, height: number): void => {
    const [fromX, fromY] = [snap(x, offsetX), snap(y, offsetY)];
    context.fillRect(fromX, fromY, snap(x + width, offsetX) - fromX, snap(y + height, offsetY) - fromY);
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
      (start, length) => fill(start - half, row - half, length + thickness, thickness),
    );
    if (row < bottom)
      runs(
        left,
        right,
        (column) => isSolid(row, column),
        (start, length) => fill(start, row, length, 1),
      );
  }
  for (let column = left; column <= right; column++) {
    runs(
      top,
      bottom,
      (row) => isLeftOf(row, column),
      (start, length) => fill(column - half, start - half, thickness, length + thickness),
    );
  }
}

function strokeWalk(
  context: CanvasRenderingContext2D,
  walk: readonly Square[],
  { top, bottom, left, right }: Window,
  scale: number,
): void {
  // Far out, squares less than two pixels apart add nothing to the line.
  const stride = Math.ceil(2 / scale);
  let isDrawing = false;
  context.beginPath();
  for (let at = 0; at < walk.length + stride - 1; at += stride) {
    const { row, column } = walk[Math.min(at, walk.length - 1)];
    const isInView = row >= top - stride && row < bottom + stride && column >= left - stride && column < right + stride;
    if (isInView) context[isDrawing ? "lineTo" : "moveTo"](column + 0.5, row + 0.5);
    isDrawing = isInView;
  }
  context.stroke();
}

function drawMarks(
  context: CanvasRenderingContext2D,
  { maze, walker, cursor }: Scene,
  palette: Palette,
  scale: number,
): void {
  const radius = Math.max(0.31, 4 / scale);
  const disc = ({ row, column }: Square, size: number, colour: string): void => {
    context.fillStyle = colour;
    context.beginPath();
    context.arc(column + 0.5, row + 0.5, size, 0, 2 * Math.PI);
    context.fill();
  };
  disc(maze.start, radius * 0.9, palette.accent);
  disc(maze.start, radius * 0.5, palette.surface);
  context.fillStyle = palette.danger;
  for (const { row, column } of maze.finishes) {
    const [x, y] = [column + 0.5, row + 0.5];
    context.fill(
      new Path2D(
        `M${x - radius * 0.7} ${y + radius}v${-2 * radius}l${1.7 * radius} ${0.65 * radius}l${-1.4 * radius} ${0.6 * radius}v${0.75 * radius}z`,
      ),
    );
  }
  if (walker) {
    disc(walker, radius * 1.15, palette.surface);
    disc(walker, radius, palette.accent);
  }
  if (cursor)
    Object.assign(context, { strokeStyle: palette.mark, lineWidth: 3 / scale }).strokeRect(
      cursor.column + 0.14,
      cursor.row + 0.14,
      0.72,
      0.72,
    );
}

export function paint(canvas: HTMLCanvasElement, camera: Camera, scene: Scene, palette: Palette): void {
  const { maze, floor, trail, guide } = scene;
  const { scale, width, height } = camera;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const [corner, far] = [camera.pointAt(0, 0), camera.pointAt(width, height)];
  const view = {
    top: Math.max(0, Math.floor(corner.y)),
    left: Math.max(0, Math.floor(corner.x)),
    bottom: Math.min(maze.rows, Math.ceil(far.y)),
    right: Math.min(maze.columns, Math.ceil(far.x)),
  };
  const pixels = (scale * canvas.width) / width;
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.setTransform(pixels, 0, 0, pixels, -corner.x * pixels, -corner.y * pixels);
  context.fillStyle = palette.surface;
  context.fillRect(0, 0, maze.columns, maze.rows);
  context.imageSmoothingEnabled = false;
  if (floor) context.drawImage(floor, 0, 0);
  if (scale >= STROKES_FROM) {
    context.fillStyle = palette.ink;
    fillWalls(context, maze, view, Math.round(Math.min(4 * devicePixelRatio, Math.max(1, pixels / 11))) / pixels);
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
  Object.assign(context, { globalAlpha: 1, lineCap: "round", lineJoin: scale < STROKES_FROM ? "bevel" : "round" });
  Object.assign(context, { strokeStyle: palette.accent, lineWidth: Math.max(0.26, 1 / scale) });
  if (trail) strokeWalk(context, trail, view, scale);
  Object.assign(context, { strokeStyle: palette.mark, lineWidth: Math.max(0.16, 1 / scale) });
  if (guide) strokeWalk(context, guide, view, scale);
  drawMarks(context, scene, palette, scale);
}
