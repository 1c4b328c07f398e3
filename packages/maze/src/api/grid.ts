// What a view asks of a maze's grid.
import { checkChoice } from "@puzzlestack/stack/puzzle";
import { isGridData } from "../formats/data.js";
import { MazeError } from "../model/error.js";
import type { AnyMaze, GridMaze } from "../model/grid-maze.js";
import type { Grid } from "../model/grids/grid.js";
import { GRID_NAMES, GRIDS, type GridName } from "../model/grids/index.js";
import { checkSize, type Maze } from "../model/maze.js";
import { refuse } from "./arguments.js";

/** Whether a maze has `cells` on a named grid, and is not a plain maze of `squares`. */
export function isGridMaze(maze: AnyMaze): maze is GridMaze {
  if ((maze as Maze)?.squares) return false;
  return isGridData(maze) || refuse("the maze", "what parseAny or generate gives", maze);
}

/** The cells, neighbours and edges that a maze lies on. With no `grid`, they are squares. */
export function gridOf(maze: { readonly grid?: GridName; readonly rows: number; readonly columns: number }): Grid {
  const { grid = "square", rows, columns } = maze ?? refuse("the maze", "an object with rows and columns", maze);
  checkChoice("the grid", grid, GRID_NAMES, MazeError);
  checkSize(rows, columns);
  return GRIDS[grid].geometry(rows, columns);
}
