// Rectangles whose corners could swap two digits, and whether a puzzle forbids that.
import { bitOf } from "../../../model/digits.js";
import type { Grid } from "../../../model/grid.js";
import { search } from "../../search.js";
import type { Position } from "../position.js";
import { perGrid } from "../rules/clues.js";
import { areFree } from "./deadly.js";

/** Four squares, going round, so that `at ^ 2` is the corner opposite `at`. */
export type Corners = readonly number[];

/** Whether each unit that has a corner has a neighbouring one too, and so keeps its digits in a swap. */
function isBalanced({ unitsOf }: Grid, corners: Corners): boolean {
  const unitsAt = (at: number): string => String([...unitsOf[corners[at]], ...unitsOf[corners[at ^ 2]]].sort());
  return unitsAt(0) === unitsAt(1);
}

export const rectanglesOf: (grid: Grid) => readonly Corners[] = perGrid((grid) => {
  const { size, area } = grid;
  const rectangles: Corners[] = [];
  for (let first = 0; first < area; first++) {
    for (let across = 1; (first % size) + across < size; across++) {
      for (let below = first + size; below < area; below += size)
        rectangles.push([first, first + across, below + across, below]);
    }
  }
  return rectangles.filter((corners) => isBalanced(grid, corners) && areFree({ grid }, corners));
});

/**
 * Whether some digits allow one solution with no help from notes. A swap may use a candidate that is crossed out, so it
 * proves nothing in a puzzle that is unique only by its marks. The search runs once, when it is first asked for.
 */
export function settledBy({ grid }: Position, values: readonly number[]): () => boolean {
  let isSettled: boolean | undefined;
  const masks = values.map((digit) => (digit ? bitOf(digit) : grid.allDigits));
  return () => {
    isSettled ??= search(grid, masks, 2).count === 1;
    return isSettled;
  };
}
