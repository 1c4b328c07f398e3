// Mazes whose walls are whole squares, as in # grids, maps and pictures.
import { DOWN, type Layout, LEFT, RIGHT, SOLID, UP } from "./maze.js";

/** Opens the way between every two neighbours that are not solid. */
export function joinOpenSquares({ rows, columns, squares }: Layout): void {
  for (let row = 0, index = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, index++) {
      if (squares[index] & SOLID) continue;
      if (column > 0 && !(squares[index - 1] & SOLID)) {
        squares[index] |= LEFT;
        squares[index - 1] |= RIGHT;
      }
      if (row > 0 && !(squares[index - columns] & SOLID)) {
        squares[index] |= UP;
        squares[index - columns] |= DOWN;
      }
    }
  }
}

/** Whether the maze has solid squares and no other walls inside it. */
export function isMadeOfBlocks({ columns, squares }: Layout): boolean {
  const hasThinWall = (index: number, way: number, other: number): boolean =>
    !(squares[index] & way) && !(squares[other] & SOLID);
  for (let index = 0; index < squares.length; index++) {
    if (squares[index] & SOLID) continue;
    if (index >= columns && hasThinWall(index, UP, index - columns)) return false;
    if (index % columns > 0 && hasThinWall(index, LEFT, index - 1)) return false;
  }
  return squares.includes(SOLID);
}
