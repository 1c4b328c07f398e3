import { gridKindOf, gridOf } from "../../model/grids/index.js";
import { type Maze, OUTSIDE } from "../../model/maze.js";
import { headerNameOf } from "./header.js";

/** A cell is one letter: this one plus a bit for each passage through the sides that it gives. */
export const FIRST_LETTER = "a".charCodeAt(0);
export const NO_CELL = "-";

const SYMBOLS = Array.from({ length: 16 }, (_, bits) => String.fromCharCode(FIRST_LETTER + bits));

export function* writeGridText(maze: Maze): Generator<string> {
  const { rows, columns, cells, start, finishes } = maze;
  yield `grid: ${headerNameOf(maze.grid ?? "square")}`;
  yield gridKindOf(maze).isRound ? `size: ${rows}` : `size: ${rows} ${columns}`;
  yield `start: ${start.row} ${start.column}`;
  for (const { row, column } of finishes) yield `finish: ${row} ${column}`;
  const [grid, givenSides] = [gridOf(maze), gridKindOf(maze).letterSides];
  for (let row = 0; row < rows; row++) {
    const letters = Array<string>(grid.lengthOf(row));
    for (let column = 0; column < letters.length; column++) {
      const [ways, sides] = [cells[row * columns + column], givenSides(row, column)];
      let bits = 0;
      for (let bit = 0; bit < sides.length; bit++) bits |= ((ways >> sides[bit]) & 1) << bit;
      letters[column] = ways === OUTSIDE ? NO_CELL : SYMBOLS[bits];
    }
    yield letters.join("");
  }
}
