import { checkChoice, type Drawing, renderSvg } from "@puzzlestack/stack/puzzle";
import { withCosts } from "../draw/costs.js";
import { checkDrawing, draw as drawMaze } from "../draw/draw.js";
import { checkLimit, type MazeSize } from "../draw/limits.js";
import { rasterise } from "../draw/raster.js";
import { type Sketch, type SketchOptions, sketch as sketchMaze } from "../draw/sketch.js";
import { smoothPicture, smoothSize } from "../draw/smooth.js";
import { encodeColours, pngSize, writePng } from "../formats/png/write.js";
import type { DrawOptions } from "../model/draw-options.js";
import { MazeError } from "../model/error.js";
import { GRID_NAMES } from "../model/grids/index.js";
import { asShaped, checkSize, isPlain, LIMITS, type Maze } from "../model/maze.js";
import { optionsOf } from "./arguments.js";
import { costsToDraw } from "./costs.js";
import { type MazeInput, toMaze } from "./input.js";
import { pathIn, type WithAnyPath } from "./path.js";

function checked(input: MazeInput, options: WithAnyPath<DrawOptions> | undefined): [Maze, DrawOptions] {
  const given = toMaze(input);
  const {
    path,
    distances,
    costs,
    gaps,
    blocks = true,
  } = optionsOf(options, { distances: "boolean", gaps: "boolean", blocks: "boolean" });
  const maze = blocks ? given : asShaped(given);
  if (costs && distances) throw new MazeError("bad-option", "squares are coloured by costs or by distances, not both.");
  return [maze, { path: pathIn(maze, path), distances, costs: costsToDraw(maze, costs), gaps }];
}

function drawChecked(maze: Maze, options: DrawOptions): Drawing {
  const drawing = drawMaze(maze, options);
  return options.costs && isPlain(maze) ? withCosts(drawing, maze, options.costs) : drawing;
}

/** A maze as shapes, in plain data. The start is a disc and each finish a square, unless `gaps` makes them arrows. */
export function draw(maze: MazeInput, options?: WithAnyPath<DrawOptions>): Drawing {
  return drawChecked(...checked(maze, options));
}

/** What {@link draw} gives, as SVG with plain attributes and no style sheet. */
export function toSvg(maze: MazeInput, options?: WithAnyPath<DrawOptions>): string {
  const drawing = draw(maze, options);
  const longerSide = Math.max(drawing.width, drawing.height) - 1;
  return `${renderSvg(drawing, Math.max(4, Math.min(32, Math.floor(1200 / longerSide))))}\n`;
}

/**
 * Draws a maze as a PNG. The start is green and each finish red. A `Maze` without `gaps` has sharp pixels, which
 * `parseBinary` reads back, and any other picture is smoothed.
 */
export function toPng(input: MazeInput, options?: WithAnyPath<DrawOptions>): Uint8Array {
  const [maze, choices] = checked(input, options);
  if (choices.gaps && choices.costs) {
    const { width, height, pitch } = smoothSize(maze, true);
    return encodeColours({ width, height, data: rasterise(drawChecked(maze, choices), width, height, pitch, 2) });
  }
  return !isPlain(maze) || choices.gaps ? encodeColours(smoothPicture(maze, choices)) : writePng(maze, choices);
}

/** Throws what {@link toSvg} or {@link toPng} would for a maze of this size, which need not have been made yet. */
export function checkPictureSize(
  size: MazeSize,
  format: "svg" | "png",
  options?: { readonly gaps?: boolean; readonly isMadeOfBlocks?: boolean },
): void {
  const { gaps, isMadeOfBlocks = false } = optionsOf(options, { gaps: "boolean", isMadeOfBlocks: "boolean" });
  checkChoice("the format", format, ["svg", "png"], MazeError);
  checkChoice("the grid", size?.grid ?? "square", GRID_NAMES, MazeError);
  checkSize(size?.rows, size?.columns);
  if (format === "svg") checkDrawing(size, gaps);
  else if (size.grid || gaps) smoothSize(size, gaps);
  else {
    const { width, height } = pngSize(size, isMadeOfBlocks);
    checkLimit(size, "PNG", width * height, LIMITS.pixels, "pixels");
  }
}

/** A maze on any grid in characters, for a terminal. A circle is made of braille dots. */
export function sketch(input: MazeInput, options?: WithAnyPath<SketchOptions>): Sketch {
  const maze = toMaze(input);
  const { path, shade } = optionsOf(options, { shade: "function" });
  return sketchMaze(asShaped(maze), { path: pathIn(maze, path), shade });
}
