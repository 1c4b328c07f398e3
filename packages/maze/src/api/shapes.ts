import { checkChoice } from "@puzzlestack/stack/puzzle";
import { outlineOfShape, SHAPES, type ShapeName } from "../generate/shapes/built-in.js";
import type { Outline } from "../generate/shapes/outline.js";
import { outlineOfText } from "../generate/shapes/text.js";
import { MazeError } from "../model/error.js";
import { refuse } from "./arguments.js";

/** One of {@link SHAPES}, for `generate`'s `shape`. */
export function maskOfShape(name: ShapeName): Outline {
  checkChoice("the shape", name, SHAPES, MazeError);
  return outlineOfShape(name);
}

/** Up to 100 characters in bold capitals, for `generate`'s `shape`. Long text is broken at its spaces. */
export function maskOfText(text: string): Outline {
  if (typeof text !== "string") refuse("the text", "a string", text);
  return outlineOfText(text);
}

const isRow = (edges: unknown, width: number): boolean =>
  Array.isArray(edges) &&
  edges.length % 2 === 0 &&
  edges.every((x, at) => Number.isInteger(x) && x > (edges[at - 1] ?? -1) && x <= width);

export function checkOutline(shape: Outline): Outline {
  const { width, rows, coarsest = 1 } = Object(shape) as Outline;
  const isSound = Number.isInteger(width) && Array.isArray(rows) && rows.every((edges) => isRow(edges, width));
  if (!(isSound && coarsest > 0 && rows.some((edges) => edges.length > 0)))
    refuse("the shape", "what maskOfShape, maskOfText or maskOfPicture gives", shape);
  return shape;
}
