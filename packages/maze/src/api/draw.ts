import { type Drawing, renderSvg } from "@puzzlestack/stack/puzzle";
import { draw as drawMaze } from "../draw/draw.js";
import { writePng } from "../formats/png/write.js";
import type { DrawOptions } from "../model/draw-options.js";
import type { Maze } from "../model/maze.js";
import { optionsOf } from "./arguments.js";
import { type MazeInput, toMaze } from "./input.js";
import { pathIn, type WithAnyPath } from "./path.js";

function checked(input: MazeInput, options: WithAnyPath<DrawOptions> | undefined): [Maze, DrawOptions] {
  const maze = toMaze(input);
  const { path, distances } = optionsOf(options, { distances: "boolean" });
  return [maze, { path: pathIn(maze, path), distances }];
}

/** A maze as shapes, in plain data. The start is a disc and each finish a square. */
export function draw(maze: MazeInput, options?: WithAnyPath<DrawOptions>): Drawing {
  return drawMaze(...checked(maze, options));
}

/** What {@link draw} gives, as SVG with plain attributes and no style sheet. */
export function toSvg(maze: MazeInput, options?: WithAnyPath<DrawOptions>): string {
  const drawing = draw(maze, options);
  const longerSide = Math.max(drawing.width, drawing.height) - 1;
  return `${renderSvg(drawing, Math.max(4, Math.min(32, Math.floor(1200 / longerSide))))}\n`;
}

/** Draws a maze as a PNG that `parsePng` reads back. The start is green and each finish red. */
export function toPng(maze: MazeInput, options?: WithAnyPath<DrawOptions>): Uint8Array {
  return writePng(...checked(maze, options));
}
