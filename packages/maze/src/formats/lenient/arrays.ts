// Rows of numbers, as programs hold a maze: 1 for a wall and 0 for floor.
import { nameValue } from "@puzzlestack/stack/puzzle";
import { joinOpenSquares } from "../../model/blocks.js";
import { MazeError } from "../../model/error.js";
import { describe, SOLID, walledLayout } from "../../model/maze.js";
import { blockOpenings } from "../ends.js";
import { count, type Reading } from "../source.js";

export type Rows = readonly (readonly number[])[];

export function readArrays(rows: Rows): Reading {
  const columns = Array.isArray(rows[0]) ? rows[0].length : 0;
  if (columns === 0) throw new MazeError("bad-text", "an array must hold rows, each an array of 0 and 1.");
  const layout = walledLayout(rows.length, columns);
  for (const [row, values] of rows.entries()) {
    if (!Array.isArray(values) || values.length !== columns)
      throw new MazeError("bad-text", `row ${row} must be an array of ${count(columns, "square")}, as row 0 is.`);
    for (let column = 0; column < columns; column++) {
      if (values[column] === 1) layout.cells[row * columns + column] = SOLID;
      else if (values[column] !== 0) {
        const fault = `${describe({ row, column })} holds ${nameValue(values[column])}`;
        throw new MazeError("bad-text", `${fault}. Use 1 for a wall and 0 for floor.`);
      }
    }
  }
  joinOpenSquares(layout);
  return { layout, finishes: [], openings: blockOpenings(layout) };
}
