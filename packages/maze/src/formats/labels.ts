import { checkEnd, indexOf, type Maze, SOLID, type Square } from "../model/maze.js";

export const ON_PATH = 1;
export const IS_START = 2;
export const IS_FINISH = 4;
export const IS_SOLID = 8;

/** A byte for each square that says what a drawing shows in it. */
export function labelSquares(maze: Maze, path: Iterable<Square> = []): Uint8Array {
  const labels = new Uint8Array(maze.cells.length);
  for (let index = 0; index < labels.length; index++) if (maze.cells[index] & SOLID) labels[index] = IS_SOLID;
  for (const square of path) {
    checkEnd(maze, "path", square);
    labels[indexOf(maze, square)] = ON_PATH;
  }
  for (const square of [maze.start, ...maze.finishes]) labels[indexOf(maze, square)] = 0;
  labels[indexOf(maze, maze.start)] = IS_START;
  for (const finish of maze.finishes) labels[indexOf(maze, finish)] |= IS_FINISH;
  return labels;
}
