import { MazeError } from "./error.js";
import { type Layout, SOLID, type Square, squareAt } from "./maze.js";

/** The open squares nearest to the top-left and the bottom-right corner. */
export function oppositeCorners(layout: Layout): [Square, Square] {
  const { rows, columns, cells } = layout;
  const nearest = (toIndex: (index: number) => number): Square => {
    for (let distance = 0; distance < rows + columns - 1; distance++) {
      for (let row = Math.max(0, distance - columns + 1); row <= Math.min(distance, rows - 1); row++) {
        const index = toIndex(row * columns + distance - row);
        if (!(cells[index] & SOLID)) return squareAt(layout, index);
      }
    }
    throw new MazeError("bad-square", "the maze has no open square.");
  };
  return [nearest((index) => index), nearest((index) => cells.length - 1 - index)];
}
