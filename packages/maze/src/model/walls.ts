import { type Layout, LEFT, noFloorIn, UP } from "./maze.js";

/** What a view asks as it paints a maze. Beyond the border there is nothing. */
export interface Walls {
  /** Whether a wall runs along the top of a square. The row after the last gives the bottom border. */
  isAbove(row: number, column: number): boolean;
  /** Whether a wall runs down the left of a square. The column after the last gives the right border. */
  isLeftOf(row: number, column: number): boolean;
  /** Whether a square is a solid block. */
  isSolid(row: number, column: number): boolean;
}

export function wallsOf(layout: Layout): Walls {
  const { rows, columns, cells } = layout;
  const isInside = (row: number, column: number): boolean => row >= 0 && row < rows && column >= 0 && column < columns;
  return {
    isAbove: (row, column) =>
      isInside(row, column) ? !(cells[row * columns + column] & UP) : isInside(row - 1, column),
    isLeftOf: (row, column) =>
      isInside(row, column) ? !(cells[row * columns + column] & LEFT) : isInside(row, column - 1),
    isSolid: (row, column) => isInside(row, column) && cells[row * columns + column] === noFloorIn(layout),
  };
}
