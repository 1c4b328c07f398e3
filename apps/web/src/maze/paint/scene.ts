// Draws a maze on a canvas. Only what is in view is drawn, so the cost does not grow with the maze.
import type { Maze, Point, Square } from "@puzzlestack/maze";
import type { Camera } from "../board/camera.js";
import { geometryOf, kindOf } from "../board/geometry.js";
import { coloursOf, fillCells, withCosts } from "./floor.js";
import { paintCoordinates, paintLabels, type ScoreOf } from "./labels.js";
import { paintFault, paintMarks, strokeWalk } from "./marks.js";
import { Overview } from "./overview.js";
import { paintSquares } from "./squares.js";
import { type Palette, type View, wallPixels } from "./view.js";

export interface Scene {
  readonly maze: Maze;
  /** The cells' colours, laid under the walls: a pixel a cell, at its column and row, on any grid. */
  readonly floor?: CanvasImageSource;
  readonly trail?: readonly Square[];
  /** A way that is shown, and not walked. */
  readonly guide?: readonly Square[];
  readonly walker?: Square;
  readonly cursor?: Square;
  /** Where an answer goes wrong. */
  readonly fault?: Point;
  /** The numbers of a search by cost. */
  readonly scoreOf?: ScoreOf;
  readonly hasCoordinates?: boolean;
}

/** With more cells in view there are too many walls to stroke, and a bitmap of them is scaled. */
const MOST_STROKED = 3000;
/** With more in view, the floor's faint colour and the walls' round ends cost more than they show. */
const MOST_FINE_PATCHES = 25;
/** In pixels a cell. Farther out, a walk's round corners cost more than they show. */
const ROUND_FROM = 7;

const outlines = new WeakMap<readonly number[], { floor: Path2D; walls: Path2D }>();
let overview: Overview | undefined;

/** Its lines are those of the package's drawing. */
function paintPatches(view: View, maze: Maze, floor: CanvasImageSource | undefined): void {
  const { context, palette, pixels, from, to } = view;
  const geometry = geometryOf(maze);
  const patches = geometry.patchesIn(from, to);
  const shown = patches.map((cells) => {
    const paths = outlines.get(cells) ?? {
      floor: new Path2D(geometry.floor(cells)),
      walls: new Path2D(geometry.walls(cells)),
    };
    outlines.set(cells, paths);
    return paths;
  });
  context.fillStyle = palette.surface;
  const isFine = patches.length <= MOST_FINE_PATCHES;
  if (isFine) for (const paths of shown) context.fill(paths.floor);
  if (floor) {
    const { colours, plain } = coloursOf(floor, maze, palette);
    const coloured = patches.flat().filter((cell) => colours[cell] !== plain);
    fillCells(context, geometry, coloured, colours);
  }
  const lineWidth = wallPixels(kindOf(maze).isWoven ? 0.75 * pixels : pixels) / pixels;
  Object.assign(context, {
    strokeStyle: palette.ink,
    lineWidth,
    lineCap: isFine ? "round" : "square",
    lineJoin: isFine ? "round" : "bevel",
  });
  for (const paths of shown) context.stroke(paths.walls);
}

function paintOverview(view: View, maze: Maze, floor: CanvasImageSource | undefined): void {
  if (!overview?.suits(maze, view.palette)) overview = new Overview(maze, view.palette);
  overview.paint(view, maze, floor);
}

export function paint(canvas: HTMLCanvasElement, camera: Camera, scene: Scene, palette: Palette): void {
  const { maze, floor, trail, guide, scoreOf } = scene;
  const { scale, width, height, grid } = camera;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const [from, to] = [camera.pointAt(0, 0), camera.pointAt(width, height)];
  const pixels = (scale * canvas.width) / width;
  const view: View = { context, palette, from, to, scale, pixels };
  context.resetTransform();
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.setTransform(pixels, 0, 0, pixels, -from.x * pixels, -from.y * pixels);
  const area = Math.min(grid.width, to.x - from.x) * Math.min(grid.height, to.y - from.y);
  const paintWalls = maze.grid ? (area > MOST_STROKED ? paintOverview : paintPatches) : paintSquares;
  paintWalls(view, maze, withCosts(floor, maze, palette));
  Object.assign(context, { globalAlpha: 1, lineCap: "round", lineJoin: scale < ROUND_FROM ? "bevel" : "round" });
  Object.assign(context, { strokeStyle: palette.accent, lineWidth: Math.max(0.26, 1 / scale) });
  if (trail) strokeWalk(view, maze, trail);
  Object.assign(context, { strokeStyle: palette.mark, lineWidth: Math.max(0.16, 1 / scale) });
  if (guide) strokeWalk(view, maze, guide);
  if (scene.hasCoordinates) paintCoordinates(view, maze, scoreOf);
  paintMarks(view, maze, scene);
  paintLabels(view, maze, scoreOf);
  if (scene.fault) paintFault(view, scene.fault);
}
