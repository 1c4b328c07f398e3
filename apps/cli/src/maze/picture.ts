// Whether `--output` asks for a picture, and whether the maze fits in one.
import { LIMITS, type Maze } from "@puzzlestack/maze";
import { extensionOf } from "../shared/destination.js";
import { plural } from "../shared/output.js";
import { UsageError } from "../shared/report.js";

type Picture = ".svg" | ".png";

export const pictureOf = (output: string | undefined): Picture | undefined => extensionOf(output, [".svg", ".png"]);

/** Refuses before the work what drawing would refuse after it. `isBlocks` is asked only for a PNG. */
export function checkFits(
  picture: Picture | undefined,
  { rows, columns }: Pick<Maze, "rows" | "columns">,
  isBlocks: () => boolean,
): void {
  const refuse = (format: string, limit: string): never => {
    throw new UsageError(`${rows} by ${columns} is too large for ${format}. The limit is ${limit}.`);
  };
  if (picture === ".svg" && rows * columns > LIMITS.svgSquares) refuse("SVG", plural(LIMITS.svgSquares, "square"));
  if (picture !== ".png") return;
  // At its smallest, a block is one pixel, and a square with its wall is three.
  const pixels = isBlocks() ? rows * columns : (3 * rows + 1) * (3 * columns + 1);
  if (pixels > LIMITS.pixels) refuse("PNG", plural(LIMITS.pixels, "pixel"));
}
