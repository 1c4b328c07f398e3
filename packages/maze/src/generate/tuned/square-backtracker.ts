// The backtracker on a whole rectangle of squares. It makes the same maze as the one in ../algorithms.
import { Int32Stack } from "@puzzlestack/stack";
import { type Cells, DOWN, LEFT, offsetsOf, opposite, RIGHT, UP } from "../../model/maze.js";
import { REPORT_MASK } from "../../model/progress.js";
import type { RectangleCarver } from "../builder.js";
import { createSidePicker } from "../choices.js";

const COLUMN_STEPS = offsetsOf({ columns: 0 });

/** The ways to neighbours that have no passage yet. */
function waysToFresh(cells: Cells, columns: number, cell: number, column: number): number {
  // `(byte - 1) >> 31` is all ones for 0 alone, and spares the processor a branch that it cannot predict.
  let ways = 0;
  if (cell >= columns) ways |= ((cells[cell - columns] - 1) >> 31) & UP;
  if (cell + columns < cells.length) ways |= ((cells[cell + columns] - 1) >> 31) & DOWN;
  if (column < columns - 1) ways |= ((cells[cell + 1] - 1) >> 31) & RIGHT;
  if (column > 0) ways |= ((cells[cell - 1] - 1) >> 31) & LEFT;
  return ways;
}

export const backtrackSquares: RectangleCarver = ({ columns, cells }, random, report) => {
  const offsets = offsetsOf({ columns });
  const pick = createSidePicker(random);
  const stack = new Int32Stack();
  let cell = random(cells.length) | 0;
  let column = cell % columns;
  for (let done = 1; done < cells.length; done++) {
    let ways = waysToFresh(cells, columns, cell, column);
    while (ways === 0) {
      cell = stack.pop();
      column = cell % columns;
      ways = waysToFresh(cells, columns, cell, column);
    }
    const way = 1 << pick(ways);
    // A square with no other fresh neighbour is not worth coming back to.
    if (way !== ways) stack.push(cell);
    cells[cell] |= way;
    cell += offsets[way];
    cells[cell] = opposite(way);
    column += COLUMN_STEPS[way];
    if ((done & REPORT_MASK) === 0) report(done);
  }
};
