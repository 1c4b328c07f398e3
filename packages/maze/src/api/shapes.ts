import { checkChoice, refuse } from "@puzzlestack/stack/puzzle";
import { outlineOfShape, SHAPES, type ShapeName } from "../generate/shapes/built-in.js";
import { type GridSize, sizeToFit } from "../generate/shapes/fit.js";
import type { Outline } from "../generate/shapes/outline.js";
import { outlineOfText } from "../generate/shapes/text.js";
import { MazeError } from "../model/error.js";
import { LIMITS } from "../model/maze.js";
import { GRID_NAMES, type GridName } from "../model/names.js";

/** One of {@link SHAPES}, for `generate`'s `shape`. */
export function maskOfShape(name: ShapeName): Outline {
  checkChoice("the shape", name, SHAPES, MazeError);
  return outlineOfShape(name);
}

/** Up to 100 characters in bold capitals, for `generate`'s `shape`. Long text is broken at its spaces. */
export function maskOfText(text: string): Outline {
  if (typeof text !== "string") refuse("the text", "a string", text, MazeError);
  return outlineOfText(text);
}

const isRow = (edges: unknown, width: number): boolean =>
  Array.isArray(edges) &&
  edges.length % 2 === 0 &&
  edges.every((x, at) => Number.isInteger(x) && x > (edges[at - 1] ?? -1) && x <= width);

export function checkOutline(shape: Outline): Outline {
  const { width, rows, coarsest = 1 } = Object(shape) as Outline;
  const isSound = Number.isInteger(width) && Array.isArray(rows) && rows.every((edges) => isRow(edges, width));
  if (!(isSound && typeof coarsest === "number" && coarsest > 0 && rows.some((edges) => edges.length > 0)))
    refuse("the shape", "what maskOfShape, maskOfText or maskOfPicture gives", shape, MazeError);
  return shape;
}

/** The rows and columns, in a shape's proportions, at which it has about so many cells. Text gets enough to be read. */
export function sizeForShape(shape: Outline, cells: number, grid: GridName = "square"): GridSize {
  checkChoice("the grid", grid, GRID_NAMES, MazeError);
  if (!(Number.isInteger(cells) && cells > 0 && cells <= LIMITS.squares))
    refuse("the cells", `a whole number from 1 to ${LIMITS.squares}`, cells, MazeError);
  return sizeToFit(grid, checkOutline(shape), cells);
}
