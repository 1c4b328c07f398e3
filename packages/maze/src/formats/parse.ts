import { MazeError } from "../model/error.js";
import type { Maze } from "../model/maze.js";
import { chooseEnds } from "./ends.js";
import { isBorder, readDrawing } from "./lenient/drawing.js";
import { isGridRow, readGrid } from "./lenient/grid.js";
import { isMapHeader, readMap } from "./lenient/moving-ai.js";
import { isPair, readNative } from "./native.js";
import { hasText, type Line, type ParseOptions, type Reading, splitLines } from "./source.js";

function read(lines: readonly Line[], options: ParseOptions): Reading {
  const from = (isFirst: (line: Line) => boolean): readonly Line[] => lines.slice(lines.findIndex(isFirst));
  // One pair of numbers may be a size written above a drawing; two begin a native file.
  if (lines.filter(isPair).length > 1) return readNative(from(isPair), options);
  if (lines.some(isMapHeader)) return readMap(from(isMapHeader));
  if (lines.some(isBorder)) return readDrawing(from(isBorder), options);
  if (lines.some(isGridRow)) return readGrid(lines, options);
  if (lines.some(isPair)) return readNative(from(isPair), options);
  const message =
    "found no maze. Give the native format (its size first), a +---+ drawing, a # grid, a Moving AI map or a PNG.";
  throw new MazeError("bad-text", message, { line: lines.find(hasText)?.number ?? 1, column: 1 });
}

export function readText(text: string, options: ParseOptions = {}): Maze {
  return chooseEnds(read(splitLines(text), options), options);
}
