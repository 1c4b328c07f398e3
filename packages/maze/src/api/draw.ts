// A maze as a drawing, a picture or characters, and what a view needs to draw one itself.
import { checkChoice, type Drawing, readOptions, renderSvg } from "@puzzlestack/stack/puzzle";
import { drawMaze, frameOf } from "../draw/draw.js";
import { type Geometry, geometryOf } from "../draw/geometry.js";
import { rasterise } from "../draw/raster.js";
import { checkDrawing, checkLimit, DRAWING_LIMITS, type MazeSize, smoothSize } from "../draw/size.js";
import { type Sketch, type SketchOptions, sketch as sketchMaze } from "../draw/sketch.js";
import { pngSize, writePng, writeSmoothPng } from "../formats/png/write.js";
import { MazeError } from "../model/error.js";
import { gridOf } from "../model/grids/index.js";
import { asShaped, checkSize, LIMITS, type Maze } from "../model/maze.js";
import { GRID_NAMES } from "../model/names.js";
import { distanceBands, type Overlays } from "../model/shades.js";
import { withGivenCosts } from "./costs.js";
import { type MazeInput, toMaze } from "./input.js";
import { DRAW_OPTIONS, PICTURE_SIZE_OPTIONS, SKETCH_OPTIONS } from "./options.js";
import { pathIn, type WithAnyPath } from "./path.js";

/** How a maze is drawn. */
export interface DrawOptions extends Overlays {
  /** Costs to show in place of the maze's own, row by row. The cheapest cells stay white. */
  readonly costs?: ArrayLike<number>;
  /** True unless given. False leaves solid squares white, like the outside of a shape. */
  readonly blocks?: boolean;
}

function checked(input: MazeInput, options: WithAnyPath<DrawOptions> | undefined): [Maze, Overlays] {
  const given = toMaze(input);
  const { path, distances, costs, gaps, blocks = true } = readOptions(options, DRAW_OPTIONS, MazeError);
  const maze = withGivenCosts(blocks ? given : asShaped(given), costs);
  return [maze, { path: pathIn(maze, path), distances, gaps }];
}

/**
 * A maze as shapes, in plain data. The start is a disc and each finish a square, unless `gaps` makes them arrows.
 * Costs are shown as shades and numbers.
 */
export function draw(input: MazeInput, options?: WithAnyPath<DrawOptions>): Drawing {
  const [maze, overlays] = checked(input, options);
  checkDrawing(maze);
  return drawMaze(maze, overlays);
}

/** What {@link draw} gives, as SVG with plain attributes and no style sheet. */
export function toSvg(maze: MazeInput, options?: WithAnyPath<DrawOptions>): string {
  const drawing = draw(maze, options);
  const longerSide = Math.max(drawing.width, drawing.height) - 1;
  return `${renderSvg(drawing, Math.max(4, Math.min(32, Math.floor(1200 / longerSide))))}\n`;
}

const isSharp = ({ grid }: MazeSize, gaps = false): boolean => grid === undefined && !gaps;

/**
 * Draws a maze as a PNG. The start is green and each finish red. A maze with no `grid` and no `gaps` has sharp pixels,
 * which `parseBinary` reads back with its costs, and any other picture is smoothed.
 */
export function toPng(input: MazeInput, options?: WithAnyPath<DrawOptions>): Uint8Array {
  const [maze, overlays] = checked(input, options);
  if (isSharp(maze, overlays.gaps)) return writePng(maze, overlays);
  // The whole grid is checked first, so that too large a maze is refused before it is drawn.
  smoothSize(maze, frameOf(gridOf(maze), overlays.gaps));
  const drawing = drawMaze(maze, overlays);
  const { width, height, pitch, samples } = smoothSize(maze, drawing);
  return writeSmoothPng(maze, { width, height, data: rasterise(drawing, width, height, pitch, samples) });
}

/** Throws what {@link toSvg} or {@link toPng} would for a maze of this size, which need not have been made yet. */
export function checkPictureSize(
  size: MazeSize,
  format: "svg" | "png",
  options?: { readonly gaps?: boolean; readonly isMadeOfBlocks?: boolean },
): void {
  const { gaps, isMadeOfBlocks = false } = readOptions(options, PICTURE_SIZE_OPTIONS, MazeError);
  checkChoice("the format", format, ["svg", "png"], MazeError);
  checkChoice("the grid", size?.grid ?? "square", GRID_NAMES, MazeError);
  checkSize(size?.rows, size?.columns);
  if (format === "svg") checkDrawing(size);
  else if (!isSharp(size, gaps)) smoothSize(size, frameOf(gridOf(size), gaps));
  else {
    const { width, height } = pngSize(size, isMadeOfBlocks);
    checkLimit(size, "PNG", width * height, LIMITS.pixels, "pixels");
  }
}

/** A maze on any grid in characters, for a terminal. A circle is made of braille dots. */
export function sketch(input: MazeInput, options?: WithAnyPath<SketchOptions>): Sketch {
  const maze = toMaze(input);
  const { path, shade } = readOptions(options, SKETCH_OPTIONS, MazeError);
  checkLimit(maze, "a drawing in text", maze.cells.length, DRAWING_LIMITS.cells, "cells");
  return sketchMaze(maze, { path: pathIn(maze, path), shade });
}

/** The lines of a maze's drawing a part at a time, and the cell under a point, for a view that zooms. */
export function planOf(maze: MazeInput): Geometry {
  return geometryOf(toMaze(maze));
}

/** A shade for each cell, row by row: from 1 at the start up to 48 farthest from it, or 0 if it cannot be reached. */
export function distanceShades(maze: MazeInput): Uint8Array {
  return distanceBands(toMaze(maze));
}
