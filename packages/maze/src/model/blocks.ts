// Mazes whose walls are whole squares, as in # grids, maps and pictures.
import { DOWN, type Layout, LEFT, RIGHT, SOLID, UP } from "./maze.js";

/** Opens the way between every two neighbours that are not solid. */
export function joinOpenSquares({ rows, columns, cells }: Layout): void {
  for (let row = 0, index = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, index++) {
      if (cells[index] & SOLID) continue;
      if (column > 0 && !(cells[index - 1] & SOLID)) {
        cells[index] |= LEFT;
        cells[index - 1] |= RIGHT;
      }
      if (row > 0 && !(cells[index - columns] & SOLID)) {
        cells[index] |= UP;
        cells[index - columns] |= DOWN;
      }
    }
  }
}

/** Whether the maze has solid squares and no other walls inside it. */
export function isMadeOfBlocks({ columns, cells }: Layout): boolean {
  const hasThinWall = (index: number, way: number, other: number): boolean =>
    !(cells[index] & way) && !(cells[other] & SOLID);
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] & SOLID) continue;
    if (index >= columns && hasThinWall(index, UP, index - columns)) return false;
    if (index % columns > 0 && hasThinWall(index, LEFT, index - 1)) return false;
  }
  return cells.includes(SOLID);
}
