import type { Square } from "@puzzlestack/fifteen";
import { colouring } from "./settings.js";

/** Red, yellow, green, blue, purple and so on: far enough apart that neighbouring bands always differ. */
const HUES = [0, 50, 125, 205, 275, 25, 170, 320, 80, 240];

/**
 * Each tile's hue, from each tile's home. The first band is the one solved first, farthest from the blank's home. A
 * fringe is a ring around that home, which in a corner is a row and a column.
 */
export function tileHues(homes: readonly Square[]): number[] | undefined {
  if (colouring.value === "none") return undefined;
  const [blank] = homes;
  const isBlankOnTop = blank.row === 0;
  const depths = homes.map(({ row, column }) => {
    if (colouring.value === "row") return isBlankOnTop ? row : -row;
    return Math.max(Math.abs(row - blank.row), Math.abs(column - blank.column));
  });
  const deepest = Math.max(...depths);
  return depths.map((depth) => HUES[(deepest - depth) % HUES.length]);
}
