// Whether a maze can be read when it has a page to itself.
import { GRIDS, type GridName, type GridSize, gridOf } from "@puzzlestack/maze";
import type { Paper } from "../../../book/index.js";

export type { Paper };

/** In points: the margins with the page's head and caption, and the least that a cell is printed at. */
const BORDER = { across: 72, down: 160 };
const CELL = 2.25;
/** The cells that the arrows at the gaps take. */
const ARROWS = 4;

export function fits(paper: Paper, grid: GridName, { rows, columns }: GridSize): boolean {
  const { width, height } = gridOf({ grid, rows, columns });
  // A woven maze has two walls between its passages.
  const scale = GRIDS[grid].isWoven ? 2 * CELL : CELL;
  return (
    (width + ARROWS) * scale <= paper.width - BORDER.across && (height + ARROWS) * scale <= paper.height - BORDER.down
  );
}
